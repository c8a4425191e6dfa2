"""What decides a game can be seen on the live table's page."""

import pytest
from playwright.async_api import expect

from tests.harness.evening import NAMES
from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


async def opened(site, browser, room, size=(360, 610)):
    url = await site.url_for(room.guests[0], room)
    return await WebClient.open(browser, url, size, reduced_motion="reduce")


async def assert_beside_the_sheet(client, selector):
    await expect(client.find("#sheet")).to_be_visible()
    card, paper = [await client.find(each).last.bounding_box() for each in (selector, "#sheet")]
    is_above = card["y"] + card["height"] <= paper["y"]
    assert card["width"] >= 24 and (is_above or card["x"] + card["width"] <= paper["x"])


@pytest.mark.parametrize("size", [(360, 610), pytest.param((640, 340), marks=pytest.mark.long)])
async def test_a_rounds_sheet_leaves_the_pile_in_sight_and_opens_again(
    site, evening, browser, size
):
    room = await evening.group(*[await evening.guest(name) for name in NAMES[:8]])
    await evening.match("101", room=room)
    await room.rig(hands=(("10H",), *[("AC", "KD")] * 7), pile=("8H",), called=None, turn=0)
    client = await opened(site, browser, room, size)
    await client.tap("[data-card='10H']")
    await assert_beside_the_sheet(client, ".pile .card")
    await client.tap("#sheet button")
    await expect(client.find("#sheet")).to_be_hidden()
    await client.tap("#show-sheet")
    await assert_beside_the_sheet(client, ".pile .card")


@pytest.mark.long
async def test_a_hand_with_nothing_to_play_is_dimmed(site, evening, browser):
    room = await evening.match("101")
    await room.rig(hands=(("7C", "KD"), ("AC",)), pile=("10H",), called=None, turn=0)
    client = await opened(site, browser, room)
    await expect(client.find(".held[data-move]")).to_have_count(0)
    await expect(client.find(".held .card").first).not_to_have_css("filter", "none")


@pytest.mark.parametrize("stock", [("JS",), ()])
@pytest.mark.long
async def test_the_trump_card_outlasts_the_stock(site, evening, browser, stock):
    room = await evening.match("durak")
    await room.rig(stock=stock, trump="JS")
    client = await opened(site, browser, room)
    await expect(client.find(".reserve .card")).to_have_attribute("aria-label", "J, spades")
    await expect(client.find(".reserve .back")).to_have_count(0)


@pytest.mark.long
async def test_the_last_bout_lies_beside_the_standings(site, evening, browser):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D",)), **bout)
    client = await opened(site, browser, room)
    await client.tap("[data-card=AC]")
    await assert_beside_the_sheet(client, ".over [data-face=AC]")


@pytest.mark.long
async def test_a_card_that_can_only_transfer_looks_so_and_asks_first(site, evening, browser):
    room = await evening.match("durak", options=["preset:transfer"])
    bout = {"table": (("7C", None),), "trump": "JS", "leader": 1, "defender": 0, "bout": 2}
    await room.rig(hands=(("7D", "AC"), ("8D", "9D", "10D")), **bout)
    client = await opened(site, browser, room)
    look = await client.find("[data-card=AC] .card").evaluate(
        "(n) => getComputedStyle(n).boxShadow"
    )
    await expect(client.find(".transfers .card")).not_to_have_css("box-shadow", look)
    await client.tap("[data-card='7D']")
    await expect(client.find("#controls [data-move]")).to_have_text("Transfer")
    assert client.said("act") == []


async def test_the_others_sit_clockwise_in_order_of_play_from_any_seat(site, evening, browser):
    room = await evening.match("hundred", 5)
    for own in (0, 2):
        person = (await room.stored()).seats[own].person
        guest = next(each for each in room.guests if each.user.id == person.id)
        url = await site.url_for(guest, room)
        client = await WebClient.open(browser, url, reduced_motion="reduce")
        await expect(client.find("[data-seat]")).to_have_count(5)
        others = [(own + step) % 5 for step in range(1, 5)]
        lefts = [(await client.find(f"[data-seat='{n}']").bounding_box())["x"] for n in others]
        assert lefts == sorted(lefts)
