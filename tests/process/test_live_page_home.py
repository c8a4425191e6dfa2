"""Starting from home on the live table's page, by touch and by keyboard."""

import pytest
from playwright.async_api import expect

from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


@pytest.mark.long
async def test_a_whole_evening_from_home_to_the_rematch(site, evening, browser):
    ann = await evening.guest("Ann", known=False)
    client = await WebClient.launch(browser, site.app_url(ann), reduced_motion="reduce")
    await client.tap(".way >> text=Play with friends")
    await client.tap("#panel .tile >> text=Mau-Mau")
    await expect(client.find("[data-verb=arrive]")).to_be_visible()
    assert len(await client.heard("web_app_request_write_access")) == 1
    await client.hear("write_access_requested", {"status": "cancelled"})
    await client.tab.wait_for_function("heard.some((each) => each.eventData.path_full)")
    (link,) = await client.heard("web_app_open_tg_link")
    await ann.follow("https://t.me" + link["path_full"])
    await client.tap("[data-name=invite]")
    assert (await client.heard("web_app_open_tg_link"))[1]["path_full"].startswith("/share/url?")
    await client.tap("[data-name=options]")
    await client.tap(".pill >> text=1 round")
    await expect(client.find(".pill[aria-pressed=true]").first).to_have_text("1 round")
    await client.hear("back_button_pressed", {})
    await client.tap("[data-verb=start]")
    evening.is_racing = True
    while (await ann.private.stored()).is_open:
        if await client.find("[data-move]").count():
            await client.move()
        await evening.wait(1.4)
    await expect(client.find("#sheet.final")).to_contain_text("Ann")
    await client.tap("[data-verb=rematch]")
    await expect(client.find("[data-verb=start]")).to_be_visible()
    await client.tap("#go-home")
    await expect(client.find("#home")).to_contain_text("Against computers")
    assert client.errors == []


async def test_the_keyboard_reaches_home_the_panel_and_the_sound(site, evening, browser):
    client = await WebClient.launch(browser, site.app_url(await evening.guest()))
    keys = client.tab.keyboard
    await client.find(".way").last.press("Enter")
    for key in ("Tab", "Tab", "Enter"):
        await keys.press(key)
    await client.find("[data-verb=start]").press("Enter")
    await client.find("[data-card]").first.wait_for()
    await client.find("#show-menu").press("Enter")
    for key in ("Shift+Tab", "Space"):
        await keys.press(key)
    await expect(client.find("[role=switch]:focus")).to_have_attribute("aria-checked", "false")
    await keys.press("Escape")
    await expect(client.find("#show-menu")).to_be_focused()
    await client.tab.reload()
    await client.find("[data-card], .tile").first.wait_for()
    await client.find("#show-menu").dispatch_event("click")
    await expect(client.find("[role=switch]")).to_have_attribute("aria-checked", "false")
