"""Chromium, which may fetch from loopback and from nowhere else."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE_MS = 60_000
NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    # A stand-in for Telegram's web client has a public name, and frames a page on loopback.
    "--disable-features=LocalNetworkAccessChecks",
]


@pytest.fixture
async def browser(lacking):
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        lacking("Chromium is not installed: apt-get install chromium")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        expect.set_options(timeout=PATIENCE_MS)
        yield chromium
        await chromium.close()


@pytest.fixture
async def page(browser):
    tab = await browser.new_page(viewport={"width": 360, "height": 610}, locale="en-GB")
    tab.set_default_timeout(PATIENCE_MS)
    return tab
