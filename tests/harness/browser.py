"""Browsers, which may fetch from loopback and from nowhere else."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.harness.webkit import webkit

PATIENCE_MS = 60_000
NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    # A stand-in for Telegram's web client has a public name, and frames a page on loopback.
    "--disable-features=LocalNetworkAccessChecks",
]


@asynccontextmanager
async def chromium(lacking):
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        lacking("Chromium is not installed: apt-get install chromium")
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        expect.set_options(timeout=PATIENCE_MS)
        yield launched
        await launched.close()


@pytest.fixture
async def browser(lacking):
    async with chromium(lacking) as launched:
        yield launched


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.long)])
async def each_browser(request, lacking, site, evening):
    """For a test that needs no more of a browser than `WebClient` gives."""
    if request.param == "chromium":
        opening = chromium(lacking)
    else:
        await evening.restart(demo_origins=(evening.sandbox.url,))
        opening = webkit(request.getfixturevalue("webkit_driver"), evening.sandbox.url)
    async with opening as launched:
        yield launched


@pytest.fixture
async def page(browser):
    tab = await browser.new_page(viewport={"width": 360, "height": 610}, locale="en-GB")
    tab.set_default_timeout(PATIENCE_MS)
    return tab
