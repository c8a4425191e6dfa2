"""`koloda demo`: the unmodified bot on the sandbox, with a page to watch it through."""

import socket
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from bot import app
from bot.runtime import console
from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.settings import Settings
from bot.sandbox.server import HOST, Sandbox
from bot.sandbox.window import Window
from bot.wording.texts import texts_starting

USUAL_PORT = 8765
# Telegram takes only HTTPS. The demo's page swaps this for the local address, as a tunnel would.
PUBLIC_URL = "https://koloda.invalid/"


async def serve(port: int | None) -> None:
    async with AsyncExitStack() as stack:
        live_port = _free_port()
        ports = (USUAL_PORT, 0) if port is None else (port,)
        sandbox = await _start_sandbox(stack, ports, live_port)
        # The demo has its own settings and database, so nothing real is read or written.
        database = Path(
            stack.enter_context(tempfile.TemporaryDirectory(prefix="koloda-")), "demo.db"
        )
        print(console.text("demo-started", url=f"{sandbox.url}/"), flush=True)
        settings = Settings(
            sandbox.token,
            str(database),
            sandbox.url,
            listen=(HOST, live_port),
            web_url=PUBLIC_URL,
            demo_origins=(sandbox.url, sandbox.url.replace(HOST, "localhost")),
        )
        await app.serve(settings, Clock())


def page_texts() -> dict[str, dict[str, str]]:
    return texts_starting("demo-", "language-name")


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


async def _start_sandbox(stack: AsyncExitStack, ports: tuple[int, ...], live_port: int) -> Sandbox:
    """Start the sandbox on the first of `ports` that is free. Port 0 means any."""
    for port in ports:
        sandbox = Sandbox(Clock(), port=port)
        sandbox.world.main_web_app = PUBLIC_URL
        sandbox.world.inline.is_on = True
        Window(sandbox, page_texts(), f"http://{HOST}:{live_port}/")
        if 0 <= port < 2**16:
            with suppress(OSError):
                return await stack.enter_async_context(sandbox)
    raise Fatal(console.text("demo-port", port=str(ports[0])))
