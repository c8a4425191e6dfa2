"""One open page."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from math import inf

import msgspec
from aiohttp import WSMsgType, web

from bot.tables.model import Wait
from bot.tables.people import Person

# Under the size at which a write would begin to wait, so one reader never holds up the others.
MAX_UNREAD_BYTES = 32 * 1024
SILENT_SECONDS = 45
# A page that does not confirm its turn is not being looked at, whatever it says.
CONFIRM_SECONDS = 4


@dataclass(eq=False, slots=True)
class Viewer:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    person: Person
    visible: bool
    heard_at: float
    table_id: int = 0
    shown: bytes = b""
    wait: Wait | None = None  # theirs, as last sent
    confirm_by: float = inf
    asked_about: int = 0  # the last table to which their link did not lead

    def is_looking(self, now: float) -> bool:
        return self.visible and now < self.confirm_by

    async def send(self, message: msgspec.Struct | bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.transport.abort()
            return
        data = msgspec.json.encode(message) if isinstance(message, msgspec.Struct) else message
        with suppress(ConnectionError):
            await self.socket.send_frame(data, kind)
