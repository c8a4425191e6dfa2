"""Putting a screen into a viewer's chat, by an edit or by a new message in place of the old."""

from functools import partial
from typing import Protocol

from telegram.error import TelegramError

from bot.actions.chat import reach
from bot.storage import deletions, screens
from bot.storage.database import insist
from bot.storage.screens import EVERYONE, Posted
from bot.tables.receipts import wait_of
from bot.tables.store import Store
from bot.tables.table import Phase, Table
from bot.telegram.api.errors import ErrorKind, kind_of, may_have_landed
from bot.telegram.outgoing import resend
from bot.telegram.outgoing.message_calls import MessageCalls, ProbablySent
from bot.telegram.outgoing.outbox import NoticeSender
from bot.telegram.outgoing.queue import GROUP, JUST_PRESSED, CallQueue, Rank
from bot.telegram.outgoing.watched import WatchedTable, chat_of
from bot.telegram.outgoing.wire import Address
from bot.telegram.screens.screen import Screen


class Scheduler(Protocol):
    """The part of `LiveMessages` that the painter reports to."""

    def schedule(self, watched: WatchedTable, viewer: int, rank: Rank | None = None) -> None: ...

    def plan_repaints(self, watched: WatchedTable, viewer: int) -> None: ...

    def note_attempt(
        self, watched: WatchedTable, table: Table, viewer: int, *, failed: bool
    ) -> None: ...


class Painter:
    def __init__(
        self,
        store: Store,
        queue: CallQueue,
        calls: MessageCalls,
        notices: NoticeSender,
        scheduler: Scheduler,
    ) -> None:
        self._store = store
        self._queue = queue
        self._calls = calls
        self._notices = notices
        self._scheduler = scheduler

    async def paint(self, watched: WatchedTable, viewer: int, screen: Screen | None) -> bool:
        """Make the viewer's message show this screen, and return whether that took a call."""
        table = watched.table
        message = watched.messages[viewer]
        posted = message.posted
        chat_id = chat_of(table, viewer)
        seat = table.seat_of(viewer)
        person = seat.person if seat else None
        if screen is None:
            if posted:
                await self._store_message(watched, viewer, None)
            return False
        if not (person or table.home).reachable:
            return False
        # A supergroup voids the old message ids, and a photo cannot be edited into text.
        if posted and (posted.chat_id != chat_id or (posted.is_photo and not screen.picture)):
            posted = None
        if posted is None and table.phase is Phase.FINISHED and not seat:
            # The standings say it all, so a table that cannot be edited just goes.
            await self._store_message(watched, viewer, None)
            return False

        send = posted is None or self._should_resend(watched, viewer, posted, screen)
        if send and self._must_wait_to_send(watched, chat_id):
            send = False
            posted = posted or await self._take_over_menu(watched)
        was_sent = send and await self._send(watched, table, viewer, screen)
        if not was_sent:
            if posted is None:
                return False
            screen = screen if posted.is_photo else screen._replace(picture=None)
            if screen == message.shown:
                self._scheduler.note_attempt(watched, table, viewer, failed=False)
                return False
            await self._edit(watched, viewer, posted, screen)
        message.shown, message.memory = screen, screen.memory
        self._scheduler.note_attempt(watched, table, viewer, failed=False)
        if person and person.block:
            async with self._store.transaction() as tx:
                await reach.end_flood_wait(tx, person.id)
        return True

    def _should_resend(
        self, watched: WatchedTable, viewer: int, posted: Posted, screen: Screen
    ) -> bool:
        table = watched.table
        chat_id = chat_of(table, viewer)
        if seat := table.seat_of(viewer):
            wait = wait_of(table, viewer)
            may_nudge = bool(wait and wait.nudged) and not self._queue.backlogged
            wanted = resend.is_wanted_in_private(table, seat, posted.version, may_nudge=may_nudge)
        else:
            wanted = self._group_wants_new_message(watched, posted, screen)
        if not wanted:
            posted.version = table.version  # What has happened so far is not weighed again.
            return False
        if not seat and table.home.shown_number:
            return True  # Any results that are waiting are other tables'.
        # The message is to end up below the notices that are waiting, so until then it is edited.
        rank = JUST_PRESSED if seat else GROUP
        again = partial(self._scheduler.schedule, watched, viewer, rank)
        return not self._notices.postpone(chat_id, (table.id, viewer), again)

    def _group_wants_new_message(
        self, watched: WatchedTable, posted: Posted, screen: Screen
    ) -> bool:
        table = watched.table
        now = self._store.play_clock.now()
        if table.phase is Phase.FINISHED:
            return False
        gains_picture = screen.picture is not None and not posted.is_photo
        if gains_picture or resend.is_wanted_in_group(table, posted.version):
            return True
        has_changed = screen != watched.messages[EVERYONE].shown
        return has_changed and self._queue.has_room and watched.resurfacing.is_due(table, now)

    def _must_wait_to_send(self, watched: WatchedTable, chat_id: int) -> bool:
        """Return whether the chat takes no new message now, and if so plan another try."""

        def try_again() -> None:
            watched.waits_to_send = False
            self._scheduler.schedule(watched, EVERYONE)

        seconds = self._queue.sends_held_for(chat_id)
        if seconds and not watched.waits_to_send:
            watched.waits_to_send = True
            self._store.clock.call_later(seconds, try_again)
        return seconds > 0

    async def _take_over_menu(self, watched: WatchedTable) -> Posted | None:
        """Use the menu that opened a lobby as its message, since no new one can be sent."""
        table = watched.table
        if watched.messages[EVERYONE].posted or not table.opened_from:
            return None
        posted = Posted(table.home.chat_id, table.opened_from, table.version, 0)
        await self._store_message(watched, EVERYONE, posted)
        return posted

    async def _send(self, watched: WatchedTable, table: Table, viewer: int, screen: Screen) -> bool:
        """Send a new message, and return False if it is not known to have arrived."""
        seat = table.seat_of(viewer)
        old = watched.messages[viewer].posted
        if seat and seat.person:
            to = Address(viewer, seat.topic)
            is_news = old is None or not table.is_running or bool(wait_of(table, viewer))
            rings = is_news and not (seat.person.silent or seat.sleep.is_on)
        else:
            assert table.group is not None
            to = Address(table.group.chat_id, table.group.topic, table.group.thread)
            rings = old is None and table.phase is Phase.LOBBY
        try:
            message_id = await self._calls.send(to, screen, (table.id, viewer), silent=not rings)
        except ProbablySent:
            self._scheduler.note_attempt(watched, table, viewer, failed=True)
            return False
        if viewer == EVERYONE:
            gap = message_id - old.message_id if old else None
            watched.resurfacing.note_sent(to.chat_id, gap, self._store.play_clock.now())
        posted = Posted(to.chat_id, message_id, table.version, int(bool(screen.picture)))
        await self._store_message(watched, viewer, posted)
        return True

    async def _edit(
        self, watched: WatchedTable, viewer: int, posted: Posted, screen: Screen
    ) -> None:
        message = watched.messages[viewer]
        picture = message.shown.picture if message.shown else None
        # If the call fails, it may or may not have been carried out.
        message.shown = None
        try:
            await self._calls.edit(posted.chat_id, posted.message_id, screen, picture)
        except TelegramError as error:
            if kind_of(error) in (ErrorKind.MESSAGE_GONE, ErrorKind.UNKNOWN):
                posted.chat_id = 0  # The retry takes it to be in another chat, and sends anew.
            elif may_have_landed(error):
                self._scheduler.plan_repaints(watched, viewer)
            raise

    async def _store_message(self, watched: WatchedTable, viewer: int, new: Posted | None) -> None:
        """Store a viewer's new message, and have the old one deleted."""
        table = watched.table
        message = watched.messages[viewer]
        old = message.posted
        message.posted = new
        menu = table.opened_from
        menu_viewer = EVERYONE if table.group else table.party.host_id

        async def write() -> None:
            async with self._store.transaction() as tx:
                await screens.replace(tx.session, table.id, viewer, new)
                # The menu that opened the table expires, unless it has become the table.
                if new and menu == new.message_id:
                    await deletions.cancel_expiry(tx.session, new.chat_id, new.message_id)
                elif new and not old and menu and viewer == menu_viewer:
                    await tx.outbox.expire(new.chat_id, menu)
                if old and old.chat_id == chat_of(table, viewer):
                    await tx.outbox.delete(old.chat_id, old.message_id)

        await insist(self._store.clock, write)
