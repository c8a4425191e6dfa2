"""Noting when each wait reaches whoever it is for, which is when its clock starts."""

from bot.monitoring import Monitor
from bot.storage import screens
from bot.storage import tables as stored
from bot.storage.screens import EVERYONE
from bot.tables.model import Table, Wait
from bot.tables.policy import waits
from bot.tables.store import Store


def wait_of(table: Table, viewer: int) -> Wait | None:
    """What is being asked of this viewer."""
    seat = table.index_of(viewer) if table.has_hands else None
    if seat is None and viewer != EVERYONE and table.index_of(viewer) is None:
        return None
    wait = table.wait_for(seat)
    return wait if wait and wait.what in waits.FROM_DELIVERY else None


class Deliveries:
    """Losing these in a crash only means painting again, so they are stored in batches."""

    def __init__(self, store: Store, monitor: Monitor) -> None:
        self._store = store
        self._monitor = monitor
        self._delivered: dict[screens.Key, tuple[float, float, int]] = {}
        self._caught_up: dict[int, int] = {}

    def note(self, table_id: int, viewer: int, wait: Wait, *, failed: bool) -> None:
        now = max(self._store.play_clock.now(), wait.since)
        viewer = EVERYONE if wait.seat is None else viewer  # anyone's sight of it will do
        self._delivered[table_id, viewer] = wait.since, now, int(failed)
        if viewer != EVERYONE and not failed:
            self._monitor.handover.observe(now - wait.since)

    def note_caught_up(self, table: Table) -> None:
        self._caught_up[table.id] = table.version

    async def store(self) -> None:
        caught_up, delivered = dict(self._caught_up), dict(self._delivered)
        if not caught_up and not delivered:
            return
        # A table whose clock has been standing must learn that it now runs.
        slack = waits.DEADLINE_SLACK_SECONDS
        late = {
            table_id for (table_id, _), (since, at, _) in delivered.items() if at - since > slack
        }
        async with self._store.transaction() as tx:
            await stored.mark_painted(tx.session, caught_up)
            await screens.mark_delivered(tx.session, delivered)
            if late:
                await stored.set_due(tx.session, list(late), tx.now)
                tx.changes.due_at = tx.now
        self._caught_up = dict(self._caught_up.items() - caught_up.items())
        self._delivered = dict(self._delivered.items() - delivered.items())
