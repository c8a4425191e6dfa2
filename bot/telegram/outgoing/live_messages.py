"""Keeping every table's messages in step with its newest state."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from telegram.error import TelegramError

from bot.storage import outbox, screens
from bot.storage.database import insist
from bot.storage.screens import EVERYONE, Posted
from bot.tables.model import Phase, Table
from bot.tables.notices import GroupLink
from bot.tables.policy.rights import Who
from bot.tables.receipts import Receipts, wait_of
from bot.telegram.api.errors import ErrorKind, kind_of, may_have_landed
from bot.telegram.outgoing import priority
from bot.telegram.outgoing.message_calls import ProbablySent, give_up, is_final
from bot.telegram.outgoing.outbox import Outbox
from bot.telegram.outgoing.priority import Resurfacing
from bot.telegram.outgoing.queue import GROUP, JUST_PRESSED, UNHURRIED, Rank
from bot.telegram.outgoing.wire import Address
from bot.telegram.screens import tables
from bot.telegram.screens.screen import Memory, Screen
from bot.view import Views
from bot.view.links import Links, link_to
from bot.worker import Worker

logger = logging.getLogger(__name__)

REMEMBER_QUIET_SECONDS = 600
# An edit that went unanswered may yet land on top of a newer one, so paint again after these.
REPAINT_AFTER_SECONDS = (15, 45, 120, 300)


@dataclass(slots=True)
class _Watched:
    table: Table
    changed_at: float
    resurfacing: Resurfacing
    views: Views | None = None  # of that state, while its screens are being painted
    posted: dict[int, Posted] | None = None  # by viewer; read from storage on first use
    # What each message is known to show. Not knowing costs one "message is not modified".
    shown: dict[int, Screen] = field(default_factory=dict)
    memories: dict[int, Memory] = field(default_factory=dict)  # kept even while that is in doubt
    behind: set[int] = field(default_factory=set)
    # For each viewer, the id of the last wait that was noted, and whether showing it failed.
    noted: dict[int, tuple[int, bool]] = field(default_factory=dict)
    waits_to_send: bool = False
    links: dict[int, GroupLink | None] = field(default_factory=dict)  # that each hand has
    repaints: dict[int, list[asyncio.Handle]] = field(default_factory=dict)  # still to come

    def forget(self, viewer: int) -> None:
        for kept in (self.posted or {}, self.shown, self.noted, self.memories):
            kept.pop(viewer, None)

    @property
    def is_caught_up(self) -> bool:
        return not self.behind and not any(self.repaints.values())


class LiveMessages:
    def __init__(self, worker: Worker, outbox: Outbox, receipts: Receipts) -> None:
        self._store = worker.store
        self._clock = worker.clock
        self._queue = outbox.queue
        self._messages = outbox.messages
        self._client = outbox.messages.client
        self._outbox = outbox
        self._receipts = receipts
        self._web_url = worker.settings.web_url
        self._links = Links(worker.settings.token)
        self._on_page: set[screens.Key] = set()
        self._watched: dict[int, _Watched] = {}

    def knows(self, table_id: int, version: int) -> bool:
        return table_id in self._watched and self._watched[table_id].table.version >= version

    def notice(self, table: Table) -> None:
        if self.knows(table.id, table.version):
            return
        now = self._store.play_clock.now()
        watched = self._watched.setdefault(
            table.id, _Watched(table, now, Resurfacing(table.post.at))
        )
        for before, seat in zip(watched.table.seats, table.seats, strict=False):
            if seat.person and seat.post.doubts > before.post.doubts:
                watched.shown.pop(seat.person.id, None)
        watched.table, watched.views, watched.changed_at = table, None, now
        watched.behind = set(table.viewers)
        if table.home.has_shared_message:
            watched.behind.add(EVERYONE)
        for gone in (watched.posted or {}).keys() - watched.behind:
            watched.forget(gone)
        if watched.is_caught_up:
            self._receipts.note_caught_up(table)
        for viewer in sorted(watched.behind):
            self._schedule(watched, viewer)

    def doubt(self, table_id: int) -> None:
        """The last dispatcher had work left at this table, so an edit of its may yet land."""
        watched = self._watched[table_id]
        for viewer in watched.behind:
            self._queue.keep_room(_chat_of(watched.table, viewer))
            self._plan_repaints(watched, viewer)

    def leave_alone(self, on_page: set[screens.Key]) -> None:
        """These people's hands stay behind until they stop looking at the live table."""
        for table_id, viewer in on_page - self._on_page:
            self._queue.discard((viewer, table_id, viewer))
        gone, self._on_page = self._on_page - on_page, on_page
        for table_id, viewer in gone:
            if (watched := self._watched.get(table_id)) and viewer in watched.behind:
                self._schedule(watched, viewer)

    def drop(self, table_id: int) -> None:
        self._watched.pop(table_id, None)

    def forget_quiet_tables(self) -> None:
        cutoff = self._store.play_clock.now() - REMEMBER_QUIET_SECONDS
        self._watched = {
            table_id: watched
            for table_id, watched in self._watched.items()
            if not watched.is_caught_up or (watched.table.is_open and watched.changed_at > cutoff)
        }

    def _schedule(self, watched: _Watched, viewer: int, rank: Rank | None = None) -> None:
        table, now = watched.table, self._store.play_clock.now
        if (table.id, viewer) in self._on_page:
            return
        noted, is_first = watched.noted.get(viewer), viewer not in watched.memories
        rank = rank or priority.rank_of(table, viewer, now(), noted, is_first=is_first)
        chat_id = _chat_of(table, viewer)
        run = partial(self._catch_up, table.id, viewer, chat_id)
        self._queue.add((chat_id, table.id, viewer), chat_id, rank, run)

    def _plan_repaints(self, watched: _Watched, viewer: int) -> None:
        for earlier in watched.repaints.get(viewer, ()):
            earlier.cancel()
        repaint = partial(self._repaint, watched, viewer)
        watched.repaints[viewer] = [
            self._clock.call_later(seconds, repaint) for seconds in REPAINT_AFTER_SECONDS
        ]

    def _repaint(self, watched: _Watched, viewer: int) -> None:
        watched.repaints[viewer].pop(0)
        watched.shown.pop(viewer, None)
        watched.behind.add(viewer)
        self._schedule(watched, viewer, UNHURRIED)

    async def _catch_up(self, table_id: int, viewer: int, chat_id: int) -> bool:
        watched = self._watched.get(table_id)
        if watched and watched.posted is None:
            posted = await screens.of_table(self._store.database, table_id)
            watched.posted = posted if watched.posted is None else watched.posted
        if watched is None or chat_id != _chat_of(watched.table, viewer):
            return False  # dropped, or moved to a supergroup
        if viewer not in (EVERYONE, *watched.table.viewers):
            return False  # they have lost their seat meanwhile
        if (table_id, viewer) in self._on_page:
            return False
        table = watched.table
        try:
            screen = self._render(watched, viewer)
        except Exception:
            logger.exception("A screen could not be drawn")
            await self._store.set_aside(table_id)
            return False
        try:
            called = await self._paint(watched, table, viewer, screen)
        except TelegramError as error:
            await self._meet_error(watched, table, viewer, error)
            called = True
        if watched.table is table and not (watched.waits_to_send and viewer == EVERYONE):
            watched.behind.discard(viewer)
            if all((table_id, each) in self._on_page for each in watched.behind):
                watched.views = None
            if watched.is_caught_up:
                self._receipts.note_caught_up(table)
        return called

    async def _meet_error(
        self, watched: _Watched, table: Table, viewer: int, error: TelegramError
    ) -> None:
        """Raises it again if the job is worth another try."""
        chat_id = _chat_of(table, viewer)
        final = is_final(error, self._queue.failures(chat_id))
        # A hand's failure holds other players up. A table's holds up only its own readers.
        if final or viewer != EVERYONE:
            self._note(watched, table, viewer, failed=True)
        if final:
            await give_up(self._store, chat_id, table.home.topic, error)
        elif table.is_open or kind_of(error) is not ErrorKind.MIGRATED:
            raise error  # only an open table follows its group

    def _note(self, watched: _Watched, table: Table, viewer: int, *, failed: bool) -> None:
        wait = wait_of(table, viewer)
        if wait and watched.noted.get(viewer) not in ((wait.id, False), (wait.id, failed)):
            watched.noted[viewer] = wait.id, failed
            self._receipts.note(table.id, viewer, wait, failed=failed)

    def _render(self, watched: _Watched, viewer: int) -> Screen | None:
        table, board = watched.table, (watched.posted or {}).get(EVERYONE)
        watched.views = watched.views or Views(table)
        url, memory = self._live_table_url(table, viewer), watched.memories.get(viewer, Memory())
        ways = tables.Ways(self._client.username, url, before=memory)
        if viewer == EVERYONE:
            screen = tables.for_everyone(watched.views.of(None), ways)
            return screen and self._messages.as_allowed(table.home.chat_id, screen)
        view, before = watched.views.of(Who(viewer)), watched.links.get(viewer)
        link = (
            GroupLink(board.chat_id, board.message_id) if board and not table.home.muted else None
        )
        # The table's moving down is no reason by itself to edit every hand.
        if before and link and before != link and before.chat_id == link.chat_id:
            screen = tables.for_player(view, ways._replace(group=before))
            if screen == watched.shown.get(viewer):
                return screen
        watched.links[viewer] = link
        screen = tables.for_player(view, ways._replace(group=link))
        return screen and self._messages.as_allowed(viewer, screen)

    def _live_table_url(self, table: Table, viewer: int) -> str | None:
        if not (self._web_url and table.is_open):
            return None
        link = self._links.write(link_to(table))
        if viewer != EVERYONE:
            return f"{self._web_url}?table={link}" if self._messages.may_offer_web_app else None
        has_main_app = self._client.me.get("has_main_web_app")
        return f"https://t.me/{self._client.username}?startapp={link}" if has_main_app else None

    async def _paint(
        self, watched: _Watched, table: Table, viewer: int, screen: Screen | None
    ) -> bool:
        assert watched.posted is not None
        chat_id, seat = _chat_of(table, viewer), table.seat_of(viewer)
        posted, person = watched.posted.get(viewer), seat and seat.person
        if screen is None:
            if posted:
                await self._replace(watched, viewer, None)
            return False
        if not person.reachable if person else table.home.muted:
            return False
        # A supergroup voids the old message ids, and a photo cannot be edited into text.
        if posted and (posted.chat_id != chat_id or (posted.is_photo and not screen.picture)):
            posted = None
        if posted is None and table.phase is Phase.FINISHED and not seat:
            # The standings say it all, so a table that cannot be edited just goes.
            await self._replace(watched, viewer, None)
            return False

        send = posted is None or self._should_move_down(watched, viewer, posted, screen)
        if send and self._must_wait_to_send(watched, chat_id):
            send, posted = False, posted or await self._take_over_menu(watched)
        if not (send and await self._post(watched, table, viewer, screen)):
            if posted is None:
                return False
            screen = screen if posted.is_photo else screen._replace(picture=None)
            if screen == watched.shown.get(viewer):
                self._note(watched, table, viewer, failed=False)
                return False
            await self._edit(watched, viewer, posted, screen)
        watched.shown[viewer], watched.memories[viewer] = screen, screen.memory
        self._note(watched, table, viewer, failed=False)
        if person and person.held_until:
            async with self._store.transaction() as tx:
                await tx.change_person(person.id, held_until=0)
        return True

    def _should_move_down(
        self, watched: _Watched, viewer: int, posted: Posted, screen: Screen
    ) -> bool:
        table, seat = watched.table, watched.table.seat_of(viewer)
        if seat is None:
            wanted = posted.posting < table.post.number or bool(
                screen.picture and not posted.is_photo
            )
            wanted = wanted and table.phase is not Phase.FINISHED
            if table.home.shown_number:
                return wanted  # the results that are waiting are other tables'
            wanted = wanted or self._is_time_to_resurface(watched, screen)
        else:
            wait = wait_of(table, viewer)
            # A nudge is a courtesy, and costs a second call to delete the old hand.
            nudging = wait and wait.nudged and not self._queue.backlogged
            if not nudging and posted.posting >= seat.post.demanded:
                posted.posting = seat.post.number
            wanted = posted.posting < seat.post.number
        # It is to end up below the results that are waiting, so until they go it is edited.
        chat_id = _chat_of(table, viewer)
        again = partial(self._schedule, watched, viewer, JUST_PRESSED if chat_id > 0 else GROUP)
        return wanted and not self._outbox.postpone(chat_id, (table.id, viewer), again)

    def _is_time_to_resurface(self, watched: _Watched, screen: Screen) -> bool:
        table, now = watched.table, self._store.play_clock.now()
        if table.phase is not Phase.PLAYING or table.is_slow or not self._queue.has_room:
            return False
        has_moved = table.dealt.moved_at > watched.resurfacing.posted_at
        return (
            has_moved and watched.resurfacing.is_due(now) and screen != watched.shown.get(EVERYONE)
        )

    def _must_wait_to_send(self, watched: _Watched, chat_id: int) -> bool:
        def try_again() -> None:
            watched.waits_to_send = False
            self._schedule(watched, EVERYONE)

        seconds = self._queue.sends_held_for(chat_id)
        if seconds and not watched.waits_to_send:
            watched.waits_to_send = True
            self._clock.call_later(seconds, try_again)
        return seconds > 0

    async def _take_over_menu(self, watched: _Watched) -> Posted | None:
        """A lobby that cannot be posted is edited into the menu that opened it."""
        table = watched.table
        if (watched.posted and EVERYONE in watched.posted) or not table.post.menu:
            return None
        posted = Posted(table.home.chat_id, table.post.menu, table.post.number, 0)
        await self._replace(watched, EVERYONE, posted)
        return posted

    async def _post(self, watched: _Watched, table: Table, viewer: int, screen: Screen) -> bool:
        """False if it is not known to have arrived, so that the old message must say it too."""
        assert watched.posted is not None
        seat, first = table.seat_of(viewer), viewer not in watched.posted
        if seat and seat.person:
            to, posting = Address(viewer, seat.post.topic), seat.post.number
            is_news = first or not table.is_running or bool(wait_of(table, viewer))
            sound = is_news and not (seat.person.silent or seat.sleep.is_on)
        else:
            assert table.group is not None
            to = Address(table.group.chat_id, table.group.topic, table.group.thread)
            posting, sound = table.post.number, first and table.phase is Phase.LOBBY
        try:
            message_id = await self._messages.send(to, screen, (table.id, viewer), silent=not sound)
        except ProbablySent:
            self._note(watched, table, viewer, failed=True)
            return False
        if viewer == EVERYONE:
            gap = None if first else message_id - watched.posted[viewer].message_id
            watched.resurfacing.note_post(to.chat_id, gap, self._store.play_clock.now())
        posted = Posted(to.chat_id, message_id, posting, int(bool(screen.picture)))
        await self._replace(watched, viewer, posted)
        return True

    async def _edit(self, watched: _Watched, viewer: int, posted: Posted, screen: Screen) -> None:
        # If the call fails, it may or may not have been carried out.
        before = watched.shown.pop(viewer, None)
        try:
            await self._messages.edit(
                posted.chat_id, posted.message_id, screen, before and before.picture
            )
        except TelegramError as error:
            if kind_of(error) in (ErrorKind.MESSAGE_GONE, ErrorKind.UNKNOWN):
                posted.chat_id = 0  # as good as in another chat: the retry posts anew
            elif may_have_landed(error):
                self._plan_repaints(watched, viewer)
            raise

    async def _replace(self, watched: _Watched, viewer: int, new: Posted | None) -> None:
        """Store a viewer's new message, and have the old one deleted."""
        assert watched.posted is not None
        table, old = watched.table, watched.posted.pop(viewer, None)
        if new:
            watched.posted[viewer] = new

        menus_reader = EVERYONE if table.group else table.party.host_id

        async def write() -> None:
            async with self._store.transaction() as tx:
                await screens.replace(tx.session, table.id, viewer, new)
                # The menu that opened it is spent, unless it has become the table.
                if new and table.post.menu == new.message_id:
                    await outbox.forget_sent(tx.session, new.chat_id, new.message_id)
                elif new and not old and table.post.menu and viewer == menus_reader:
                    await tx.spend(new.chat_id, table.post.menu)
                if old and old.chat_id == _chat_of(table, viewer):
                    await tx.delete_message(old.chat_id, old.message_id)

        await insist(self._clock, write)


def _chat_of(table: Table, viewer: int) -> int:
    """A person's private chat has their own id."""
    return table.home.chat_id if viewer == EVERYONE else viewer
