"""Noting when each wait reaches whoever it is for, which is when its clock starts."""

from bot.runtime.monitoring import Monitor
from bot.storage import screens
from bot.storage import tables as stored
from bot.storage.screens import EVERYONE
from bot.tables.policy.turn_clock import DEADLINE_SLACK_SECONDS
from bot.tables.store import Store
from bot.tables.table import Table
from bot.tables.waiting import Wait


def wait_of(table: Table, viewer: int) -> Wait | None:
    """Return what is being asked of this viewer."""
    seat = table.index_of(viewer)
    if table.on_break or (seat is None and viewer != EVERYONE):
        return None
    return table.wait_for(seat if table.has_hands else None)


class Receipts:
    """Receipts that have yet to be stored.

    They are stored in batches, because losing them in a crash only means painting again.
    """

    def __init__(self, store: Store, monitor: Monitor) -> None:
        self._store = store
        self._monitor = monitor
        self._receipts: dict[screens.Key, tuple[int, float, int]] = {}
        # These tables had a late delivery, so a stopwatch there may have stopped.
        self._late: set[int] = set()
        # For each table's id, this is the version that all its screens show.
        self._caught_up: dict[int, int] = {}

    def note(self, table_id: int, viewer: int, wait: Wait, *, failed: bool) -> None:
        now = max(self._store.play_clock.now(), wait.since)
        if wait.seat is None:
            viewer = EVERYONE  # It is enough that anyone has seen it.
        self._receipts[table_id, viewer] = wait.id, now, int(failed)
        if now - wait.since > DEADLINE_SLACK_SECONDS:
            self._late.add(table_id)
        if viewer != EVERYONE and not failed:
            self._monitor.handover.observe(now - wait.since)

    def note_all_painted(self, table: Table) -> None:
        self._caught_up[table.id] = table.version

    async def store(self) -> None:
        # These are copies, because more may be noted while the transaction runs.
        caught_up = dict(self._caught_up)
        receipts = dict(self._receipts)
        late = list(self._late)
        if not caught_up and not receipts:
            return
        async with self._store.transaction() as tx:
            await stored.mark_painted(tx.session, caught_up)
            await screens.add_receipts(tx.session, receipts)
            if late:
                await stored.set_due(tx.session, late, tx.now)
                tx.changes.due_at = tx.now
        self._caught_up = dict(self._caught_up.items() - caught_up.items())
        self._receipts = dict(self._receipts.items() - receipts.items())
        self._late &= {table_id for table_id, _ in self._receipts}
