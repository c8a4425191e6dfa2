"""The real `koloda` command in a process of its own."""

import asyncio
import os
import re
import sys
import tempfile
import time
from pathlib import Path

import aiohttp

from tests.harness.ports import DEAD_URL

ROOT = Path(__file__).parents[2]
# CI points this at the command installed from the wheel.
COMMAND = os.environ.get("KOLODA_COMMAND") or str(Path(sys.executable).with_name("koloda"))


def environment(**settings):
    """No setting of the developer's own gets through, so no test can reach the real Telegram."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("BOT_")}
    settings = {"api_url": DEAD_URL, **settings}
    return clean | {f"BOT_{name.upper()}": str(value) for name, value in settings.items()}


async def eventually(condition, within=60):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + within
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.01)
    return result


class Koloda:
    def __init__(self, sandbox, database, *, command=(COMMAND,), **settings):
        self.settings = {
            "token": sandbox.token,
            "api_url": sandbox.url,
            "database": database,
            **settings,
        }
        self._command = command
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        self.process = None

    @property
    def log(self):
        return self._log.read_text()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.kill()
        self._folder.cleanup()

    async def start(self):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command,
                env=environment(**self.settings),
                cwd=self._folder.name,
                stdout=log,
                stderr=log,
            )

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def terminate(self):
        self.process.terminate()
        return await self.process.wait()

    async def metric(self, name):
        url = f"http://{self.settings['metrics_listen']}/metrics"
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            return float(re.search(rf"^{name} (\S+)", await response.text(), re.M)[1])
