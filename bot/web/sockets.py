"""A page's one WebSocket, from signing in to closing, and the limits on it."""

import asyncio
import hashlib
from contextlib import suppress
from functools import partial

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from bot.actions import context, verbs
from bot.actions.context import Caller
from bot.actions.entry import Admission, Entry, Request, Via
from bot.actions.throttle import Throttle
from bot.errors import Fatal
from bot.links import Link, Links
from bot.listening import Connection
from bot.storage import documents
from bot.storage.database import Unavailable
from bot.tables.model import Table
from bot.tables.people import Person
from bot.tables.policy.rights import RIGHTS
from bot.tables.transaction import decode
from bot.view.toasts import in_words
from bot.web import assets, door
from bot.web.door import Door
from bot.web.protocol import Act, Closed, Done, Hello, Pulse, Seen, Time
from bot.web.rooms import Leases, Rooms
from bot.web.viewer import Viewer
from bot.wording.texts import texts
from bot.worker import Worker

MAX_FRAME_BYTES = 8192
MESSAGE_BURST, MESSAGES_PER_SECOND = 60, 15
SOCKETS_A_PERSON = 4
SIGN_IN_SECONDS = 5
# Each may cost a call to Telegram, and a page that has lost its line waits 5 s between tries.
SIGN_IN_BURST, SIGN_INS_PER_SECOND = 20, 0.5
CLOSE_SECONDS = 1

# These point to the private chat, or say what the page shows anyway.
_NEEDLESS = {
    *("dealt", "dealt-here", "hand-held", "seated", "seated-here", "computers-now"),
    *("auto-started", "auto-paused", "trick"),
}
_DECODER: msgspec.json.Decoder[Hello | Pulse | Seen | Act] = msgspec.json.Decoder(
    Hello | Pulse | Seen | Act
)


class _Close(Exception):
    def __init__(self, code: Closed) -> None:
        self.code = code


class Sockets:
    def __init__(self, worker: Worker, entry: Entry, door: Door, most: int) -> None:
        self._worker = worker
        self._store = store = worker.store
        self._clock = worker.clock
        self._entry = entry
        self._door = door
        self._room_left = most
        self._links = Links(worker.settings.token)
        self._rooms = Rooms(worker, self._links, door)
        self._leases = Leases(worker, self._rooms)
        self._throttle = Throttle(MESSAGE_BURST, MESSAGES_PER_SECOND, store.clock.steady)
        self._sign_ins = Throttle(SIGN_IN_BURST, SIGN_INS_PER_SECOND, store.clock.steady)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as parts:
            parts.create_task(self._rooms.run())
            parts.create_task(self._leases.run())

    async def serve(self, request: web.Request) -> web.StreamResponse:
        # Compression would take four times the memory. Pings are answered here, to be counted.
        socket = web.WebSocketResponse(
            compress=False, autoping=False, max_msg_size=MAX_FRAME_BYTES, timeout=CLOSE_SECONDS
        )
        connection = Connection.of(request)
        await socket.prepare(request)
        try:
            await self._attend(*await self._sign_in(socket, connection))
        except _Close as close:
            await socket.close(code=close.code, drain=False)
        except (Unavailable, TimeoutError):
            await socket.close(code=Closed.TRY_AGAIN, drain=False)
        except Fatal as error:
            self._worker.abort(error)
        return socket

    async def _sign_in(
        self, socket: web.WebSocketResponse, connection: Connection
    ) -> tuple[Viewer, Link, Table | None]:
        async with self._clock.timeout(SIGN_IN_SECONDS):
            hello = _read(await socket.receive())
        if not isinstance(hello, Hello):
            raise _Close(Closed.MISUSE)
        token, language = self._worker.settings.token, self._worker.settings.language
        if hello.version != assets.VERSION:
            # A page that names no version cannot reload itself, but can ask to be opened again.
            raise _Close(Closed.OUTDATED if hello.version else Closed.UNKNOWN_PERSON)
        if not (launch := door.launch_in(hello.launch, token, language)):
            raise _Close(Closed.UNKNOWN_PERSON)
        if not door.is_fresh(launch, hello.renewal, token, self._clock.now()):
            raise _Close(Closed.EXPIRED)
        person = launch.person
        if not (link := self._links.read(hello.link)):
            raise _Close(Closed.UNKNOWN_LINK)
        if not self._sign_ins.allows(person.id):
            raise _Close(Closed.MISUSE)
        linked = await self._store.peek(link.table_id)
        chat_id = linked.place.chat_id if linked else link.chat_id
        if not (is_served := await self._door.serves(chat_id, person.id)):
            raise _Close(Closed.UNCONFIRMED if is_served is None else Closed.NOT_SERVED)
        known = decode(await documents.peek(self._store.database, "people", person.id), Person)
        if self._room_left <= 0:
            raise _Close(Closed.FULL)
        connection.vouch()
        now = self._clock.steady()
        return (
            Viewer(socket, connection.transport, launch, known or person, hello.visible, now),
            link,
            linked,
        )

    async def _attend(self, viewer: Viewer, link: Link, linked: Table | None) -> None:
        own = self._rooms.of_person.setdefault(viewer.person.id, [])
        own.append(viewer)
        self._room_left -= 1
        try:
            for oldest in own[:-SOCKETS_A_PERSON]:
                await oldest.socket.close(code=Closed.OPENED_ELSEWHERE, drain=False)
            await viewer.send(self._time(viewer))
            await self._rooms.enter(viewer, link, linked)
            while True:
                message = await viewer.socket.receive()
                if not self._throttle.allows(viewer.person.id):
                    raise _Close(Closed.MISUSE)
                if message.type is WSMsgType.PING:
                    await viewer.send(message.data, WSMsgType.PONG)
                elif message.type is not WSMsgType.PONG:
                    await self._answer(viewer, _read(message))
        finally:
            self._rooms.leave(viewer)
            self._room_left += 1
            own.remove(viewer)
            if not own:
                del self._rooms.of_person[viewer.person.id]

    async def _answer(self, viewer: Viewer, message: Hello | Pulse | Seen | Act) -> None:
        viewer.heard_at = self._clock.steady()
        match message:
            case Act():
                await viewer.send(await self._perform(viewer, message))
            case Seen():
                self._leases.confirm(viewer, message.turn)
            case Pulse():
                is_back, viewer.visible = message.visible and not viewer.visible, message.visible
                await viewer.send(self._time(viewer))
                if is_back:
                    await self._rooms.follow(viewer)
            case Hello():
                raise _Close(Closed.MISUSE)

    def _time(self, viewer: Viewer) -> Time:
        now = self._clock.now()
        return Time(now, door.renewal(viewer.launch, self._worker.settings.token, now))

    async def _perform(self, viewer: Viewer, act: Act) -> Done:
        """Through the same entry point as a press, with their standing at the table."""
        person, table, verb = viewer.person, viewer.table, act.data.partition(":")[0]
        if self._entry.admit(person.id, Via.PRESS) is not Admission.SERVE:
            return Done(act.id, texts(person.language).plain("slow-down"))
        # Among the ids of updates, which are never negative.
        id_ = -1 - (
            int.from_bytes(hashlib.sha256(f"{person.id} {act.id}".encode()).digest()[:8]) >> 1
        )
        chat_id = table.place.chat_id if table and table.in_group else person.id
        is_member = viewer.is_member and bool(await self._door.is_member(chat_id, person.id))
        caller = Caller(person, chat_id, 0, "", admin=False, on_page=True, is_member=is_member)
        action = partial(verbs.perform, act.data if verb in RIGHTS else "")
        answer, language = await self._entry.perform(Request(caller, action, Via.PRESS, id_))
        if isinstance(answer, context.StartLink):
            answer = context.Say("join-in-group")
        is_news = answer and answer.key not in _NEEDLESS
        return Done(act.id, in_words(texts(language), answer) if answer and is_news else "")


def _read(message: WSMessage) -> Hello | Pulse | Seen | Act:
    if message.type is WSMsgType.TEXT:
        with suppress(msgspec.DecodeError, RecursionError):
            return _DECODER.decode(message.data)
    raise _Close(Closed.MISUSE)
