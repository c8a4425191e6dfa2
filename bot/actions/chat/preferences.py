"""`/settings` and `/language`, for a group and for a person."""

from msgspec.structs import replace

from bot.actions.context import Answer, Context, Refusal, Say
from bot.tables.notices import GroupSettings, PersonalSettings, Text
from bot.tables.people import Chat
from bot.tables.policy import lineup
from bot.tables.table import Table
from bot.tables.table_settings import TURN_SECONDS
from bot.tables.transaction import Transaction
from locales import LANGUAGES


async def show(ctx: Context) -> None:
    notice: PersonalSettings | GroupSettings
    if ctx.caller.in_private:
        person = await ctx.person()
        notice = PersonalSettings(person.silent, person.auto_draw, person.callable, person.tips)
    else:
        chat = await ctx.chat()
        turn_seconds = chat.turn_seconds or ctx.tx.defaults.turn_seconds
        notice = GroupSettings(turn_seconds, chat.pictures, ctx.caller.anonymous, chat.admins_only)
    await ctx.reply(notice, in_place=True)


async def change(ctx: Context, name: str, value: str) -> Answer:
    await _change(ctx, name, value)
    await show(ctx)
    if name == "turn_seconds" and any(t.match for t in await ctx.tx.tables_in(ctx.caller.chat_id)):
        return Say("clock-waits", alert=True)
    return Say("saved")


async def set_language(ctx: Context, language: str) -> None:
    await _change(ctx, "language", language)
    await ctx.reply(Text("language-set"), in_place=True)


def apply_to(table: Table, chat: Chat, tx: Transaction) -> None:
    """Bring a table's copy of its chat's settings up to date."""
    settings = table.settings
    settings.language, settings.pictures = chat.language, chat.pictures
    seconds = chat.turn_seconds or tx.defaults.turn_seconds
    # The chat's turn time is only the default, for a lobby whose host has not chosen.
    if table.match is None and settings.turn_seconds == settings.usual_seconds:
        settings.turn_seconds = seconds
        lineup.fit_length(table)
    settings.usual_seconds = seconds


async def _change(ctx: Context, name: str, text: str) -> None:
    switch: dict[str, object] = {"on": True, "off": False}
    choices: dict[str, dict[str, object]] = {"language": {code: code for code in LANGUAGES}}
    if ctx.caller.in_private:
        choices |= dict.fromkeys(PersonalSettings.__struct_fields__, switch)
    else:
        choices |= {
            "pictures": switch,
            "admins_only": switch,
            "turn_seconds": {str(n): n for n in TURN_SECONDS},
        }
    if text not in choices.get(name, ()):
        raise Refusal("old-button")
    value = choices[name][text]

    if ctx.caller.in_private:
        person = await ctx.person()
        follows_app = person.follows_app and name != "language"
        await ctx.tx.save_person(replace(person, follows_app=follows_app, **{name: value}))
        for table in await ctx.tx.tables_of(person.id):
            ctx.note_tap(table)
        return
    chat = await ctx.chat()
    tables = await ctx.tx.tables_in(chat.id)
    await ctx.require_not_banned()
    if (chat.admins_only or name == "admins_only") and not ctx.is_admin:
        raise Refusal("settings-are-for-admins")
    # Hosting one table gives no say over a match at another.
    hosts = {table.host_id for table in tables if table.match}
    is_host = hosts == {ctx.user_id} if hosts else any(t.host_id == ctx.user_id for t in tables)
    if tables and not is_host and not ctx.is_admin:
        raise Refusal("settings-are-for-host")
    setattr(chat, name, value)
    for table in tables:
        apply_to(table, chat, ctx.tx)
