"""Serving HTTP on an address that the operator chose, within limits that no caller can stretch."""

import asyncio
import logging
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from math import inf
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.runtime import console
from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.settings import Address

logger = logging.getLogger(__name__)

# The doctor tells a running bot from another program by this `Server` header.
SERVER = "Koloda"
DRAIN_SECONDS = 0.5
# After a restart, every open page comes back at once.
BACKLOG = 2048
MAX_CONNECTIONS = 10_000
MAX_STRANGERS = 1000
STRANGER_SECONDS = 10
# This is longer than a proxy keeps a connection for reuse, so that the proxy hangs up first.
KEEP_ALIVE_SECONDS = 130
REQUEST_BURST, REQUESTS_PER_SECOND = 200, 50
BYTE_BURST, BYTES_PER_SECOND = 64 * 1024, 16 * 1024

# The buffer is small, so that no connection has the event loop to itself for long.
_BUFFER = bytearray(16 * 1024)


def connection_limit() -> int:
    """Raise the limit on open files as far as needed, and return the half that sockets may use."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            wanted = min(wanted, hard) if hard >= 0 else wanted
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    return min(MAX_CONNECTIONS, soft // 2) if soft >= 0 else MAX_CONNECTIONS


class Connection(asyncio.BufferedProtocol):
    """A connection that is dropped if it sends too little or too much.

    It counts as a stranger's until a handler vouches for it, and again between requests.
    """

    transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, acceptor: "_Acceptor") -> None:
        self._http = http
        self._acceptor = acceptor
        self._bytes_paid_until = self._next_request_at = -inf
        self._is_metered = True

    @staticmethod
    def of(request: web.Request) -> "Connection":
        connection = request.transport.get_protocol() if request.transport else None
        if not isinstance(connection, Connection):
            # The caller has hung up.
            raise web.HTTPBadRequest
        return connection

    def vouch(self, *, metered: bool = True) -> None:
        """Stop treating the caller as a stranger. Unless `metered`, lift its rate limits too."""
        self._acceptor.cancel_drop(self)
        self._is_metered = metered

    async def throttle(self) -> None:
        """Wait, if the connection is past its share of requests."""
        now = self._acceptor.clock.steady()
        self._next_request_at = max(
            self._next_request_at, now - REQUEST_BURST / REQUESTS_PER_SECOND
        )
        if self._is_metered:
            self._next_request_at += 1 / REQUESTS_PER_SECOND
        if self._next_request_at > now:
            await self._acceptor.clock.sleep(self._next_request_at - now)

    def expect_next_request(self) -> None:
        self._bytes_paid_until = 0
        self._acceptor.drop_after(self, KEEP_ALIVE_SECONDS)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._acceptor.open.add(self)
        self._acceptor.drop_after(self, STRANGER_SECONDS)
        self._http.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        now = self._acceptor.clock.steady()
        self._bytes_paid_until = max(self._bytes_paid_until, now) + nbytes / BYTES_PER_SECOND
        if self._is_metered and self._bytes_paid_until - now > BYTE_BURST / BYTES_PER_SECOND:
            self.transport.abort()
        else:
            self._http.data_received(bytes(_BUFFER[:nbytes]))

    def connection_lost(self, error: Exception | None) -> None:
        self._acceptor.open.discard(self)
        self._acceptor.cancel_drop(self)
        self._http.connection_lost(error)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


class _Acceptor:
    """The open connections of one server, with a timer that drops each stranger."""

    def __init__(self, clock: Clock, max_connections: int) -> None:
        self.clock = clock
        self.open: set[Connection] = set()
        self._max_connections = max_connections
        self._strangers: dict[Connection, asyncio.Handle] = {}

    def drop_after(self, connection: Connection, seconds: float) -> None:
        self.cancel_drop(connection)
        if connection in self.open:
            self._strangers[connection] = self.clock.call_later(seconds, connection.transport.abort)

    def cancel_drop(self, connection: Connection) -> None:
        if timer := self._strangers.pop(connection, None):
            timer.cancel()

    async def accept(self, listener: socket.socket, server: web.Server) -> None:
        """Accept one connection at a time.

        asyncio's own server takes all that are waiting, and runs out of files.
        """
        loop = asyncio.get_running_loop()
        while True:
            try:
                client, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(lambda: Connection(server(), self), client)
            except ConnectionError:
                continue
            except OSError as error:
                logger.warning("Cannot take a connection: %s", error.strerror)
                await self.clock.sleep(1)
            is_crowded = (
                len(self.open) > self._max_connections or len(self._strangers) > MAX_STRANGERS
            )
            # The oldest stranger makes way, since a real caller says who it is at once.
            if self._strangers and is_crowded:
                oldest = next(iter(self._strangers))
                self.cancel_drop(oldest)
                oldest.transport.abort()


@contextmanager
def bound(address: Address, setting: str) -> Iterator[list[socket.socket]]:
    """Yield a listening socket for each address family. An error names `setting`."""
    with ExitStack() as stack:
        try:
            found = socket.getaddrinfo(*address, type=socket.SOCK_STREAM)
            listeners = [
                stack.enter_context(socket.create_server(place, family=family, backlog=BACKLOG))
                for family, place in {each[0]: each[4] for each in found}.items()
                if family == socket.AF_INET or socket.has_dualstack_ipv6()
            ]
            if not listeners:
                raise OSError(0, console.text("cause-no-ipv6"))
        except (OSError, UnicodeError) as error:
            cause = (
                console.cause(error)
                if isinstance(error, OSError)
                else console.text("cause-no-host")
            )
            cause = cause.partition(" (while")[0]
            where = f"{address[0]}:{address[1]}"
            raise Fatal(
                console.text("cannot-listen", address=where, cause=cause, name=setting)
            ) from None
        yield listeners


@asynccontextmanager
async def listening(
    application: web.Application, address: Address, setting: str, clock: Clock, max_connections: int
) -> AsyncIterator[None]:
    """Serve the application for as long as the context lasts."""
    application.middlewares.append(_pace_requests)
    application.on_response_prepare.append(_add_server_header)
    runner = web.AppRunner(
        application, access_log=None, shutdown_timeout=DRAIN_SECONDS, auto_decompress=False
    )
    with bound(address, setting) as listeners:
        await runner.setup()
        assert runner.server is not None
        acceptor = _Acceptor(clock, max_connections)
        for listener in listeners:
            listener.setblocking(False)
        tasks = [asyncio.create_task(acceptor.accept(each, runner.server)) for each in listeners]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await runner.cleanup()


@web.middleware
async def _pace_requests(request: web.Request, handler: Handler) -> web.StreamResponse:
    connection = Connection.of(request)
    try:
        await connection.throttle()
        return await handler(request)
    finally:
        connection.expect_next_request()


async def _add_server_header(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = SERVER
