"""What Telegram shows of the bot before anyone has played: its menus and descriptions."""

import logging
from functools import partial
from typing import Any

from bot.clock import Clock
from bot.errors import Fatal
from bot.telegram.api.client import Client, or_stop
from bot.telegram.incoming import commands
from bot.wording.texts import texts
from locales import LANGUAGES

logger = logging.getLogger(__name__)

# The end of each pair of methods' names, their field, and our text.
_DESCRIPTIONS = (
    ("MyDescription", "description", "bot-description"),
    ("MyShortDescription", "short_description", "bot-short-description"),
)


class Profile:
    def __init__(self, client: Client, clock: Clock, default_language: str) -> None:
        self._client = client
        self._clock = clock
        self._default_language = default_language

    async def register(self) -> None:
        try:
            for menu, scope, language in commands.command_menus(self._default_language):
                await self._call(
                    "setMyCommands", commands=menu, scope=scope, language_code=language
                )
            for description in _DESCRIPTIONS:
                await self._describe(*description)
        except Fatal as error:
            logger.warning("The bot's menus and descriptions are not all set. %s", error)

    async def _describe(self, method: str, field: str, key: str) -> None:
        ours = {
            code: texts(code or self._default_language).plain(key) for code in (None, *LANGUAGES)
        }
        now = {code: (await self._call(f"get{method}", language_code=code))[field] for code in ours}
        owners = {code for code, text in now.items() if text not in ("", *ours.values())}
        for code in ours.keys() - owners:
            # BotFather sets the one for no language, which ours for a language would hide.
            text = "" if None in owners else ours[code]
            if text != now[code]:
                await self._call(f"set{method}", language_code=code, **{field: text})

    async def _call(self, method: str, **parameters: object) -> Any:
        call = partial(self._client.call, method, **parameters)
        return await or_stop(self._clock, call, "The bot runs without them.")
