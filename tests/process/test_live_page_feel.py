"""The live table in the hand: dragging, a whole evening, the keyboard, and endings."""

import pytest
from playwright.async_api import expect

from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only

# Notes each thing as it first comes into the page, with the time.
WATCH = """{
  window.sights = {};
  const look = () => { for (const [name, selector] of Object.entries(%s))
    if (document.querySelector(selector)) sights[name] ??= Date.now(); };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
}"""


async def opened(site, browser, room, seat=0, **more):
    url = await site.url_for(room.guests[seat], room)
    return await WebClient.open(browser, url, (390, 700), has_touch=True, **more)


def moves(client):
    return [each["data"].split(":")[-1] for each in client.said("act")]


async def defending(evening):
    room = await evening.match("durak", options=["preset:transfer"])
    bout = {"table": (("7C", None), ("7H", None)), "trump": "JS", "leader": 1, "defender": 0}
    await room.rig(hands=(("7D", "AC", "KS"), ("8D", "9D", "10D", "JD")), bout=2, **bout)
    return room


@pytest.mark.parametrize(
    ("card", "place", "lit", "move"),
    [
        ("KS", "[data-face='7H']", 2, "KS>7H"),
        ("AC", "[data-face='7C']", 1, "AC>7C"),
        ("7D", ".aside", 1, "7D>next"),
    ],
)
async def test_a_card_is_dragged_to_where_it_may_land(
    site, evening, browser, card, place, lit, move
):
    room = await defending(evening)
    client = await opened(site, browser, room)
    await client.carry(f"[data-card='{card}']", f"#centre {place}")
    await expect(client.find(f"{place}.under")).to_be_visible()
    assert (await client.find(".landing").count(), moves(client)) == (lit, [])
    await client.let_go()
    assert (moves(client), await room.number(), client.errors) == ([move], 1, [])


async def test_a_card_follows_the_finger_and_springs_back_from_anywhere_else(
    site, evening, browser
):
    client = await opened(site, browser, await defending(evening))
    home = await client.spot("[data-card=AC]")
    await client.carry("[data-card=AC]", ".aside")
    await expect(client.find(".carried")).to_be_visible()
    assert (await client.spot("[data-card=AC]"))[1] < home[1] - 150
    await client.let_go()
    assert (await client.spot("[data-card=AC]"), moves(client)) == (home, [])


async def test_a_card_picked_up_in_one_bout_is_not_dropped_into_the_next(site, evening, browser):
    room = await evening.match("durak")
    bout = {"table": (("6H", None),), "trump": "JS", "leader": 0, "defender": 1, "taking": True}
    await room.rig(hands=(("6C", "7D"), ("8C", "9C", "10C")), **bout)
    client = await opened(site, browser, room)
    await client.carry("[data-card='6C']", ".pairs")
    await expect(client.find(".under")).to_be_visible()
    await evening.wait(20)
    await expect(client.find("#prompt")).to_contain_text("Your lead")
    await client.let_go()
    assert moves(client) == []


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


async def test_an_ending_shows_its_last_card_the_hands_and_the_cap_before_the_standings(
    site, evening, browser
):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D", "9D")), **bout)
    client = await opened(site, browser, room)
    order = {
        "card": "#centre [data-face=AC]",
        "hands": "#top .turned-up",
        "cap": "#top .cap",
        "standings": "#sheet table",
    }
    await client.run(WATCH % order)
    await client.tap("[data-card=AC]")
    await expect(client.find("#sheet")).to_contain_text("Bob is the fool")
    sights = await client.run("sights")
    card, hands, cap, standings = (sights[name] for name in order)
    assert card + 1000 < hands < cap < standings
    await client.tap("#sheet button")
    await expect(client.find("#top .turned-up .card")).to_have_count(2)


async def test_a_rounds_last_card_is_seen_though_the_next_round_is_dealt(site, evening, browser):
    room = await evening.match("101")
    await room.rig(hands=(("7H",), ("AC", "KD")), pile=("8H",), called=None, turn=0)
    client = await opened(site, browser, room, seat=1)
    await client.run(WATCH % {"card": ".pile [data-face='7H']", "said": ".bubble[data-of='1']"})
    await room.guests[0].ask(room.guests[0].private, "/hand")
    await room.guests[0].move()
    await expect(client.find("#title")).to_contain_text("round 2")
    assert set(await client.run("sights")) == {"card", "said"}


async def test_a_bout_lies_and_is_swept_while_its_winner_may_already_lead(site, evening, browser):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "trump": "JS", "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D", "9D")), **bout)
    client = await opened(site, browser, room)
    await client.run(
        WATCH % {"both": "body:has(#centre [data-face=AC]):has([data-move].held) .bubble"}
    )
    await client.tap("[data-card=AC]")
    await expect(client.find(".discards .card")).to_be_visible()
    await expect(client.find(".pair")).to_have_count(0)
    assert "both" in await client.run("sights")
