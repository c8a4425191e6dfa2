"""Dragging cards on the live table's page."""

import pytest

from games.tricks import Trick
from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


async def opened(site, browser, room, seat=0, **more):
    url = await site.url_for(room.guests[seat], room)
    return await WebClient.open(browser, url, (390, 700), has_touch=True, **more)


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
    site, evening, each_browser, card, place, lit, move
):
    room = await defending(evening)
    client = await opened(site, each_browser, room)
    await client.carry(f"[data-card='{card}']", f"#centre {place}")
    await client.sees(f"{place}.under")
    assert (await client.count(".landing"), await client.asked()) == (lit, [])
    await client.let_go()
    assert (await client.asked(), await room.number()) == ([move], 1)


@pytest.mark.long
async def test_a_card_follows_the_finger_and_springs_back_from_anywhere_else(
    site, evening, each_browser
):
    client = await opened(site, each_browser, await defending(evening))
    home = await client.spot("[data-card=AC]")
    await client.carry("[data-card=AC]", ".aside")
    await client.sees(".carried")
    assert (await client.spot("[data-card=AC]"))[1] < home[1] - 150
    await client.let_go()
    # A mouse that is left over a card raises it a little.
    assert await client.spot("[data-card=AC]") == pytest.approx(home, abs=8)
    assert await client.asked() == []


@pytest.mark.long
async def test_a_card_picked_up_in_one_bout_is_not_dropped_into_the_next(
    site, evening, each_browser
):
    room = await evening.match("durak")
    bout = {"table": (("6H", None),), "trump": "JS", "leader": 0, "defender": 1, "taking": True}
    await room.rig(hands=(("6C", "7D"), ("8C", "9C", "10C")), **bout)
    client = await opened(site, each_browser, room)
    await client.carry("[data-card='6C']", ".pairs")
    await client.sees(".under")
    await evening.wait(20)
    await client.sees(".pair", 0)
    await client.let_go()
    assert await client.asked() == []


@pytest.mark.long
async def test_a_card_that_cannot_be_played_says_why_when_dropped_on_the_felt(
    site, evening, each_browser
):
    room = await defending(evening)
    await room.rig(hands=(("6D", "AC"), ("8D", "9D", "10D", "JD")))
    client = await opened(site, each_browser, room)
    x, y = await client.spot("[data-card='6D']")
    await client.carry("[data-card='6D']", (x + 40, y + 20))
    await client.let_go()
    assert await client.asked() == []
    await client.carry("[data-card='6D']", ".pairs")
    await client.let_go()
    await client.sees("#toast:not(:empty)")
    assert (await client.asked(), await room.number()) == (["6D"], 0)


@pytest.mark.long
async def test_a_flicked_jack_starts_no_fling_that_would_swallow_the_next_tap(
    site, evening, browser
):
    room = await evening.match("maumau")
    await room.rig(hands=(("JS", "9H"), ("AC", "KD")), pile=("8S",), called=None, turn=0)
    client = await opened(site, browser, room)
    await client.run("addEventListener('touchmove', (e) => { window.isOurs = e.defaultPrevented })")
    await client.carry("[data-card=JS]", ".pile", steps=3)
    await client.release()
    await client.tab.touchscreen.tap(*await client.spot("[data-move='JS>H']"))
    await client.sees("[data-card]", 1)
    assert await client.run("isOurs") and await client.asked() == ["JS>H"]


@pytest.mark.long
async def test_a_card_dragged_onto_a_trick_takes_it_and_the_trick_stays_in_sight(
    site, evening, each_browser
):
    room = await evening.match("thousand", 3)
    hands = (("AS", "9H", "JH"), ("QH", "KH"), ("9C", "JC"))
    await room.rig(phase="playing", hands=hands, trick=Trick(("9S", "JS"), (1, 2)), turn=0)
    client = await opened(site, each_browser, room)
    await client.carry("[data-card=AS]", "#centre .trick")
    await client.let_go()
    await client.sees(".trick.swept .card", 3)
    assert (await client.asked(), await client.read(".taker bdi")) == (["AS"], "Ann")
