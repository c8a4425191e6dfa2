"""On the live table's page, a tap does only what it was aimed at."""

import pytest
from playwright.async_api import expect

from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


async def opened(site, browser, room):
    return await WebClient.open(browser, await site.url_for(room.guests[0], room), (360, 610))


def moves(client):
    return [each["data"].split(":")[-1] for each in client.said("act")]


async def throwing_in(evening):
    room = await evening.match("durak")
    bout = {"table": (("6H", None),), "trump": "JS", "leader": 0, "defender": 1, "taking": True}
    await room.rig(hands=(("6C", "6D", "6S"), ("8C", "9C", "10C", "JC", "QC")), **bout)
    return room


async def test_a_double_tap_throws_one_card_and_a_quick_player_two(site, evening, browser):
    client = await opened(site, browser, await throwing_in(evening))
    spot = await client.spot(".held:nth-child(2)")
    await client.tap_at(spot, 1000)
    await expect(client.find("[data-card]")).to_have_count(2)
    other = await client.spot(".held:nth-child(2)")
    await client.tap_at(spot, 200)
    assert len(moves(client)) == 1
    await client.tap_at(other, 50)
    assert len(moves(client)) == 2


@pytest.mark.long
async def test_a_tap_on_its_way_to_one_button_misses_the_next(site, evening, browser):
    room = await throwing_in(evening)
    client = await opened(site, browser, room)
    x, y = await client.spot("[data-move=pass]")
    await room.rig(leader=1, defender=0, taking=False)
    await evening.wait(0.2)
    await expect(client.find("[data-move=take]")).to_be_visible()
    await client.tap_at((x + 20, y), 200)
    assert moves(client) == []
    await client.tap_at((x + 20, y), 400)
    assert moves(client) == ["take"]


@pytest.mark.long
async def test_a_card_played_by_keyboard_leaves_the_focus_on_no_move(site, evening, browser):
    client = await opened(site, browser, await throwing_in(evening))
    await client.find("[data-card='6C']").press("Enter")
    await expect(client.find("#hand")).to_be_focused()
    for key in ("Enter", "ArrowRight"):
        await client.tab.keyboard.press(key)
    await expect(client.find(".held[data-move]").first).to_be_focused()
    assert moves(client) == ["6C"]


@pytest.mark.long
async def test_a_tapped_button_shows_it_before_any_answer(site, evening, browser):
    client = await opened(site, browser, await throwing_in(evening))
    await client.run("{ WebSocket.prototype.send = () => {} }")
    button = client.find("[data-move=pass]:not(.idle)")
    look = await button.evaluate("(node) => getComputedStyle(node).boxShadow")
    await button.click()
    await expect(button).not_to_have_css("box-shadow", look)


@pytest.mark.long
async def test_someone_with_nothing_to_throw_is_asked_to_pass_like_anyone(site, evening, browser):
    room = await evening.match("durak", 3)
    bout = {"table": (("6H", None),), "leader": 0, "defender": 1, "taking": True}
    await room.rig(hands=(("AC",), ("8C", "9C"), ("6D",)), **bout)
    client = await opened(site, browser, room)
    await client.tap("[data-move=pass]:not(.idle)")
    assert (await room.stored()).match.state.passed == (0,)


async def war_at_its_last_trick(evening):
    room = await evening.match("war")
    await room.rig(piles=(("AS", "KS"), ("7C",)))
    return room


@pytest.mark.long
async def test_tapping_flip_over_and_over_never_reaches_rematch(site, evening, browser):
    client = await opened(site, browser, await war_at_its_last_trick(evening))
    await client.tap_at(await client.spot("[data-verb=flip]"), 1000)
    await expect(client.find("[data-verb=rematch]")).to_be_visible()
    spot = await client.spot("[data-verb=rematch]")
    for _ in range(5):
        await client.tap_at(spot, 700)
    assert len(moves(client)) == 1
    await client.tap_at(spot, 2000)
    await expect(client.find("[data-verb=start]")).to_be_visible()
    await expect(client.find("#sheet")).to_be_hidden()


@pytest.mark.parametrize("is_read", [False, True])
@pytest.mark.long
async def test_the_standings_outlast_someone_elses_rematch(site, evening, browser, is_read):
    room = await war_at_its_last_trick(evening)
    client = await opened(site, browser, room)
    await client.tap("[data-verb=flip]")
    if is_read:
        await client.tap("#sheet button")
    await evening.wait(8)
    await room.guests[1].tap(room, "Rematch")
    await expect(client.find("[data-phase=lobby]")).to_be_visible()
    if is_read:
        await expect(client.find("#sheet")).to_be_hidden()
        await client.tap("#show-sheet")
    await expect(client.find("#sheet td", has_text="Bob")).to_be_visible()
