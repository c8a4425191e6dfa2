"""Who a group's admins are."""

import asyncio

from cachetools import TTLCache
from telegram.error import TelegramError

from bot.clock import Clock
from bot.telegram.api.client import Client

REMEMBERED_CHATS = 2000
REMEMBERED_SECONDS = 30
FAILURE_REMEMBERED_SECONDS = 5
# Other people's updates are waiting behind this one.
PATIENCE_SECONDS = 2


class Admins:
    def __init__(self, client: Client, clock: Clock) -> None:
        self._client = client
        self._known: TTLCache[int, set[int]] = TTLCache(
            REMEMBERED_CHATS, REMEMBERED_SECONDS, clock.steady
        )
        self._failed: TTLCache[int, bool] = TTLCache(
            REMEMBERED_CHATS, FAILURE_REMEMBERED_SECONDS, clock.steady
        )

    async def of(self, chat_id: int) -> set[int] | None:
        """None if Telegram will not say just now."""
        if chat_id not in self._known and chat_id not in self._failed:
            try:
                # The whole list, because asking about one member may need admin rights.
                async with asyncio.timeout(PATIENCE_SECONDS):
                    admins = await self._client.call("getChatAdministrators", chat_id=chat_id)
                self._known[chat_id] = {admin["user"]["id"] for admin in admins}
            except (TelegramError, TimeoutError):
                self._failed[chat_id] = True
        return self._known.get(chat_id)
