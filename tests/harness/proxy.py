"""A proxy that leads to the sandbox, whatever it is asked for."""

import asyncio
import struct
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def proxy_to(sandbox, scheme):
    """Yield its address, and the set of ports that it has been asked for."""
    greet, asked_for = {"http": _greet_http, "socks5": _greet_socks5}[scheme], set()

    async def tunnel(reader, writer):
        asked_for.add(await greet(reader, writer))
        far = await asyncio.open_connection("127.0.0.1", int(sandbox.url.rpartition(":")[2]))
        await asyncio.gather(_pipe(reader, far[1]), _pipe(far[0], writer))

    async with await asyncio.start_server(tunnel, "127.0.0.1") as proxy:
        yield f"{scheme}://127.0.0.1:{proxy.sockets[0].getsockname()[1]}", asked_for


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def _greet_http(reader, writer):
    request_line = (await reader.readuntil(b"\r\n\r\n")).split()
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return int(request_line[1].rpartition(b":")[2])


async def _greet_socks5(reader, writer):
    await reader.readexactly((await reader.readexactly(2))[1])
    writer.write(b"\x05\x00")
    (port,) = struct.unpack(">8xH", await reader.readexactly(10))
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return port
