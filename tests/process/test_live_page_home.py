"""Starting from home on the live table's page, by touch and by keyboard."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.wording.play import games_in_order
from bot.wording.texts import texts
from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


async def heard(client, event, number=0):
    async with asyncio.timeout(60):
        while len(said := await client.heard(event)) <= number:
            await asyncio.sleep(0.03)
    return said[number]


@pytest.mark.long
async def test_a_whole_evening_from_home_to_the_rematch(site, evening, each_browser):
    ann = await evening.guest("Ann", known=False)
    client = await WebClient.launch(each_browser, site.app_url(ann), reduced_motion="reduce")
    await client.tap(".way")
    games = games_in_order(texts("en"))
    await client.tap(f"#panel .tile:nth-child({games.index('maumau') + 1})")
    await client.sees("[data-verb=arrive]")
    assert len(await client.heard("web_app_request_write_access")) == 1
    await client.hear("write_access_requested", {"status": "cancelled"})
    await client.sees("#panel .control")
    assert await client.heard("web_app_open_tg_link") == []
    await client.tap("#panel .control")
    await ann.follow("https://t.me" + (await heard(client, "web_app_open_tg_link"))["path_full"])
    await client.tap("[data-name=invite]")
    assert (await heard(client, "web_app_open_tg_link", 1))["path_full"].startswith("/share/url?")
    await client.tap("[data-name=options]")
    await client.sees("#panel .pill")
    await client.hear("back_button_pressed", {})
    await client.tap("#length .pill")
    await client.tap("[data-verb=start]")
    evening.is_racing = True
    while (await ann.private.stored()).is_open:
        await client.move()
        await evening.wait(1.4)
    assert "Ann" in await client.read("#sheet.final")
    await client.tap("[data-verb=rematch]")
    await client.sees("[data-verb=start]")
    await client.tap("#go-home")
    await client.sees("#home .record")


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


@pytest.mark.long
async def test_a_badge_leads_to_another_table_and_a_reload_stays_there(site, evening, each_browser):
    ann, bob = await evening.guest("Ann"), await evening.guest("Bob")
    first = await evening.match("durak", room=await evening.group(ann, bob))
    client = await WebClient.open(each_browser, await site.url_for(ann, first))
    await evening.lobby("war", room=await evening.group(bob, ann, title="Work"))
    await client.tap("#elsewhere")
    await client.sees("#terms .paper")
    await client.run_in_client("{ heard.length = 0 }")
    await client.hear("reload_iframe", {})
    await heard(client, "web_app_ready")
    await client.sees("#terms .paper")


@pytest.mark.long
async def test_a_result_is_not_shown_at_a_friends_table(site, evening, each_browser):
    room = await evening.match("war")
    await room.rig(piles=(("AS", "KS"), ("7C",)))
    ann, cat = room.guests[0], await evening.guest("Cat")
    client = await WebClient.open(each_browser, await site.url_for(ann, room))
    await client.tap("[data-verb=flip]")
    await client.sees("#sheet.final")
    await cat.say(cat.private, "/play durak")
    await ann.follow(await cat.invite(ann))
    await client.sees("[data-phase=lobby]")
    assert await client.count("#sheet, #show-sheet") == 0
