"""`koloda demo`: the unmodified bot on the sandbox, with a page to watch it through."""

import re
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import locales
from bot import app
from bot.clock import Clock
from bot.errors import Fatal
from bot.sandbox.server import Sandbox
from bot.sandbox.window import Window
from bot.settings import Settings
from bot.wording.texts import texts

USUAL_PORT = 8765


async def serve(port: int | None) -> None:
    async with AsyncExitStack() as stack:
        sandbox = await _listen(stack, (USUAL_PORT, 0) if port is None else (port,))
        # Its own settings and a database that dies with it: nothing real is read or written.
        database = Path(
            stack.enter_context(tempfile.TemporaryDirectory(prefix="koloda-")), "demo.db"
        )
        print(
            f"Koloda's demo is at {sandbox.url}/ (Ctrl-C stops it).\n"
            "To go live, get a token from @BotFather, put BOT_TOKEN=... in .env, "
            "and run `make run` or `koloda`.",
            flush=True,
        )
        await app.serve(Settings(sandbox.token, str(database), sandbox.url), Clock())


def page_texts() -> dict[str, dict[str, str]]:
    def keys(language: str) -> list[str]:
        return re.findall(
            r"^(demo-[\w-]+|language-name) =", "\n".join(locales.sources(language)), re.M
        )

    return {code: {key: texts(code).plain(key) for key in keys(code)} for code in locales.LANGUAGES}


async def _listen(stack: AsyncExitStack, ports: tuple[int, ...]) -> Sandbox:
    for port in ports:
        sandbox = Sandbox(Clock(), port=port)
        Window(sandbox, page_texts())
        try:
            return await stack.enter_async_context(sandbox)
        except (OSError, OverflowError):
            continue
    raise Fatal(
        f"Cannot listen on port {ports[0]}. Choose a free one from 1024 to 65535 with --port."
    )
