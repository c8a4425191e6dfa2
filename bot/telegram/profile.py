"""Who the bot is to Telegram: its menus and descriptions, and a name or a token that may change."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import TelegramError

from bot.actions.chat import groups
from bot.runtime.errors import Fatal
from bot.storage.database import insist
from bot.tables.store import Store, TransactionFailed
from bot.telegram.api.client import Client, or_stop
from bot.telegram.incoming import commands
from bot.wording.texts import texts
from bot.worker import Worker
from locales import LANGUAGES

logger = logging.getLogger(__name__)

CHECK_SECONDS = 60
# The end of each pair of methods' names, their field, and our text.
_DESCRIPTIONS = (
    ("MyDescription", "description", "bot-description"),
    ("MyShortDescription", "short_description", "bot-short-description"),
)


async def note_identity(store: Store, client: Client) -> None:
    with suppress(TransactionFailed):
        async with store.transaction() as tx:
            await groups.wake_up(tx, client.me["id"], client.username)


async def keep_up(worker: Worker, client: Client) -> None:
    async def call(method: str, **parameters: object) -> Any:
        attempt = partial(client.call, method, **parameters)
        return await or_stop(worker.clock, attempt, "The bot runs without them.")

    try:
        for menu, scope, language in commands.command_menus(worker.settings.language):
            await call("setMyCommands", commands=menu, scope=scope, language_code=language)
        for description in _DESCRIPTIONS:
            await _describe(call, worker.settings.language, *description)
    except Fatal as error:
        logger.warning("The bot's menus and descriptions are not all set. %s", error)
    while True:
        known_as = client.username
        await worker.clock.sleep(CHECK_SECONDS)
        with suppress(TelegramError):  # whatever is wrong, the intake meets it too
            await client.identify()
        if client.username != known_as:
            logger.info("The bot is now @%s", client.username)
            await insist(worker.clock, partial(note_identity, worker.store, client))


async def _describe(
    call: Callable[..., Awaitable[Any]], language: str, method: str, field: str, key: str
) -> None:
    ours = {code: texts(code or language).plain(key) for code in (None, *LANGUAGES)}
    now = {code: (await call(f"get{method}", language_code=code))[field] for code in ours}
    owners = {code for code, text in now.items() if text not in ("", *ours.values())}
    for code in ours.keys() - owners:
        # BotFather sets the one for no language, which ours for a language would hide.
        text = "" if None in owners else ours[code]
        if text != now[code]:
            await call(f"set{method}", language_code=code, **{field: text})
