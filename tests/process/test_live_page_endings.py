"""How the live table's page shows the end of a bout, a round and a match."""

import pytest

from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient
from tests.harness.wording import says

pytestmark = sqlite_only

# This notes each thing as it first comes into the page, with the time.
WATCH = """{
  window.sights = {};
  const look = () => { for (const [name, selector] of Object.entries(%s))
    if (document.querySelector(selector)) sights[name] ??= Date.now(); };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
}"""


async def opened(site, browser, room, seat=0, **more):
    url = await site.url_for(room.guests[seat], room)
    return await WebClient.open(browser, url, (390, 700), has_touch=True, **more)


async def test_an_ending_shows_its_last_card_the_hands_and_the_cap_before_the_standings(
    site, evening, each_browser
):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D", "9D")), **bout)
    client = await opened(site, each_browser, room)
    order = {
        "card": "#centre [data-face=AC]",
        "hands": "#top .turned-up",
        "cap": "#top .cap",
        "standings": "#sheet table",
    }
    await client.run(WATCH % order)
    await client.tap("[data-card=AC]")
    assert says(await client.read("#sheet"), "verdict-loser", names="Bob")
    sights = await client.run("sights")
    card, hands, cap, standings = (sights[name] for name in order)
    assert card + 1000 < hands < cap < standings
    await client.tap("#sheet button")
    await client.sees("#top .turned-up .card", 2)


@pytest.mark.long
async def test_a_rounds_last_card_is_seen_though_the_next_round_is_dealt(
    site, evening, each_browser
):
    room = await evening.match("101")
    await room.rig(hands=(("7H",), ("AC", "KD")), pile=("8H",), called=None, turn=0)
    client = await opened(site, each_browser, room, seat=1)
    await client.run(WATCH % {"card": ".pile [data-face='7H']", "said": ".bubble[data-of='1']"})
    await room.guests[0].ask(room.guests[0].private, "/hand")
    await room.guests[0].move()
    await client.sees("#sheet.round")
    assert set(await client.run("sights")) == {"card", "said"}


async def test_a_bout_lies_and_is_swept_while_its_winner_may_already_lead(
    site, evening, each_browser
):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "trump": "JS", "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D", "9D")), **bout)
    client = await opened(site, each_browser, room)
    await client.run(
        WATCH % {"both": "body:has(#centre [data-face=AC]):has([data-move].held) .bubble"}
    )
    await client.tap("[data-card=AC]")
    await client.sees(".discards .card")
    await client.sees(".pair", 0)
    assert "both" in await client.run("sights")


@pytest.mark.long
async def test_the_fool_sees_their_own_cards_left(site, evening, each_browser):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D", "9D")), **bout)
    client = await opened(site, each_browser, room, seat=1)
    await room.guests[0].ask(room.guests[0].private, "/hand")
    await room.guests[0].move()
    await client.sees("#sheet.final")
    await client.sees("#own .turned-up .card", 2)
