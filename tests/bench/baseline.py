"""The yardstick: a bot on the library's defaults that answers a press and edits one message."""

import os

from telegram.ext import Application, CallbackQueryHandler


async def on_press(update, context):
    query = update.callback_query
    await query.answer()
    await query.edit_message_text(f"Pressed {query.id}", reply_markup=query.message.reply_markup)


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["BOT_TOKEN"]).concurrent_updates(32)
    application = builder.base_url(f"{os.environ['BOT_API_URL']}/bot").build()
    application.add_handler(CallbackQueryHandler(on_press))
    application.run_polling()
