"""A page's one WebSocket, from signing in to closing, and the limits on it."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.actions.entry import Entry
from bot.actions.throttle import Throttle
from bot.background import Abort
from bot.errors import Fatal
from bot.links import Link, Links
from bot.monitoring import Monitor
from bot.settings import Settings
from bot.storage import documents
from bot.storage.database import Unavailable
from bot.tables.people import Person
from bot.tables.store import Store
from bot.tables.transaction import decode
from bot.web import acting, launch
from bot.web.presence import Presence
from bot.web.protocol import Act, Closed, Hello, Pulse, Seen, Time
from bot.web.rooms import Rooms
from bot.web.viewer import Viewer

MAX_FRAME_BYTES = 8192
MESSAGE_BURST, MESSAGES_PER_SECOND = 60, 15
SOCKETS_A_PERSON = 4
MAX_UNSIGNED = 500
SIGN_IN_SECONDS = 10
CLOSE_SECONDS = 1

_DECODER: msgspec.json.Decoder[Hello | Pulse | Seen | Act] = msgspec.json.Decoder(
    Hello | Pulse | Seen | Act
)


class _Close(Exception):
    def __init__(self, code: Closed) -> None:
        self.code = code


class Sockets:
    def __init__(
        self, store: Store, entry: Entry, monitor: Monitor, settings: Settings, abort: Abort
    ) -> None:
        self._store = store
        self._clock = store.clock
        self._entry = entry
        self._settings = settings
        self._abort = abort
        self._links = Links(settings.token)
        self._rooms = Rooms(store, self._links)
        self._presence = Presence(store, monitor, self._rooms)
        self._throttle = Throttle(MESSAGE_BURST, MESSAGES_PER_SECOND, store.clock.steady)
        self._unsigned: dict[asyncio.Transport, None] = {}
        self._of_person: dict[int, list[Viewer]] = {}

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as parts:
                parts.create_task(self._rooms.run())
                parts.create_task(self._presence.run())
        finally:
            for room in self._rooms:
                room.send_away()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        # Compression would take four times the memory.
        socket = web.WebSocketResponse(
            compress=False, max_msg_size=MAX_FRAME_BYTES, timeout=CLOSE_SECONDS
        )
        await socket.prepare(request)
        try:
            if request.transport:
                await self._attend(*await self._sign_in(socket, request.transport))
        except _Close as close:
            await socket.close(code=close.code, drain=False)
        except (Unavailable, TimeoutError):
            await socket.close(code=Closed.TRY_AGAIN, drain=False)
        except Fatal as error:
            self._abort(error)
        return socket

    async def _sign_in(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> tuple[Viewer, Link]:
        # The oldest makes way: a real page signs in at once, so idlers cannot keep it out.
        if len(self._unsigned) >= MAX_UNSIGNED:
            del self._unsigned[oldest := next(iter(self._unsigned))]
            oldest.abort()
        self._unsigned[transport] = None
        try:
            async with self._clock.timeout(SIGN_IN_SECONDS):
                hello = await _receive(socket)
        finally:
            self._unsigned.pop(transport, None)
        if not isinstance(hello, Hello):
            raise _Close(Closed.MISUSE)
        token, language = self._settings.token, self._settings.language
        if not (person := launch.person_in(hello.launch, token, self._clock.now(), language)):
            raise _Close(Closed.UNKNOWN_PERSON)
        if not (link := self._links.read(hello.link)):
            raise _Close(Closed.UNKNOWN_LINK)
        self._count_message(person)
        known = decode(await documents.peek(self._store.database, "people", person.id), Person)
        return Viewer(socket, transport, known or person, hello.visible, self._clock.steady()), link

    async def _attend(self, viewer: Viewer, link: Link) -> None:
        own = self._of_person.setdefault(viewer.person.id, [])
        own.append(viewer)
        try:
            for oldest in own[:-SOCKETS_A_PERSON]:
                await oldest.socket.close(code=Closed.OPENED_ELSEWHERE, drain=False)
            await viewer.send(Time(self._clock.now()))
            room = await self._rooms.enter(viewer, link)
            try:
                while True:
                    await self._answer(viewer, await _receive(viewer.socket))
            finally:
                self._rooms.leave(viewer, room)
        finally:
            own.remove(viewer)
            if not own:
                del self._of_person[viewer.person.id]

    async def _answer(self, viewer: Viewer, message: Hello | Pulse | Seen | Act) -> None:
        self._count_message(viewer.person)
        viewer.heard_at = self._clock.steady()
        match message:
            case Act():
                await viewer.send(await acting.perform(self._entry, viewer.person, message))
            case Seen():
                self._presence.confirm(viewer, message.turn)
            case Pulse():
                viewer.visible = message.visible
                await viewer.send(Time(self._clock.now()))
            case Hello():
                raise _Close(Closed.MISUSE)

    def _count_message(self, person: Person) -> None:
        if not self._throttle.allows(person.id):
            raise _Close(Closed.MISUSE)


async def _receive(socket: web.WebSocketResponse) -> Hello | Pulse | Seen | Act:
    message = await socket.receive()
    if message.type is WSMsgType.TEXT:
        with suppress(msgspec.DecodeError, RecursionError):
            return _DECODER.decode(message.data)
    raise _Close(Closed.MISUSE)
