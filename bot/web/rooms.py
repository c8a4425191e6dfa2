"""Keeping every open page in step with its table, and with the party's tables that follow it."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf

from bot.actions.context import who_at
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.tables.feed import Changes
from bot.tables.receipts import wait_of
from bot.tables.store import Store
from bot.tables.table import Phase, Table
from bot.view import Tricks, Views
from bot.view.links import Links, TableLink, link_to
from bot.web import frames
from bot.web.auth import Auth
from bot.web.protocol import Badge
from bot.web.viewer import CONFIRM_SECONDS, Viewer
from bot.wording.texts import texts
from bot.worker import Background, Worker

logger = logging.getLogger(__name__)

ChatTopic = tuple[int, int]


@dataclass(eq=False, slots=True)
class Room:
    """A room holds the viewers who are looking at one party."""

    party_id: int
    place: ChatTopic
    table: Table | None
    viewers: list[Viewer] = field(default_factory=list)

    def disconnect(self) -> None:
        """Drop every socket. Each page reconnects by itself, and finds out afresh what to show."""
        for viewer in self.viewers:
            viewer.transport.abort()


class Rooms:
    def __init__(
        self, worker: Worker, links: Links, auth: Auth, username: Callable[[], str]
    ) -> None:
        self._username = username
        self._store = worker.store
        self._links = links
        self._auth = auth
        self._background = Background(worker)
        self._by_party: dict[int, Room] = {}
        self._by_place: dict[ChatTopic, set[Room]] = {}
        self._of_viewer: dict[Viewer, Room] = {}
        self.of_person: dict[int, list[Viewer]] = {}  # Each list has the oldest first.
        self._badged: dict[int, set[int]] = {}  # These people have a badge for each table.
        self._changed: dict[Room, None] = {}
        self._wake = asyncio.Event()

    def __iter__(self) -> Iterator[Room]:
        return iter(self._by_party.values())

    async def enter(self, viewer: Viewer, link: TableLink | None, linked: Table | None) -> None:
        """Show the latest table of the link's party, or a later one that the viewer may see."""
        link = link_to(linked) if linked else link
        assert link is not None
        place = link[:2]
        viewer.forget_table()
        room = self._put(viewer, linked.party.id if linked else link.table_id, place)
        if room.table is None:
            await self._read(room, link.table_id)
        await self._move_on(viewer, room)
        await self._check_access(viewer)

    async def show_badge(self, viewer: Viewer) -> None:
        """Point to another table that wants the viewer, since a page never leaves an open one."""
        user_id = viewer.person.id
        try:
            tables = await tables_of(self._store, user_id)
        except Unavailable:
            return  # The badge stays as it is until the next change.
        if (room := self._of_viewer.get(viewer)) is None:
            return
        others = [t for t in tables if t.party.id != room.party_id and _wants(t, user_id)]
        badge = Badge()
        # Computers can wait, and people cannot.
        if other := min(others, key=lambda table: table.is_alone, default=None):
            self._badged.setdefault(other.id, set()).add(user_id)
            badge = Badge(self._links.write(link_to(other)))
        if badge != viewer.badge:
            viewer.badge = badge
            await viewer.send(badge)

    def leave(self, viewer: Viewer) -> None:
        if room := self._of_viewer.pop(viewer, None):
            room.viewers.remove(viewer)
            if not room.viewers:
                del self._by_party[room.party_id]
                self._by_place[room.place].remove(room)
                if not self._by_place[room.place]:
                    del self._by_place[room.place]

    async def run(self) -> None:
        # A new table may be in any chat, so every one is worth reading while a page is open.
        self._store.feed.subscribe(self._on_commit, lambda _: bool(self._by_place))
        try:
            while await self._wake.wait():
                self._wake.clear()
                while self._changed:
                    del self._changed[room := next(iter(self._changed))]
                    await self._show(room)
        finally:
            for room in self:
                room.disconnect()
            await self._background.drain(0)

    def _put(self, viewer: Viewer, party_id: int, place: ChatTopic) -> Room:
        self.leave(viewer)
        room = self._by_party.setdefault(party_id, Room(party_id, place, None))
        self._by_place.setdefault(room.place, set()).add(room)
        self._of_viewer[viewer] = room
        room.viewers.append(viewer)
        return room

    def _take_to(self, viewer: Viewer, table: Table) -> None:
        room = self._put(viewer, table.party.id, (table.home.chat_id, table.home.topic))
        self._update_room(table)
        self._background.spawn(
            self._catch_up(room)
        )  # The table may have changed since it was read.
        self._background.spawn(self._check_access(viewer))

    def _call_players(self, table: Table) -> None:
        """Bring the pages of those whom a table wants, or give a badge to those at an open one."""
        for user_id in self._badged.pop(table.id, set()).union(each.id for each in table.owners):
            for viewer in self.of_person.get(user_id, ()):
                room = self._of_viewer.get(viewer)
                if room is None or room.party_id == table.party.id:
                    continue
                if _brings(table, user_id) and not (room.table and room.table.is_open):
                    self._take_to(viewer, table)
                else:
                    self._background.spawn(self.show_badge(viewer))

    def _on_commit(self, changes: Changes) -> None:
        for table in changes.tables:
            self._update_room(table)
            self._call_players(table)
            place = table.home.chat_id, table.home.topic
            for room in self._by_place.get(place, ()) if table.group else ():
                if room.party_id != table.party.id and table.is_open:
                    self._background.spawn(self._catch_up(room))
        for room in self if changes.dropped or changes.missed else ():
            if changes.missed:
                self._background.spawn(self._catch_up(room))
            elif room.table and room.table.id in changes.dropped:
                room.disconnect()

    def _update_room(self, table: Table) -> None:
        room = self._by_party.get(table.party.id)
        if room and room.place != (table.home.chat_id, table.home.topic) and table.is_open:
            room.disconnect()  # The group has become a supergroup.
        elif room and _is_newer(table, room.table):
            if room.table and room.table.id != table.id:
                for viewer in room.viewers:
                    self._background.spawn(self._check_access(viewer))
            room.table = table
            self._redraw_soon(room)

    def _redraw_soon(self, room: Room) -> None:
        self._changed[room] = None
        self._wake.set()

    async def _read(self, room: Room, table_id: int | None) -> None:
        table = await self._store.peek(table_id) if table_id else None
        if table and not table.is_latest:
            table = await self._store.peek(table.party.table_id) or table
        if table:
            self._update_room(table)

    async def _catch_up(self, room: Room) -> None:
        try:
            await self._read(room, room.table.id if room.table else None)
            for viewer in list(room.viewers):
                await self._move_on(viewer, room)
        except Unavailable:
            room.disconnect()

    async def _move_on(self, viewer: Viewer, room: Room) -> None:
        if (room.table and room.table.is_open) or room.place[0] >= 0:
            return
        user_id = viewer.person.id
        own = await stored.with_participant(self._store.database, user_id)
        there = await stored.open_in_chat(self._store.database, *room.place)
        # Where a chat has several tables, another one is no sequel to the viewer's.
        if room.table and room.table.home.shown_number:
            there = [table_id for table_id in there if table_id in own]
        for table_id in sorted(there, key=lambda table_id: table_id not in own):
            table = await self._store.peek(table_id)
            if table is None or table.party.id == room.party_id:
                continue
            # Telegram is asked once a table, however often it changes.
            is_new, viewer.asked_about = viewer.asked_about != table.id, table.id
            if table.participants().get(user_id) or (
                is_new and await self._auth.is_member(room.place[0], user_id)
            ):
                if viewer in room.viewers:
                    await self._read(self._put(viewer, table.party.id, room.place), table.id)
                    self._background.spawn(self._check_access(viewer))
                return

    async def _check_access(self, viewer: Viewer) -> None:
        """Each table is shown only once we know afresh what its viewer is to the group."""
        room, user_id = self._of_viewer.get(viewer), viewer.person.id
        if room is None:
            return
        table = room.table
        try:
            is_served = await self._auth.serves(room.place[0], user_id)
        except Unavailable:
            is_served = None
        if not is_served:
            viewer.transport.abort()  # The page reconnects, and is told why when it signs in.
            return
        viewer.was_seated = bool(table and table.participants().get(user_id))
        is_watching = table and table.is_open and not viewer.was_seated
        is_member = bool(is_watching and await self._auth.is_member(room.place[0], user_id))
        if viewer in room.viewers:  # The viewer may have been taken to another table meanwhile.
            viewer.is_member, viewer.checked_for = is_member, table.id if table else 0
            self._redraw_soon(room)
            self._background.spawn(self.show_badge(viewer))

    async def _show(self, room: Room) -> None:
        table = room.table
        views = Views(table, bare=True) if table else None
        try:
            for viewer in list(room.viewers):
                if viewer.checked_for == (table.id if table else 0):
                    await self._show_to(viewer, table, views)
        except Exception:
            logger.exception("A live table could not be drawn")
            room.disconnect()

    async def _show_to(self, viewer: Viewer, table: Table | None, views: Views | None) -> None:
        person = viewer.person
        if table is None or views is None:
            await viewer.show(frames.of_no_table(texts(person.language, bare=True)))
            return
        now = self._store.play_clock.now()
        # Telegram is asked about someone in a lobby's seat only when they call players.
        is_member = viewer.is_member or (viewer.was_seated and table.phase is Phase.LOBBY)
        who = await who_at(self._store.database, table, person.id, is_member, now)
        view = views.of(who, person.language)
        member = table.party.member(person.id)
        if viewer.was_seated and table.is_open and not (member and member.is_ready):
            # The viewer has left their seat, and may be offered one again.
            viewer.was_seated = False
            self._background.spawn(self._check_access(viewer))
        if self._of_viewer.get(viewer) is None:
            return  # The viewer went home meanwhile.
        if viewer.table is None or viewer.table.id != table.id:
            viewer.link = self._links.write(link_to(table))
            viewer.serial, viewer.tricks, viewer.wait = 0, Tricks(), None
        viewer.tricks = viewer.tricks.then(view.public)
        if events := frames.events_after(view, viewer.serial):
            viewer.serial = events[-1].serial
        wait = viewer.seat_key = None
        if view.scene.seat is not None:
            viewer.seat_key = table.id, person.id
            wait = wait_of(table, person.id)
        if wait is None:
            viewer.confirm_by = inf
        elif viewer.wait is None or viewer.wait.id != wait.id:
            viewer.confirm_by = min(viewer.confirm_by, self._store.clock.steady() + CONFIRM_SECONDS)
        viewer.table, viewer.wait = table, wait
        turn = wait.id if wait else None
        await viewer.show(
            frames.of(view, self._username(), viewer.tricks, viewer.link, turn), events
        )


async def tables_of(store: Store, user_id: int) -> list[Table]:
    """Return a person's open tables: first those that wait for them, and then the newest."""
    ids = await stored.with_participant(store.database, user_id)
    tables = [await store.peek(table_id) for table_id in reversed(ids)]
    own = [table for table in tables if table and table.participants().get(user_id)]
    return sorted(own, key=lambda table: not awaits(table, user_id))


def awaits(table: Table, user_id: int) -> bool:
    return table.phase is Phase.PLAYING and wait_of(table, user_id) is not None


def _wants(table: Table, user_id: int) -> bool:
    """Return whether a table waits for this person's move, or has a seat for them in its lobby."""
    is_gathering = table.phase is Phase.LOBBY and table.seat_of(user_id) is not None
    return is_gathering or awaits(table, user_id)


def _brings(table: Table, user_id: int) -> bool:
    """Return whether to bring a page here. With no group, nothing else leads to the next lobby."""
    return awaits(table, user_id) if table.group else _wants(table, user_id)


def _is_newer(table: Table, shown: Table | None) -> bool:
    return shown is None or (table.ordinal, table.version) > (shown.ordinal, shown.version)
