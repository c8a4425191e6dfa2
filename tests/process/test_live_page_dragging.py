"""Dragging cards on the live table's page."""

import pytest
from playwright.async_api import expect

from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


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
        pytest.param("AC", "[data-face='7C']", 1, "AC>7C", marks=pytest.mark.long),
        pytest.param("7D", ".aside", 1, "7D>next", marks=pytest.mark.long),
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


@pytest.mark.long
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


@pytest.mark.long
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
