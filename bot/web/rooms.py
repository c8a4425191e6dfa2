"""Keeping every open page in step with the newest table in its chat."""

import asyncio
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

import msgspec

from bot.links import Link, Links
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.storage.screens import EVERYONE
from bot.tables.deliveries import wait_of
from bot.tables.feed import Changes
from bot.tables.model import Table
from bot.tables.store import Store
from bot.web.frames import Frames
from bot.web.protocol import Frame
from bot.web.viewer import CONFIRM_SECONDS, Viewer

logger = logging.getLogger(__name__)

Place = tuple[int, int]  # a chat, and a topic


@dataclass(eq=False, slots=True)
class Room:
    place: Place
    viewers: list[Viewer] = field(default_factory=list)
    table: Table | None = None
    link: str = ""

    def send_away(self) -> None:
        """Each page comes back by itself, and finds out afresh what to show."""
        for viewer in self.viewers:
            viewer.transport.abort()


class Rooms:
    def __init__(self, store: Store, links: Links) -> None:
        self._store = store
        self._links = links
        self._by_place: dict[Place, Room] = {}
        self._by_table: dict[int, Room] = {}
        self._changed: dict[Room, None] = {}
        self._doubtful: set[Room] = set()
        self._wake = asyncio.Event()

    def __iter__(self) -> Iterator[Room]:
        return iter(self._by_place.values())

    async def enter(self, viewer: Viewer, link: Link) -> Room:
        linked = await self._store.peek(link.table_id)
        place = (linked.chat_id if linked else link.chat_id, link.topic)
        room = self._by_place.setdefault(place, Room(place))
        room.viewers.append(viewer)
        try:
            if room.table is None:
                await self._read(room, link.table_id)
        except BaseException:
            self.leave(viewer, room)
            raise
        self._touch(room)
        return room

    def leave(self, viewer: Viewer, room: Room) -> None:
        room.viewers.remove(viewer)
        if not room.viewers:
            del self._by_place[room.place]
            self._unlist(room)

    async def run(self) -> None:
        # A new table may be in any chat, so every one is worth reading while a page is open.
        self._store.feed.subscribe(self._on_commit, lambda _: bool(self._by_place))
        while True:
            await self._wake.wait()
            self._wake.clear()
            while self._changed or self._doubtful:
                if self._changed:
                    del self._changed[room := next(iter(self._changed))]
                    await self._show(room)
                else:
                    await self._read_again(self._doubtful.pop())

    def _on_commit(self, changes: Changes) -> None:
        for table in changes.tables:
            self._notice(table)
        for table_id in changes.dropped:
            if room := self._by_table.get(table_id):
                room.send_away()
        if changes.missed:
            self._doubtful.update(self)
            self._wake.set()

    def _notice(self, table: Table) -> None:
        room, known = self._by_place.get((table.chat_id, table.topic)), self._by_table.get(table.id)
        if known and known is not room:  # the group has become a supergroup
            known.send_away()
        if room is None or not _is_newer(table, room.table):
            return
        if room.table is None or room.table.id != table.id:
            self._unlist(room)
            self._by_table[table.id] = room
            room.link = self._links.write(Link(*room.place, table.id))
        room.table = table
        self._touch(room)

    def _unlist(self, room: Room) -> None:
        if room.table and self._by_table.get(room.table.id) is room:
            del self._by_table[room.table.id]

    def _touch(self, room: Room) -> None:
        self._changed[room] = None
        self._wake.set()

    async def _read(self, room: Room, last_known: int) -> None:
        chat_id, topic = room.place
        open_tables = await stored.open_in_chat(self._store.database, chat_id)
        if table := await self._store.peek(open_tables.get(topic, last_known)):
            self._notice(table)

    async def _read_again(self, room: Room) -> None:
        try:
            await self._read(room, room.table.id if room.table else 0)
        except Unavailable:
            room.send_away()

    async def _show(self, room: Room) -> None:
        table, link, frames = room.table, room.link, Frames(room.table)
        try:
            for viewer in list(room.viewers):
                frame = frames.of(viewer.person.id, viewer.person.language)
                await self._show_to(viewer, frame, table, link)
        except Exception:
            logger.exception("A live table could not be drawn")
            room.send_away()

    async def _show_to(self, viewer: Viewer, frame: Frame, table: Table | None, link: str) -> None:
        person = viewer.person
        is_seated = table is not None and table.seat_of(person.id) is not None
        wait = wait_of(table, person.id) if table and is_seated else None
        if table and is_seated and not wait and not table.has_hands:
            wait = wait_of(table, EVERYONE)
        frame.link, frame.turn = link, wait.since if wait else None
        if wait is None:
            viewer.confirm_by = inf
        elif viewer.wait is None or viewer.wait.since != wait.since:
            viewer.confirm_by = min(viewer.confirm_by, self._store.clock.steady() + CONFIRM_SECONDS)
        viewer.table_id, viewer.wait = table.id if table and is_seated else 0, wait
        # That a frame was sent at all could give away a move that nobody was to see.
        if (data := msgspec.json.encode(frame)) != viewer.shown:
            viewer.shown = data
            await viewer.send(data)


def _is_newer(table: Table, shown: Table | None) -> bool:
    if shown is None or shown.id == table.id:
        return shown is None or table.version > shown.version
    return table.is_open and (not shown.is_open or table.id > shown.id)
