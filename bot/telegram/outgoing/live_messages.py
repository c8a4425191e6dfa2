"""Keeping every table's messages in step with its newest state: which are behind, and how far."""

import logging
from functools import partial

from telegram.error import TelegramError

from bot.storage import screens
from bot.storage.screens import EVERYONE
from bot.tables.receipts import Receipts, wait_of
from bot.tables.table import Table
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.outgoing import priority, resend
from bot.telegram.outgoing.message_calls import MessageCalls, give_up, is_final
from bot.telegram.outgoing.outbox import NoticeSender
from bot.telegram.outgoing.painter import Painter
from bot.telegram.outgoing.posts import LivePosts
from bot.telegram.outgoing.queue import UNHURRIED, CallQueue, Rank
from bot.telegram.outgoing.renderer import Renderer
from bot.telegram.outgoing.resend import Resurfacing
from bot.telegram.outgoing.watched import Attempt, WatchedTable, chat_of
from bot.worker import Worker

logger = logging.getLogger(__name__)

REMEMBER_QUIET_SECONDS = 600


class LiveMessages:
    def __init__(
        self,
        worker: Worker,
        queue: CallQueue,
        calls: MessageCalls,
        notices: NoticeSender,
        receipts: Receipts,
    ) -> None:
        self._store = worker.store
        self._clock = worker.clock
        self._queue = queue
        self._receipts = receipts
        self._renderer = Renderer(worker.settings, calls)
        self._painter = Painter(worker.store, queue, calls, notices, self)
        self._posts = LivePosts(worker.store, queue, calls, self._renderer, receipts)
        self._on_page: set[screens.Key] = set()
        self._watched: dict[int, WatchedTable] = {}

    def knows(self, table_id: int, version: int) -> bool:
        """Return whether that version of a table, or a later one, has been taken in."""
        return table_id in self._watched and self._watched[table_id].table.version >= version

    def update(self, table: Table) -> None:
        """Take in a table's newest state, and queue a job for each of its messages."""
        if self.knows(table.id, table.version):
            return
        now = self._store.play_clock.now()
        if table.id not in self._watched:
            self._watched[table.id] = WatchedTable(table, now, Resurfacing.of(table))
        watched = self._watched[table.id]
        for seat in table.seats:
            if seat.person and resend.may_be_out_of_date(seat, watched.table.version):
                watched.messages[seat.person.id].shown = None
        watched.table = table
        watched.views = None
        watched.changed_at = now
        watched.behind = set(table.viewers)
        if table.home.has_shared_message:
            watched.behind.add(EVERYONE)
        for gone in watched.messages.keys() - watched.behind:
            watched.messages.pop(gone).cancel_repaints()
        self._posts.update(watched)
        if watched.is_caught_up:
            self._receipts.note_all_painted(table)
        for viewer in sorted(watched.behind):
            self.schedule(watched, viewer)

    def expect_late_edits(self, table_id: int) -> None:
        """Allow for an edit by the last dispatcher, which had work left at this table."""
        watched = self._watched[table_id]
        for viewer in watched.behind:
            self._queue.keep_room(chat_of(watched.table, viewer))
            self.plan_repaints(watched, viewer)
        self._posts.expect_late_edits(watched)

    def leave_alone(self, on_page: set[screens.Key]) -> None:
        """Let these people's hands stay behind until they stop looking at the live table."""
        for table_id, viewer in on_page - self._on_page:
            self._queue.discard((viewer, table_id, viewer))
        gone = self._on_page - on_page
        self._on_page = on_page
        for table_id, viewer in gone:
            watched = self._watched.get(table_id)
            if watched and viewer in watched.behind:
                self.schedule(watched, viewer)

    def drop(self, table_id: int) -> None:
        self._watched.pop(table_id, None)
        self._posts.keep_only(self._watched)

    def forget_quiet_tables(self) -> None:
        cutoff = self._store.play_clock.now() - REMEMBER_QUIET_SECONDS
        self._watched = {
            table_id: watched
            for table_id, watched in self._watched.items()
            if not watched.is_caught_up or (watched.table.is_open and watched.changed_at > cutoff)
        }
        self._posts.keep_only(self._watched)

    def schedule(self, watched: WatchedTable, viewer: int, rank: Rank | None = None) -> None:
        table = watched.table
        if (table.id, viewer) in self._on_page:
            return
        now = self._store.play_clock.now()
        chat_id = chat_of(table, viewer)
        rank = rank or priority.rank_of(table, viewer, watched.messages[viewer], now)
        run = partial(self._catch_up, table.id, viewer, chat_id)
        self._queue.add((chat_id, table.id, viewer), chat_id, rank, run)

    def plan_repaints(self, watched: WatchedTable, viewer: int) -> None:
        """Paint a message again a few times, in case an unanswered edit lands on top of it."""

        def repaint() -> None:
            watched.behind.add(viewer)
            self.schedule(watched, viewer, UNHURRIED)

        watched.messages[viewer].plan_repaints(self._clock, repaint)

    def note_attempt(
        self, watched: WatchedTable, table: Table, viewer: int, *, failed: bool
    ) -> None:
        """Store a receipt for the viewer's wait, unless one that says as much is stored already."""
        wait = wait_of(table, viewer)
        message = watched.messages[viewer]
        if wait and message.last_attempt not in ((wait.id, False), (wait.id, failed)):
            message.last_attempt = Attempt(wait.id, failed)
            self._receipts.note(table.id, viewer, wait, failed=failed)

    async def _catch_up(self, table_id: int, viewer: int, chat_id: int) -> bool:
        """Bring one message up to date, and return whether that took a call."""
        watched = self._watched.get(table_id)
        if watched and not watched.is_loaded:
            await self._load(watched)
        if watched is None or chat_id != chat_of(watched.table, viewer):
            return False  # The table was dropped, or has moved to a supergroup.
        if viewer not in (EVERYONE, *watched.table.viewers) or (table_id, viewer) in self._on_page:
            return False
        table = watched.table
        try:
            screen = self._renderer.render(watched, viewer)
        except Exception:
            logger.exception("A screen could not be drawn")
            await self._store.set_aside(table_id)
            return False
        try:
            called = await self._painter.paint(watched, viewer, screen)
        except TelegramError as error:
            await self._handle_error(watched, table, viewer, error)
            called = True
        if watched.table is table and not (watched.waits_to_send and viewer == EVERYONE):
            watched.behind.discard(viewer)
            if all((table_id, each) in self._on_page for each in watched.behind):
                watched.views = None
            if watched.is_caught_up:
                self._receipts.note_all_painted(table)
        return called

    async def _load(self, watched: WatchedTable) -> None:
        stored = await screens.of_table(self._store.database, watched.table.id)
        if not watched.is_loaded:  # Another of the table's jobs may have got there first.
            watched.is_loaded = True
            for viewer, posted in stored.items():
                watched.messages[viewer].posted = posted

    async def _handle_error(
        self, watched: WatchedTable, table: Table, viewer: int, error: TelegramError
    ) -> None:
        """Give the chat up, or raise the error again if the job is worth another try."""
        chat_id = chat_of(table, viewer)
        final = is_final(error, self._queue.failures(chat_id))
        # A hand's failure holds other players up. A table's holds up only its own readers.
        if final or viewer != EVERYONE:
            self.note_attempt(watched, table, viewer, failed=True)
        if final:
            await give_up(self._store, chat_id, table.home.topic, error)
        elif table.is_open or kind_of(error) is not ErrorKind.MIGRATED:
            raise error  # Only an open table follows its group to a supergroup.
