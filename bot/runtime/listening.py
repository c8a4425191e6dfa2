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

from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.settings import Address

logger = logging.getLogger(__name__)

SERVER = "Koloda"  # by which the doctor knows a running bot from another program
DRAIN_SECONDS = 0.5
BACKLOG = 2048  # after a restart, every open page comes back at once
MAX_CONNECTIONS = 10_000
MAX_STRANGERS = 1000
STRANGER_SECONDS = 10
# Longer than a proxy keeps a connection for reuse, so that it is the one to hang up.
KEEP_ALIVE_SECONDS = 130
REQUEST_BURST, REQUESTS_PER_SECOND = 200, 50
BYTE_BURST, BYTES_PER_SECOND = 64 * 1024, 16 * 1024

_BUFFER = bytearray(16 * 1024)  # small, so that no connection has the loop to itself for long


def most_connections() -> int:
    """Half of the files that the process may open, once it has asked for as many as it needs."""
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
    """It is a stranger's, dropped if it says too little or too much, until it is vouched for."""

    transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, auth: "_Door") -> None:
        self._http = http
        self._auth = auth
        self._paid_until = self._next_turn = -inf
        self._is_metered = True

    @staticmethod
    def of(request: web.Request) -> "Connection":
        connection = request.transport and request.transport.get_protocol()
        if not isinstance(connection, Connection):
            raise web.HTTPBadRequest  # it has hung up
        return connection

    def vouch(self, *, metered: bool = True) -> None:
        self._auth.stop_timing(self)
        self._is_metered = metered

    async def take_turn(self) -> None:
        """Past its share of requests, it waits."""
        now = self._auth.clock.steady()
        self._next_turn = max(self._next_turn, now - REQUEST_BURST / REQUESTS_PER_SECOND)
        self._next_turn += self._is_metered / REQUESTS_PER_SECOND
        if self._next_turn > now:
            await self._auth.clock.sleep(self._next_turn - now)

    def await_request(self) -> None:
        self._paid_until = 0
        self._auth.time(self, KEEP_ALIVE_SECONDS)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._auth.open.add(self)
        self._auth.time(self, STRANGER_SECONDS)
        self._http.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        now = self._auth.clock.steady()
        self._paid_until = max(self._paid_until, now) + nbytes / BYTES_PER_SECOND
        if self._is_metered and self._paid_until - now > BYTE_BURST / BYTES_PER_SECOND:
            self.transport.abort()
        else:
            self._http.data_received(bytes(_BUFFER[:nbytes]))

    def connection_lost(self, error: Exception | None) -> None:
        self._auth.open.discard(self)
        self._auth.stop_timing(self)
        self._http.connection_lost(error)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


class _Door:
    def __init__(self, clock: Clock, most: int) -> None:
        self.clock = clock
        self.open: set[Connection] = set()
        self._most = most
        self._strangers: dict[Connection, asyncio.Handle] = {}

    def time(self, connection: Connection, seconds: float) -> None:
        self.stop_timing(connection)
        if connection in self.open:
            self._strangers[connection] = self.clock.call_later(seconds, connection.transport.abort)

    def stop_timing(self, connection: Connection) -> None:
        if timer := self._strangers.pop(connection, None):
            timer.cancel()

    async def accept(self, listener: socket.socket, server: web.Server) -> None:
        """One at a time: asyncio's own server takes all that wait, and runs out of files."""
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
            # The oldest stranger makes way: a real caller says who it is at once.
            if self._strangers and (
                len(self.open) > self._most or len(self._strangers) > MAX_STRANGERS
            ):
                self.stop_timing(oldest := next(iter(self._strangers)))
                oldest.transport.abort()


@contextmanager
def bound(address: Address, setting: str) -> Iterator[list[socket.socket]]:
    with ExitStack() as stack:
        try:
            found = socket.getaddrinfo(*address, type=socket.SOCK_STREAM)
            listeners = [
                stack.enter_context(socket.create_server(place, family=family, backlog=BACKLOG))
                for family, place in {each[0]: each[4] for each in found}.items()
                if family == socket.AF_INET or socket.has_dualstack_ipv6()
            ]
            if not listeners:
                raise OSError(0, "this machine has no IPv6")
        except (OSError, UnicodeError) as error:
            cause = str(getattr(error, "strerror", "no such host")).partition(" (while")[0]
            raise Fatal(
                f"Cannot listen on {address[0]}:{address[1]}: {cause}. Choose another {setting}."
            ) from None
        yield listeners


@asynccontextmanager
async def listening(
    application: web.Application, address: Address, setting: str, clock: Clock, most: int
) -> AsyncIterator[None]:
    application.middlewares.append(_time_between_requests)
    application.on_response_prepare.append(_sign)
    runner = web.AppRunner(
        application, access_log=None, shutdown_timeout=DRAIN_SECONDS, auto_decompress=False
    )
    with bound(address, setting) as listeners:
        await runner.setup()
        assert runner.server is not None
        auth = _Door(clock, most)
        for listener in listeners:
            listener.setblocking(False)
        tasks = [asyncio.create_task(auth.accept(each, runner.server)) for each in listeners]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await runner.cleanup()


@web.middleware
async def _time_between_requests(request: web.Request, handler: Handler) -> web.StreamResponse:
    connection = Connection.of(request)
    try:
        await connection.take_turn()
        return await handler(request)
    finally:
        connection.await_request()


async def _sign(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = SERVER
