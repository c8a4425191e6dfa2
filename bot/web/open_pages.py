"""Storing who is looking at a page and what it has shown them, for every worker to read."""

import secrets
from contextlib import suppress
from math import inf

from bot.storage import screens
from bot.storage.database import Unavailable
from bot.tables.receipts import Receipts
from bot.tables.store import TransactionFailed
from bot.web.rooms import Rooms
from bot.web.viewer import SILENT_SECONDS, Viewer
from bot.worker import Worker

TICK_SECONDS = 1
RENEW_SECONDS = 4
TIMEOUT_SECONDS = 12


class OpenPages:
    def __init__(self, worker: Worker, rooms: Rooms) -> None:
        self._store = worker.store
        self._rooms = rooms
        self._receipts = Receipts(worker.store, worker.monitor)
        self._worker = secrets.token_hex(4)
        self._held: set[screens.Key] = set()
        self._renewed_at = -inf

    def confirm(self, viewer: Viewer, turn: int) -> None:
        wait = viewer.wait
        if viewer.table and wait and wait.id == turn and viewer.confirm_by < inf:
            viewer.confirm_by = inf
            self._receipts.note(viewer.table.id, viewer.person.id, wait, failed=False)

    async def run(self) -> None:
        while True:
            await self._store.clock.sleep(TICK_SECONDS)
            with suppress(Unavailable, TransactionFailed):
                await self._receipts.store()
                await self._store_open_pages(self._looking())

    def _looking(self) -> set[screens.Key]:
        now, looking = self._store.clock.steady(), set()
        for own in self._rooms.of_person.values():
            for viewer in own:
                # A hidden page's timers are slowed, so its silence is allowed to be longer.
                if now - viewer.heard_at > SILENT_SECONDS * (1 if viewer.visible else 4):
                    viewer.transport.abort()
                elif viewer.seat_key and viewer.is_looking(now):
                    looking.add(viewer.seat_key)
        return looking

    async def _store_open_pages(self, looking: set[screens.Key]) -> None:
        age = self._store.play_clock.now() - self._renewed_at
        if looking == self._held and (age < RENEW_SECONDS or not looking):
            return
        # After a stall, another worker may have cleared ours away.
        fresh = looking if age >= TIMEOUT_SECONDS else looking - self._held
        async with self._store.transaction() as tx:
            await screens.close_open_pages(tx.session, self._worker, self._held - looking)
            await screens.renew_open_pages(
                tx.session, self._worker, fresh, tx.now, tx.now + TIMEOUT_SECONDS
            )
            tx.changes.open_pages = looking != self._held
        self._held, self._renewed_at = looking, tx.now
