"""A page's one WebSocket, from signing in to closing, and the limits on it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from bot.actions.entry import Entry
from bot.actions.table import invitations
from bot.actions.throttle import Throttle
from bot.runtime.errors import Fatal
from bot.runtime.listening import Connection
from bot.storage import documents, parties
from bot.storage.database import Unavailable
from bot.tables.party import NO_CHAT
from bot.tables.people import Person
from bot.tables.table import Phase, Table
from bot.tables.transaction import decode
from bot.view.links import Links, TableLink
from bot.web import assets, auth
from bot.web.auth import Auth
from bot.web.home import Homes
from bot.web.open_pages import OpenPages
from bot.web.protocol import HOME, Act, Closed, Done, FromPage, Go, Hello, Pulse, Seen, Time
from bot.web.requests import PLAY, Requests
from bot.web.rooms import Rooms, awaits
from bot.web.viewer import Viewer
from bot.worker import Worker

MAX_FRAME_BYTES = 8192
MESSAGE_BURST, MESSAGES_PER_SECOND = 60, 15
SOCKETS_A_PERSON = 4
SIGN_IN_SECONDS = 5
# Each may cost a call to Telegram, and a disconnected page waits 5 s between tries.
SIGN_IN_BURST, SIGN_INS_PER_SECOND = 20, 0.5
CLOSE_SECONDS = 1

_DECODER: msgspec.json.Decoder[FromPage] = msgspec.json.Decoder(FromPage)


class _Destination(NamedTuple):
    """A page has asked to go here, and is allowed to."""

    asked: str
    link: TableLink | None
    table: Table | None


class _Close(Exception):
    def __init__(self, code: Closed) -> None:
        self.code = code


class Sockets:
    def __init__(
        self, worker: Worker, entry: Entry, auth: Auth, most: int, username: Callable[[], str]
    ) -> None:
        self._worker = worker
        self._store = store = worker.store
        self._clock = worker.clock
        self._requests = Requests(entry, auth, username)
        self._auth = auth
        self._sockets_left = most
        self._links = Links(worker.settings.token)
        self._rooms = Rooms(worker, self._links, auth, username)
        self._homes = Homes(worker, self._links)
        self._open_pages = OpenPages(worker, self._rooms)
        self._throttle = Throttle(MESSAGE_BURST, MESSAGES_PER_SECOND, store.clock.steady)
        self._sign_ins = Throttle(SIGN_IN_BURST, SIGN_INS_PER_SECOND, store.clock.steady)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as parts:
            for part in (self._rooms, self._homes, self._open_pages):
                parts.create_task(part.run())

    async def serve(self, request: web.Request) -> web.StreamResponse:
        # Compression would take four times the memory. Pings are answered here, to be counted.
        socket = web.WebSocketResponse(
            compress=False, autoping=False, max_msg_size=MAX_FRAME_BYTES, timeout=CLOSE_SECONDS
        )
        connection = Connection.of(request)
        await socket.prepare(request)
        try:
            await self._converse(*await self._sign_in(socket, connection))
        except _Close as close:
            await socket.close(code=close.code, drain=False)
        except (Unavailable, TimeoutError):
            await socket.close(code=Closed.TRY_AGAIN, drain=False)
        except Fatal as error:
            self._worker.abort(error)
        return socket

    async def _sign_in(
        self, socket: web.WebSocketResponse, connection: Connection
    ) -> tuple[Viewer, _Destination]:
        async with self._clock.timeout(SIGN_IN_SECONDS):
            hello = _read(await socket.receive())
        if not isinstance(hello, Hello):
            raise _Close(Closed.MISUSE)
        token, language = self._worker.settings.token, self._worker.settings.language
        if hello.version != assets.VERSION:
            # A page that names no version cannot reload itself, but can ask to be opened again.
            raise _Close(Closed.OUTDATED if hello.version else Closed.UNKNOWN_PERSON)
        if not (launch := auth.launch_in(hello.launch, token, language)):
            raise _Close(Closed.UNKNOWN_PERSON)
        if not auth.is_fresh(launch, hello.renewal, token, self._clock.now()):
            raise _Close(Closed.EXPIRED)
        # In a rush of sign-ins, those who wait for the database must not be dropped as strangers.
        connection.vouch()
        person = launch.person
        destination = await self._destination(person, hello.link)
        known = decode(await documents.peek(self._store.database, "people", person.id), Person)
        if self._sockets_left <= 0:
            raise _Close(Closed.FULL)
        now = self._clock.steady()
        return Viewer(
            socket, connection.transport, launch, known or person, hello.visible, now
        ), destination

    async def _destination(self, person: Person, asked: str) -> _Destination:
        link = self._links.read(asked)
        if not (link or asked in ("", HOME) or invitations.is_code(asked)):
            raise _Close(Closed.UNKNOWN_LINK)
        if not self._sign_ins.allows(person.id):
            raise _Close(Closed.MISUSE)
        table = await self._store.peek(link.table_id) if link else None
        chat_id = table.home.chat_id if table else link.chat_id if link else NO_CHAT
        if not (is_served := await self._auth.serves(chat_id, person.id)):
            raise _Close(Closed.UNCONFIRMED if is_served is None else Closed.NOT_SERVED)
        return _Destination(asked, link, table)

    async def _go(self, viewer: Viewer, destination: _Destination) -> None:
        asked, link, table = destination
        if not link and asked != HOME:
            done = await self._requests.accept(viewer, asked) if asked else None
            table = await (self._joined_by(viewer, asked) if asked else self._awaiting(viewer))
            if done:
                await viewer.send(done)
        await self._put(viewer, link, table)

    async def _joined_by(self, viewer: Viewer, code: str) -> Table | None:
        table_id = await parties.table_of(self._store.database, code)
        table = await self._store.peek(table_id) if table_id else None
        return table if table and table.party.member(viewer.person.id) else None

    async def _awaiting(self, viewer: Viewer) -> Table | None:
        """Return the table that is waiting for this person, if just one is."""
        own = await self._homes.tables_of(viewer.person.id)
        waiting = [table for table in own if awaits(table, viewer.person.id)]
        return waiting[0] if len(waiting) == 1 else None

    async def _put(self, viewer: Viewer, link: TableLink | None, table: Table | None) -> None:
        if table or link:
            self._homes.leave(viewer)
            await self._rooms.enter(viewer, link, table)
        else:
            self._rooms.leave(viewer)
            self._homes.enter(viewer)

    async def _converse(self, viewer: Viewer, destination: _Destination) -> None:
        own = self._rooms.of_person.setdefault(viewer.person.id, [])
        own.append(viewer)
        self._sockets_left -= 1
        try:
            for oldest in own[:-SOCKETS_A_PERSON]:
                await oldest.socket.close(code=Closed.OPENED_ELSEWHERE, drain=False)
            await viewer.send(self._time(viewer))
            await self._go(viewer, destination)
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
            self._homes.leave(viewer)
            self._sockets_left += 1
            own.remove(viewer)
            if not own:
                del self._rooms.of_person[viewer.person.id]

    async def _answer(self, viewer: Viewer, message: FromPage) -> None:
        viewer.heard_at = self._clock.steady()
        match message:
            case Act():
                await self._act(viewer, message)
            case Go():
                await self._go(viewer, await self._destination(viewer.person, message.link))
            case Seen():
                self._open_pages.confirm(viewer, message.turn)
            case Pulse():
                is_back, viewer.visible = message.visible and not viewer.visible, message.visible
                await viewer.send(self._time(viewer))
                if is_back:
                    await self._rooms.follow(viewer)
            case Hello():
                raise _Close(Closed.MISUSE)

    def _time(self, viewer: Viewer) -> Time:
        now = self._clock.now()
        return Time(now, auth.renewal(viewer.launch, self._worker.settings.token, now))

    async def _act(self, viewer: Viewer, act: Act) -> None:
        verb, _, game = act.data.partition(":")
        # Play the computer goes on with an unfinished match, and Play with friends never does.
        if verb == PLAY and (unfinished := await self._alone_at(viewer, game, in_lobby=False)):
            await self._put(viewer, None, unfinished)
            await viewer.send(Done(act.id, ""))
            return
        done, game = await self._requests.perform(viewer, act)
        if game and (lobby := await self._alone_at(viewer, game, in_lobby=True)):
            await self._put(viewer, None, lobby)
            done = self._requests.at_new_table(viewer, act, done, lobby)
        await viewer.send(done)

    async def _alone_at(self, viewer: Viewer, game: str, *, in_lobby: bool) -> Table | None:
        for table in await self._homes.tables_of(viewer.person.id):
            is_in_phase = (table.phase is Phase.LOBBY) == in_lobby
            if table.is_alone and table.game.name == game and is_in_phase:
                return table
        return None


def _read(message: WSMessage) -> FromPage:
    if message.type is WSMsgType.TEXT:
        with suppress(msgspec.DecodeError, RecursionError):
            return _DECODER.decode(message.data)
    raise _Close(Closed.MISUSE)
