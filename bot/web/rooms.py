"""Keeping every open page in step with its table, and with the rematches that follow it."""

import asyncio
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

import msgspec

from bot.background import Background
from bot.links import Link, Links
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.storage.screens import EVERYONE
from bot.tables.deliveries import wait_of
from bot.tables.feed import Changes
from bot.tables.model import Table
from bot.tables.store import Store
from bot.web.door import Door
from bot.web.frames import Frames
from bot.web.protocol import Frame
from bot.web.viewer import CONFIRM_SECONDS, Viewer

logger = logging.getLogger(__name__)

Place = tuple[int, int]  # a chat, and a topic


@dataclass(eq=False, slots=True)
class Room:
    """Those who are looking at one evening."""

    evening: int
    place: Place
    table: Table | None
    viewers: list[Viewer] = field(default_factory=list)

    def send_away(self) -> None:
        """Each page comes back by itself, and finds out afresh what to show."""
        for viewer in self.viewers:
            viewer.transport.abort()


class Rooms:
    def __init__(self, store: Store, links: Links, door: Door, background: Background) -> None:
        self._store = store
        self._links = links
        self._door = door
        self._background = background
        self._by_evening: dict[int, Room] = {}
        self._by_place: dict[Place, set[Room]] = {}
        self._of_viewer: dict[Viewer, Room] = {}
        self._changed: dict[Room, None] = {}
        self._wake = asyncio.Event()

    def __iter__(self) -> Iterator[Room]:
        return iter(self._by_evening.values())

    async def enter(self, viewer: Viewer, link: Link, linked: Table | None) -> None:
        """At the link's own table or its latest rematch, or else at a later one if they may."""
        place = (linked.chat_id if linked else link.chat_id, link.topic)
        room = self._put(viewer, linked.evening_id if linked else link.table_id, place)
        if room.table is None:
            await self._read(room, link.table_id)
        await self._move_on(viewer, room)
        self._touch(self._of_viewer[viewer])

    def leave(self, viewer: Viewer) -> None:
        if room := self._of_viewer.pop(viewer, None):
            room.viewers.remove(viewer)
            if not room.viewers:
                del self._by_evening[room.evening]
                self._by_place[room.place].remove(room)
                if not self._by_place[room.place]:
                    del self._by_place[room.place]

    async def run(self) -> None:
        # A new table may be in any chat, so every one is worth reading while a page is open.
        self._store.feed.subscribe(self._on_commit, lambda _: bool(self._by_place))
        while True:
            await self._wake.wait()
            self._wake.clear()
            while self._changed:
                del self._changed[room := next(iter(self._changed))]
                await self._show(room)

    def _put(self, viewer: Viewer, evening: int, place: Place) -> Room:
        self.leave(viewer)
        room = self._by_evening.setdefault(evening, Room(evening, place, None))
        self._by_place.setdefault(room.place, set()).add(room)
        self._of_viewer[viewer] = room
        room.viewers.append(viewer)
        return room

    def _on_commit(self, changes: Changes) -> None:
        for table in changes.tables:
            self._notice(table)
            for room in self._by_place.get((table.chat_id, table.topic), ()):
                if room.evening != table.evening_id and table.is_open:
                    self._background.spawn(self._catch_up(room))
        for room in self if changes.dropped or changes.missed else ():
            if changes.missed:
                self._background.spawn(self._catch_up(room))
            elif room.table and room.table.id in changes.dropped:
                room.send_away()

    def _notice(self, table: Table) -> None:
        room = self._by_evening.get(table.evening_id)
        if room and room.place != (table.chat_id, table.topic) and table.is_open:
            room.send_away()  # the group has become a supergroup
        elif room and _is_newer(table, room.table):
            room.table = table
            self._touch(room)

    def _touch(self, room: Room) -> None:
        self._changed[room] = None
        self._wake.set()

    async def _read(self, room: Room, table_id: int | None) -> None:
        while table_id and (table := await self._store.peek(table_id)):
            table.evening = room.evening  # an older release's rematch does not say so itself
            self._notice(table)
            table_id = table.rematch_id

    async def _catch_up(self, room: Room) -> None:
        try:
            await self._read(room, room.table.id if room.table else None)
            for viewer in list(room.viewers):
                await self._move_on(viewer, room)
        except Unavailable:
            room.send_away()

    async def _move_on(self, viewer: Viewer, room: Room) -> None:
        if room.table and room.table.is_open:
            return
        chat_id, topic = room.place
        table_id = (await stored.open_in_chat(self._store.database, chat_id)).get(topic)
        table = await self._store.peek(table_id) if table_id else None
        if table is None or table.evening_id == room.evening:
            return
        # Telegram is asked once a table, however often it changes.
        if viewer.asked_about == table.id and not table.seat_of(viewer.person.id):
            return
        viewer.asked_about = table.id
        if await self._door.leads_on(viewer.person.id, table) and viewer in room.viewers:
            self._touch(later := self._put(viewer, table.evening_id, room.place))
            await self._read(later, table.id)

    async def _show(self, room: Room) -> None:
        table, frames = room.table, Frames(room.table)
        link = self._links.write(Link(*room.place, table.id)) if table else ""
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
