"""Webhook workers on one PostgreSQL database, behind a relay on loopback."""

import itertools
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
from aiohttp import web

from bot.runtime.clock import Clock
from bot.runtime.listening import Connection, listening
from bot.telegram.incoming.webhook import SECRET_HEADER
from tests.harness.ports import free_port
from tests.harness.process import Koloda, eventually


@asynccontextmanager
async def workers(sandbox, database, count, **settings):
    relay_port, ports = free_port(), [free_port() for _ in range(count)]
    rota = itertools.cycle(ports)

    async def forward(request):
        Connection.of(request).vouch(metered=False)
        body, headers = await request.read(), {SECRET_HEADER: request.headers[SECRET_HEADER]}
        for port in itertools.islice(rota, count):
            try:
                url = f"http://127.0.0.1:{port}{request.path}"
                async with session.post(url, data=body, headers=headers) as response:
                    return web.Response(status=response.status)
            except aiohttp.ClientError:
                continue
        return web.Response(status=502)

    relay = web.Application()
    relay.router.add_post("/hook", forward)
    shared = {
        "webhook_url": f"http://127.0.0.1:{relay_port}/hook",
        "webhook_secret": "s3cret",
        **settings,
    }
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        await stack.enter_async_context(
            listening(relay, ("127.0.0.1", relay_port), "port", Clock(), 100)
        )
        started = []
        for port in ports:
            addresses = {
                "listen": f"127.0.0.1:{port}",
                "metrics_listen": f"127.0.0.1:{free_port()}",
            }
            started.append(
                await stack.enter_async_context(Koloda(sandbox, database, **addresses, **shared))
            )
        await eventually(lambda: all("is running" in worker.log for worker in started))
        yield started
