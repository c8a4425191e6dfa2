"""Keeping every table's messages in step with its newest state."""

import logging
from dataclasses import dataclass, field
from functools import partial

from telegram.error import TelegramError

from bot.delivery.agenda import GROUP, JUST_PRESSED, ON_TURN, UNHURRIED, Agenda, Rank
from bot.delivery.failures import Failure, diagnose
from bot.delivery.postman import Postman
from bot.delivery.sender import Sender
from bot.delivery.setbacks import GIVE_UP, give_up, insist
from bot.monitoring import Monitor
from bot.screens import views
from bot.screens.screen import Screen
from bot.storage import screens
from bot.storage import tables as stored
from bot.storage.screens import EVERYONE, Posted
from bot.tables.desk import Desk
from bot.tables.model import Phase, Table

logger = logging.getLogger(__name__)

JUST_PRESSED_SECONDS = 1
REMEMBER_QUIET_SECONDS = 600


@dataclass(slots=True)
class _Watched:
    table: Table
    changed_at: float
    posted: dict[int, Posted] | None = None  # by viewer; read from storage on first use
    # What each message is known to show. Not knowing costs one "message is not modified".
    shown: dict[int, Screen] = field(default_factory=dict)
    behind: set[int] = field(default_factory=set)


class Painter:
    def __init__(
        self,
        desk: Desk,
        agenda: Agenda,
        sender: Sender,
        postman: Postman,
        monitor: Monitor,
        username: str,
    ) -> None:
        self._desk = desk
        self._clock = desk.clock
        self._agenda = agenda
        self._sender = sender
        self._postman = postman
        self._monitor = monitor
        self._username = username
        self._watched: dict[int, _Watched] = {}
        # Losing these in a crash only means painting again, so they are stored in batches.
        self._caught_up: dict[int, int] = {}
        self._delivered: dict[tuple[int, int], float] = {}

    def knows(self, table_id: int, version: int) -> bool:
        return table_id in self._watched and self._watched[table_id].table.version >= version

    def notice(self, table: Table) -> None:
        if self.knows(table.id, table.version):
            return
        now = self._clock.now()
        watched = self._watched.setdefault(table.id, _Watched(table, now))
        watched.table, watched.changed_at = table, now
        self._caught_up.pop(table.id, None)
        ranks = _ranks(table, now)
        watched.behind = set(ranks)
        for viewer, rank in ranks.items():
            self._schedule(table, viewer, rank)

    def drop(self, table_id: int) -> None:
        self._watched.pop(table_id, None)

    async def store_progress(self) -> None:
        caught_up, delivered = dict(self._caught_up), dict(self._delivered)
        if caught_up or delivered:
            async with self._desk.database.transaction() as session:
                await stored.mark_painted(session, caught_up)
                await screens.mark_delivered(session, delivered)
            self._caught_up = dict(self._caught_up.items() - caught_up.items())
            self._delivered = dict(self._delivered.items() - delivered.items())

    def forget_quiet_tables(self) -> None:
        cutoff = self._clock.now() - REMEMBER_QUIET_SECONDS
        self._watched = {
            table_id: watched
            for table_id, watched in self._watched.items()
            if watched.behind or (watched.table.is_open and watched.changed_at > cutoff)
        }

    def _schedule(self, table: Table, viewer: int, rank: Rank) -> None:
        chat_id = viewer or table.chat_id
        run = partial(self._catch_up, table.id, viewer, chat_id)
        self._agenda.add((chat_id, table.id, viewer), chat_id, rank, run)

    async def _catch_up(self, table_id: int, viewer: int, chat_id: int) -> bool:
        watched = self._watched.get(table_id)
        if watched and watched.posted is None:
            posted = await screens.of_table(self._desk.database, table_id)
            watched.posted = posted if watched.posted is None else watched.posted
        if watched is None or chat_id != (viewer or watched.table.chat_id):
            return False  # dropped, or moved to a supergroup
        table = watched.table
        try:
            screen = self._render(table, viewer)
        except Exception:
            logger.exception("A screen could not be drawn")
            await self._desk.set_aside(table_id)
            return False
        try:
            called = await self._paint(watched, table, viewer, screen)
        except TelegramError as error:
            if diagnose(error) in GIVE_UP:
                await give_up(self._desk, chat_id, table.topic, error)
            elif table.is_open or diagnose(error) is not Failure.MIGRATED:
                raise  # only an open table follows its group
            called = True
        if watched.table is table:
            watched.behind.discard(viewer)
            if not watched.behind:
                self._caught_up[table_id] = table.version
        return called

    def _render(self, table: Table, viewer: int) -> Screen | None:
        if viewer != EVERYONE:
            return views.for_person(table, viewer)
        screen = views.for_everyone(table, self._username)
        return screen and self._sender.as_allowed(table.chat_id, screen)

    async def _paint(
        self, watched: _Watched, table: Table, viewer: int, screen: Screen | None
    ) -> bool:
        assert watched.posted is not None
        chat_id, seat = viewer or table.chat_id, table.seat_of(viewer)
        posted = watched.posted.get(viewer)
        if screen is None:
            if posted and viewer == EVERYONE:
                await self._replace(watched, viewer, None)
            return False
        if (table.muted and not seat) or (seat and seat.person and not seat.person.reachable):
            return False
        # A supergroup voids the old message ids, and a photo cannot be edited into text.
        if posted and (posted.chat_id != chat_id or (posted.is_photo and not screen.picture)):
            posted = None
        if posted is None and table.phase is Phase.FINISHED and not seat:
            # The standings say it all, so a table that cannot be edited just goes.
            await self._replace(watched, viewer, None)
            return False

        called = True
        if posted is None or self._should_move_down(table, viewer, posted, screen):
            posted = await self._post(watched, table, viewer, screen)
        else:
            screen = screen if posted.is_photo else screen._replace(picture=None)
            if called := screen != watched.shown.get(viewer):
                await self._edit(watched, viewer, posted, screen)
        watched.shown[viewer] = screen
        if seat and _on_turn(table, viewer) and posted.delivered_at < table.since:
            posted.delivered_at = max(self._clock.now(), table.since)
            self._delivered[table.id, viewer] = posted.delivered_at
            self._monitor.handover.observe(posted.delivered_at - table.since)
        return called

    def _should_move_down(self, table: Table, viewer: int, posted: Posted, screen: Screen) -> bool:
        seat = table.seat_of(viewer)
        if seat is None:
            wanted = posted.posting < table.posting or bool(screen.picture and not posted.is_photo)
            wanted = wanted and table.phase is not Phase.FINISHED
        else:
            # A nudge is a courtesy, and costs a second call to delete the old hand.
            nudging = table.nudged and _on_turn(table, viewer) and not self._agenda.backlogged
            if not nudging and posted.posting >= seat.demanded:
                posted.posting = seat.posting
            wanted = posted.posting < seat.posting
        # It is to end up below the results that are waiting, so until they go it is edited.
        chat_id = viewer or table.chat_id
        again = partial(self._schedule, table, viewer, JUST_PRESSED if chat_id > 0 else GROUP)
        return wanted and not self._postman.postpone(chat_id, (table.id, viewer), again)

    async def _post(self, watched: _Watched, table: Table, viewer: int, screen: Screen) -> Posted:
        assert watched.posted is not None
        seat, first = table.seat_of(viewer), viewer not in watched.posted
        if seat and seat.person:
            chat_id, topic, posting = viewer, 0, seat.posting
            sound = not seat.person.silent and (first or _on_turn(table, viewer))
        else:
            chat_id, topic, posting = table.chat_id, table.topic, table.posting
            sound = first and table.phase is Phase.LOBBY
        message_id = await self._sender.send(chat_id, topic, screen, silent=not sound)
        delivered_at = 0.0 if first else watched.posted[viewer].delivered_at
        posted = Posted(chat_id, message_id, posting, int(bool(screen.picture)), delivered_at)
        await self._replace(watched, viewer, posted)
        return posted

    async def _edit(self, watched: _Watched, viewer: int, posted: Posted, screen: Screen) -> None:
        assert watched.posted is not None
        # If the call fails, it may or may not have been carried out.
        before = watched.shown.pop(viewer, None)
        try:
            await self._sender.edit(
                posted.chat_id, posted.message_id, screen, before and before.picture
            )
        except TelegramError as error:
            if diagnose(error) is Failure.MESSAGE_GONE:
                posted.chat_id = 0  # as good as in another chat: the retry posts anew
            raise

    async def _replace(self, watched: _Watched, viewer: int, new: Posted | None) -> None:
        """Store a viewer's new message, and have the old one deleted."""
        assert watched.posted is not None
        table, old = watched.table, watched.posted.pop(viewer, None)
        if new:
            watched.posted[viewer] = new

        async def write() -> None:
            async with self._desk.work() as work:
                await screens.replace(work.session, table.id, viewer, new)
                if old and old.chat_id == (viewer or table.chat_id):
                    await work.delete_message(old.chat_id, old.message_id)

        await insist(self._clock, write)


def _on_turn(table: Table, viewer: int) -> bool:
    player = None if table.turn is None else table.seats[table.turn].player
    return player is not None and player.id == viewer


def _ranks(table: Table, now: float) -> dict[int, Rank]:
    """Everyone who has a message for this table, and how soon they need it."""
    ranks = {EVERYONE: GROUP}
    if table.match and table.game.has_hands:
        on_turn = None if table.turn is None else table.seats[table.turn]
        for seat in table.seats:
            if seat.person is None:
                continue
            watching = now - seat.pressed_at < JUST_PRESSED_SECONDS or table.is_private
            if seat is on_turn and seat.player:
                ranks[seat.person.id] = ON_TURN
            else:
                ranks[seat.person.id] = JUST_PRESSED if watching or not table.is_open else UNHURRIED
    return ranks
