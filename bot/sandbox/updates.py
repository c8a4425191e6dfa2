"""Updates on their way to the bot, by long polling or by webhook."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp

from bot.runtime.clock import Clock
from bot.sandbox.errors import bad_request, conflict
from bot.sandbox.faults import Faults
from bot.sandbox.markup import Json

KEPT_SECONDS = 24 * 3600
PRESS_KEPT_SECONDS = 150
IDS_RESTART_AFTER_SECONDS = 7 * 24 * 3600
MAX_WEBHOOK_RETRY_SECONDS = 120
WEBHOOK_CONNECTIONS = 40


@dataclass(eq=False)
class _Pending:
    body: Json
    expires: float
    # A webhook keeps the order of updates only within one lane.
    lane: Hashable
    failures: int = 0


class Updates:
    def __init__(self, clock: Clock, faults: Faults) -> None:
        self._clock = clock
        self._faults = faults
        self._pending: list[_Pending] = []
        self._repeats: list[_Pending] = []
        self._last_id = 500_000
        self._last_at = clock.now()
        self._poll = asyncio.Event()
        self._webhook: asyncio.Task[None] | None = None
        self._secret: str | None = None
        self._failure: Json = {}
        self.webhook_url = ""
        self.allowed: list[str] = []
        self.acknowledged = 0

    def is_pending(self, update_id: int) -> bool:
        return any(update.body["update_id"] == update_id for update in self._pending)

    def push(self, kind: str, content: Json, lane: Hashable = None) -> int:
        """Queue an update, if the bot has asked for its kind, and return its id."""
        now = self._clock.now()
        if now - self._last_at > IDS_RESTART_AFTER_SECONDS:
            self._last_id = self._faults.dice.randrange(1, 100_000)
        self._last_id += 1
        self._last_at = now
        if self._is_wanted(kind):
            kept = PRESS_KEPT_SECONDS if kind == "callback_query" else KEPT_SECONDS
            body = {"update_id": self._last_id, kind: content}
            self._pending.append(_Pending(body, now + kept, lane))
            self._poll.set()
        return self._last_id

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        if self.webhook_url:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._poll.set()
        self._poll = mine = asyncio.Event()
        self._confirm_before(offset)
        if timeout and not self._unexpired() and not self._repeats:
            await self._clock.wait(mine, timeout)
            if self.webhook_url:
                raise conflict("terminated by setWebhook request")
            if self._poll is not mine:
                raise conflict(
                    "terminated by other getUpdates request; "
                    "make sure that only one bot instance is running"
                )
            self._confirm_before(offset)
        repeats, self._repeats = self._repeats, []
        return [update.body for update in (repeats + self._unexpired())[:limit]]

    async def set_webhook(self, url: str, secret: str | None) -> None:
        if url and urlsplit(url).hostname != "127.0.0.1":
            raise bad_request("bad webhook: the sandbox delivers only to 127.0.0.1")
        if url and url == self.webhook_url and secret == self._secret:
            return
        previous = self._webhook
        self.webhook_url = url
        self._secret = secret
        self._poll.set()
        self._webhook = asyncio.create_task(self._deliver_all()) if url else None
        if previous:
            previous.cancel()
            await asyncio.wait([previous])

    def webhook_info(self) -> Json:
        state = {"has_custom_certificate": False, "pending_update_count": len(self._unexpired())}
        return {"url": self.webhook_url, **state, **self._failure}

    def _is_wanted(self, kind: str) -> bool:
        if self.allowed:
            return kind in self.allowed
        # By default a bot gets every kind but this one.
        return kind != "chat_member"

    def _unexpired(self) -> list[_Pending]:
        now = self._clock.now()
        self._pending = [update for update in self._pending if update.expires > now]
        return self._pending

    def _confirm_before(self, offset: int) -> None:
        for update in [update for update in self._pending if update.body["update_id"] < offset]:
            self._confirm(update)

    def _confirm(self, update: _Pending) -> None:
        if update in self._pending:
            self._pending.remove(update)
            self.acknowledged += 1
            if self._faults.repeats():
                self._repeats.append(update)

    async def _deliver_all(self) -> None:
        busy: set[Hashable] = set()
        headers = {"X-Telegram-Bot-Api-Secret-Token": self._secret} if self._secret else {}
        async with aiohttp.ClientSession(headers=headers) as session, asyncio.TaskGroup() as tasks:
            while True:
                self._poll.set()
                self._poll = asyncio.Event()
                for update in self._repeats + self._unexpired():
                    if update.lane not in busy and len(busy) < WEBHOOK_CONNECTIONS:
                        busy.add(update.lane)
                        tasks.create_task(self._deliver(session, update, busy))
                await self._poll.wait()

    async def _deliver(
        self, session: aiohttp.ClientSession, update: _Pending, busy: set[Hashable]
    ) -> None:
        if update in self._repeats:
            self._repeats.remove(update)
        try:
            async with session.post(self.webhook_url, json=update.body) as response:
                accepted = response.status // 100 == 2
        except (aiohttp.ClientError, TimeoutError):
            accepted = False
        if accepted:
            self._confirm(update)
        else:
            self._failure = {
                "last_error_date": int(self._clock.now()),
                "last_error_message": "Failed",
            }
            update.failures += 1
            await self._clock.sleep(min(2 ** (update.failures - 1), MAX_WEBHOOK_RETRY_SECONDS))
        busy.remove(update.lane)
        self._poll.set()
