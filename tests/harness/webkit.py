"""WebKit, which every iPhone uses, driven over WebDriver. It may fetch from loopback only."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import pytest

from tests.harness.ports import DEAD_URL, free_port

# Every other host is behind a proxy that refuses connections.
_BROWSER = {"args": ["--automation", f"--proxy={DEAD_URL}", "--ignore-host=127.0.0.1"]}


class WebKit:
    """One window. It can frame the page in the document at `origin`."""

    def __init__(self, session, url, origin):
        self._session, self._url, self.origin = session, url, origin

    async def do(self, command, **arguments):
        async with self._session.post(f"{self._url}/{command}", json=arguments) as response:
            value = (await response.json())["value"]
        assert response.ok, value
        return value


@contextmanager
def _running(*command, **more):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **more) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def webkit_driver(lacking):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacking("WebKit is not installed: apt-get install webkit2gtk-driver xvfb")
    screen, port = ("-screen", "0", "1400x1000x24"), free_port()
    with _running("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True) as xvfb:
        # With no graphics card, compositing would take most of the time.
        own = {"DISPLAY": f":{int(xvfb.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with _running("WebKitWebDriver", f"--port={port}", env=os.environ | own):
            yield f"http://127.0.0.1:{port}"


@asynccontextmanager
async def webkit(driver, origin):
    async with aiohttp.ClientSession() as session:
        wanted, opened = {"alwaysMatch": {"webkitgtk:browserOptions": _BROWSER}}, None
        async with asyncio.timeout(60):
            while not opened:
                await asyncio.sleep(0.05)
                with suppress(aiohttp.ClientConnectorError):  # The driver is not listening yet.
                    opened = await WebKit(session, driver, "").do("session", capabilities=wanted)
        url = f"{driver}/session/{opened['sessionId']}"
        try:
            yield WebKit(session, url, origin)
        finally:
            (await session.delete(url)).release()
