"""A visitor plays through the demo's page in Chromium."""

import asyncio
import re
import shutil

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from tests.harness.process import COMMAND, environment

PATIENCE_MS = 60_000


@pytest.fixture
async def demo(tmp_path):
    process = await asyncio.create_subprocess_exec(
        COMMAND,
        "demo",
        "--port",
        "0",
        env=environment(),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    yield re.search(r"http://127\.0\.0\.1:\d+/", (await process.stdout.readline()).decode())[0]
    process.terminate()
    await process.communicate()
    assert (process.returncode, list(tmp_path.iterdir())) == (0, [])


@pytest.fixture
async def page(lacking):
    browser_path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not browser_path:
        lacking("Chromium is not installed")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=browser_path)
        tab = await browser.new_page(viewport={"width": 360, "height": 740}, locale="en-GB")
        tab.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        yield tab
        await browser.close()


async def test_a_visitor_plays_hundred_at_phone_width_from_the_keyboard(page, demo):
    requested, errors = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    group, private = page.locator("#group"), page.locator("#private")

    async def activate(scope, name):
        await scope.get_by_role("button", name=name).last.press("Enter")

    await page.goto(demo)
    await group.get_by_role("textbox").fill("<img src=x onerror=alert(1)>")
    await page.keyboard.press("Enter")
    await expect(group.locator(".mine .text")).to_have_text("<img src=x onerror=alert(1)>")
    await activate(group, "Hundred")
    await activate(group, "Join")
    await expect(private.get_by_role("button", name="Start")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(private).to_contain_text("You’re in")
    await activate(page.locator("nav"), "Group")
    for count in (1, 2):
        await activate(group, "Add computer")
        await expect(page.get_by_role("status")).to_have_text(f"Computers at the table: {count}")
    await activate(group, "Start")
    await activate(group, "My hand")
    await expect(page.get_by_role("dialog")).to_contain_text("Your cards")
    await page.keyboard.press("Escape")
    assert (
        await group.locator("img").evaluate(
            "image => image.decode().then(() => image.naturalWidth)"
        )
        == 900
    )

    await activate(page.locator("nav"), "Private chat")
    legal, result = private.locator(".success"), private.get_by_text("final standings")
    while True:
        await expect(legal.first.or_(result)).to_be_visible()
        if await result.count():
            break
        heading = (await private.locator(".text").last.inner_text()).partition("\n")[0]
        await legal.last.press("Enter")
        await expect(private.locator(".text").last).not_to_contain_text(
            re.compile(re.escape(heading) + "\n")
        )

    await page.get_by_role("combobox", name="Language").select_option("ru")
    await page.locator("#player").select_option(label="Борис")
    await activate(page.locator("nav"), "Группа")
    await expect(group).to_contain_text("Сыграем в карты")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    assert (errors, [url for url in requested if not url.startswith(demo)]) == ([], [])


async def test_the_demo_turns_away_other_sites_and_nonsense(demo):
    async with aiohttp.ClientSession() as session:
        for headers, status in (
            ({"Origin": "http://other.test"}, 403),
            ({"Host": "other.test"}, 403),
            ({}, 400),
        ):
            async with session.post(f"{demo}demo/say", data="{}", headers=headers) as response:
                assert response.status == status
