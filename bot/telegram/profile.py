"""Who the bot is to Telegram: its menus and descriptions, and a name or a token that may change."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import BadRequest, TelegramError

from bot.actions.chat import groups
from bot.runtime.errors import Fatal
from bot.runtime.settings import Settings
from bot.storage.database import insist
from bot.tables.store import Store, TransactionFailed
from bot.telegram.api.client import Client, until_answered
from bot.telegram.incoming import commands
from bot.wording.texts import texts
from bot.worker import Worker
from locales import LANGUAGES

logger = logging.getLogger(__name__)

CHECK_SECONDS = 60
# Each entry has the name of a get and set method, the field that they use, and our text's key.
_DESCRIPTIONS = (
    ("MyDescription", "description", "bot-description"),
    ("MyShortDescription", "short_description", "bot-short-description"),
)


async def note_identity(store: Store, client: Client) -> None:
    """Record who the bot is, and act on a change of token or name since the last time."""
    with suppress(TransactionFailed):
        async with store.transaction() as tx:
            await groups.check_after_start(tx, client.me["id"], client.username)


async def keep_up_to_date(worker: Worker, client: Client) -> None:
    """Set the bot's menus and descriptions, and then watch for a change of its username."""

    async def call(method: str, **parameters: object) -> Any:
        attempt = partial(client.call, method, **parameters)
        return await until_answered(worker.clock, attempt)

    try:
        for menu, scope, language in commands.command_menus(worker.settings.language):
            await call("setMyCommands", commands=menu, scope=scope, language_code=language)
        for description in _DESCRIPTIONS:
            await _set_description(call, worker.settings.language, *description)
        await _set_menu_button(call, worker.settings)
    except (BadRequest, Fatal) as error:
        logger.warning("The bot runs without some of its menus and descriptions: %s", error)
    while True:
        known_as = client.username
        await worker.clock.sleep(CHECK_SECONDS)
        # Whatever is wrong, the intake meets it too, and reports it.
        with suppress(TelegramError):
            await client.identify()
        if client.username != known_as:
            logger.info("The bot is now @%s", client.username)
            await insist(worker.clock, partial(note_identity, worker.store, client))


async def _set_menu_button(call: Callable[..., Awaitable[Any]], settings: Settings) -> None:
    """Put the live table beside the message field while it is on, unless another app is there."""
    current = await call("getChatMenuButton")
    labels = {code: texts(code).plain("menu-button") for code in LANGUAGES}
    is_an_app = current["type"] == "web_app"
    if is_an_app and current["text"] not in labels.values():
        return
    if settings.web_url:
        page = {"text": labels[settings.language], "web_app": {"url": settings.web_url}}
        await call("setChatMenuButton", menu_button={"type": "web_app", **page})
    elif is_an_app:
        await call("setChatMenuButton", menu_button={"type": "default"})


async def _set_description(
    call: Callable[..., Awaitable[Any]], language: str, method: str, field: str, key: str
) -> None:
    """Set a description in each language, except where the operator has written their own."""
    ours = {code: texts(code or language).plain(key) for code in (None, *LANGUAGES)}
    current = {code: (await call(f"get{method}", language_code=code))[field] for code in ours}
    custom = {code for code, text in current.items() if text not in ("", *ours.values())}
    for code in ours.keys() - custom:
        # BotFather sets the description for no language, which ours for a language would hide.
        text = "" if None in custom else ours[code]
        if text != current[code]:
            await call(f"set{method}", language_code=code, **{field: text})
