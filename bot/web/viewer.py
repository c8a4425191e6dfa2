"""One open page."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from math import inf

import msgspec
from aiohttp import WSMsgType, web
from msgspec.structs import replace

from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.waiting import Wait
from bot.view import NO_TRICKS, Tricks
from bot.web.auth import Launch
from bot.web.protocol import Badge, Frame, Play, PlayEvent

# This is under the size at which a write would wait, so one reader never holds up the others.
MAX_UNREAD_BYTES = 32 * 1024
SILENT_SECONDS = 45
# A page that does not confirm its turn is not being looked at, whatever it says.
CONFIRM_SECONDS = 4


@dataclass(eq=False, slots=True)
class Viewer:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    launch: Launch
    person: Person
    visible: bool
    heard_at: float
    table: Table | None = None  # The page was last sent this.
    seat_key: tuple[int, int] | None = None  # A seated viewer's presence is stored under this key.
    serial: int = 0  # The last event that was sent had this serial.
    tricks: Tricks = NO_TRICKS
    link: str = ""
    shown: Frame | None = None
    badge: Badge | None = None
    checked_for: int | None = None  # The viewer's access was last checked for this table.
    is_member: bool = False  # The viewer is in that table's group, though not seated.
    was_seated: bool = False  # The viewer was seated at the time of that check.
    wait: Wait | None = None  # The page was last sent this wait of the viewer's.
    confirm_by: float = inf
    asked_about: int = 0  # Telegram was last asked about the viewer's membership for this table.

    def forget_table(self) -> None:
        self.table = self.seat_key = self.wait = self.checked_for = None
        self.is_member, self.confirm_by = False, inf

    def is_looking(self, now: float) -> bool:
        return self.visible and now < self.confirm_by

    async def show(self, frame: Frame, events: tuple[PlayEvent, ...] = ()) -> None:
        # That a frame was sent at all could give away a move that nobody was to see.
        if frame != self.shown or events:
            self.shown = frame
            await self.send(replace(frame, events=events) if isinstance(frame, Play) else frame)

    async def send(self, message: msgspec.Struct | bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.transport.abort()
            return
        data = msgspec.json.encode(message) if isinstance(message, msgspec.Struct) else message
        with suppress(ConnectionError):
            await self.socket.send_frame(data, kind)
