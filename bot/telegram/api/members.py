"""Who a group's admins are, and who is in it at all."""

import asyncio

import msgspec
from cachetools import TTLCache
from telegram.error import TelegramError

from bot.runtime.clock import Clock
from bot.telegram.api.client import Client

REMEMBERED_CHATS = 2000
REMEMBERED_SECONDS = 30
MAX_LOOK_UPS = 100
LOOK_UP_SECONDS = 2


class Member(msgspec.Struct):
    status: str
    # Someone whose status is "restricted" may have left.
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def is_in(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


async def is_member(client: Client, clock: Clock, chat_id: int, user_id: int) -> bool | None:
    """Return whether a person is in a chat, or None if Telegram cannot say in time."""
    try:
        async with clock.timeout(LOOK_UP_SECONDS):
            member = await client.call("getChatMember", chat_id=chat_id, user_id=user_id)
    except (TelegramError, TimeoutError):
        return None
    return msgspec.convert(member, Member).is_in


class Admins:
    """A short-lived cache of each group's admins."""

    def __init__(self, client: Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._known: TTLCache[int, set[int]] = TTLCache(
            REMEMBERED_CHATS, REMEMBERED_SECONDS, clock.steady
        )
        self._look_ups: dict[int, asyncio.Task[None]] = {}

    def known(self, chat_id: int) -> set[int] | None:
        return self._known.get(chat_id)

    async def look_up(self, chat_id: int) -> set[int] | None:
        """Return a group's admins, or None if Telegram has not said in time.

        A slow look-up goes on, so that the next try may find its answer.
        """
        wanted = chat_id not in self._known and chat_id not in self._look_ups
        if wanted and len(self._look_ups) < MAX_LOOK_UPS:
            self._look_ups[chat_id] = asyncio.create_task(self._ask(chat_id))
        if task := self._look_ups.get(chat_id):
            done = asyncio.Event()
            task.add_done_callback(lambda _: done.set())
            await self._clock.wait(done, LOOK_UP_SECONDS)
        return self.known(chat_id)

    async def close(self) -> None:
        for task in self._look_ups.values():
            task.cancel()
        await asyncio.gather(*self._look_ups.values(), return_exceptions=True)

    async def _ask(self, chat_id: int) -> None:
        try:
            # The whole list is fetched, because asking about one member may need admin rights.
            admins = await self._client.call("getChatAdministrators", chat_id=chat_id)
            self._known[chat_id] = {admin["user"]["id"] for admin in admins}
        except (TelegramError, LookupError, TypeError):
            pass  # Whoever asked is told to try again.
        finally:
            del self._look_ups[chat_id]
