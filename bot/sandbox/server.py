"""The HTTP side of the stand-in. Point `BOT_API_URL` at `Sandbox.url`."""

import asyncio
from collections import Counter
from email.utils import formatdate
from typing import Any, Self

import msgspec
from aiohttp import web

from bot.runtime.clock import Clock
from bot.sandbox.errors import ApiError
from bot.sandbox.faults import Fault
from bot.sandbox.markup import Json
from bot.sandbox.methods import Methods, Upload, decode_parameters
from bot.sandbox.world import BOT, World

HOST = "127.0.0.1"
TOKEN = f"{BOT.id}:this-token-works-only-in-the-sandbox"

_NO_FAULT = Fault()


class Sandbox:
    def __init__(
        self, clock: Clock, *, port: int = 0, latency: float = 0, calls_per_second: int = 30
    ) -> None:
        self.world = World(clock)
        self.token = TOKEN
        self.calls: Counter[str] = Counter()
        # This counts the refusals that the bot has earned, and no injected ones.
        self.refusals: Counter[str] = Counter()
        self.app = web.Application(client_max_size=10 * 2**20)
        self.app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self._port = port
        self._latency = latency
        self._late: set[asyncio.Task[Any]] = set()
        self._methods = Methods(self.world, calls_per_second)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self._runner.addresses[0][1]}"

    @property
    def flood_refusals(self) -> int:
        return sum(count for text, count in self.refusals.items() if text.startswith("Too Many"))

    @property
    def slow_mode_refusals(self) -> int:
        return sum(chat.slow_mode_refusals for chat in self.world.chats.values())

    async def __aenter__(self) -> Self:
        self._runner = web.AppRunner(
            self.app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, self._port, backlog=1024).start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.world.updates.set_webhook("", None)
        await self._runner.cleanup()
        for call in self._late:
            call.cancel()
        await asyncio.gather(*self._late, return_exceptions=True)

    async def _serve(self, request: web.Request) -> web.Response:
        form = await _read_form(request)
        faults = self.world.faults
        method = request.match_info["method"]
        fault = _NO_FAULT
        if faults.offline:
            return _hang_up(request)
        await self._pause(self._latency / 2)
        self.calls[method] += 1
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            parameters = decode_parameters(form)
            chat_id = parameters.get("chat_id") or self.world.inline.chat_id_in(parameters)
            fault = faults.strike(method, chat_id) or _NO_FAULT
            if fault.page:
                return web.Response(status=fault.page[0], text=fault.page[1])
            if fault.error:
                await self._pause(fault.delay)
                status, body = fault.error.status, fault.error.to_json()
            else:
                result = await self._carry_out(method, parameters, fault.delay)
                status, body = 200, {"ok": True, "result": result}
        except ApiError as error:
            self.refusals[error.description] += 1
            status, body = error.status, error.to_json()
        await self._pause(self._latency / 2)
        if fault.lose_reply or faults.offline:
            return _hang_up(request)
        content = msgspec.json.encode(body)
        date = {"Date": formatdate(self.world.clock.now(), usegmt=True)}
        return web.Response(
            body=content, status=status, content_type="application/json", headers=date
        )

    async def _carry_out(self, method: str, parameters: Json, delay: float) -> Any:
        async def call() -> Any:
            await self._pause(delay)
            return await self._methods.call(method, parameters)

        if not delay:
            return await call()
        late = asyncio.create_task(call())
        self._late.add(late)
        # The task goes on even if the bot hangs up, which cancels this handler.
        await asyncio.wait([late])
        self._late.remove(late)
        return late.result()

    async def _pause(self, seconds: float) -> None:
        if seconds:
            await self.world.clock.sleep(seconds)


async def _read_form(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    form: Json = dict(request.query)
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file:
                form[name] = Upload(value.filename, value.file.read())
        else:
            form[name] = value
    return form


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()
