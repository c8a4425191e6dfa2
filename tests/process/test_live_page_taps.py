"""On the live table's page, a tap does only what it was aimed at."""

import pytest
from playwright.async_api import expect

from games.registry import GAMES
from tests.harness.marks import sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only


async def opened(site, browser, room):
    return await WebClient.open(browser, await site.url_for(room.guests[0], room), (360, 610))


async def throwing_in(evening):
    room = await evening.match("durak")
    bout = {"table": (("6H", None),), "trump": "JS", "leader": 0, "defender": 1, "taking": True}
    await room.rig(hands=(("6C", "6D", "6S"), ("8C", "9C", "10C", "JC", "QC")), **bout)
    return room


async def test_a_double_tap_throws_one_card_and_a_quick_player_two(site, evening, each_browser):
    client = await opened(site, each_browser, await throwing_in(evening))
    spot = await client.spot(".held:nth-child(2)")
    await client.tap_at(spot, 1000)
    await client.sees("[data-card]", 2)
    other = await client.spot(".held:nth-child(2)")
    await client.tap_at(spot, 200)
    assert len(await client.asked()) == 1
    await client.tap_at(other, 50)
    assert len(await client.asked()) == 2


@pytest.mark.long
async def test_a_tap_on_its_way_to_one_button_misses_the_next(site, evening, each_browser):
    room = await throwing_in(evening)
    client = await opened(site, each_browser, room)
    x, y = await client.spot("[data-move=pass]")
    await room.rig(leader=1, defender=0, taking=False)
    await evening.wait(0.2)
    await client.sees("[data-move=take]")
    await client.tap_at((x + 20, y), 200)
    assert await client.asked() == []
    await client.tap_at((x + 20, y), 400)
    assert await client.asked() == ["take"]


@pytest.mark.long
async def test_a_card_played_by_keyboard_leaves_the_focus_on_no_move(site, evening, browser):
    client = await opened(site, browser, await throwing_in(evening))
    await client.find("[data-card='6C']").press("Enter")
    await expect(client.find("#hand")).to_be_focused()
    for key in ("Enter", "ArrowRight"):
        await client.tab.keyboard.press(key)
    await expect(client.find(".held[data-move]").first).to_be_focused()
    assert await client.asked() == ["6C"]


@pytest.mark.long
async def test_a_tapped_button_shows_it_before_any_answer(site, evening, each_browser):
    client = await opened(site, each_browser, await throwing_in(evening))
    await client.run("{ WebSocket.prototype.send = () => {} }")
    button = "[data-move=pass]:not(.idle)"
    look = await client.style(button, "boxShadow")
    await client.click(await client.spot(button))
    assert await client.style(button, "boxShadow") != look


@pytest.mark.long
async def test_someone_with_nothing_to_throw_is_asked_to_pass_like_anyone(
    site, evening, each_browser
):
    room = await evening.match("durak", 3)
    bout = {"table": (("6H", None),), "leader": 0, "defender": 1, "taking": True}
    await room.rig(hands=(("AC",), ("8C", "9C"), ("6D",)), **bout)
    client = await opened(site, each_browser, room)
    await client.tap("[data-move=pass]:not(.idle)")
    assert (await room.stored()).match.state.passed == (0,)


async def war_at_its_last_trick(evening):
    room = await evening.match("war")
    await room.rig(piles=(("AS", "KS"), ("7C",)))
    return room


@pytest.mark.long
async def test_tapping_flip_over_and_over_never_reaches_rematch(site, evening, each_browser):
    client = await opened(site, each_browser, await war_at_its_last_trick(evening))
    await client.tap_at(await client.spot("[data-verb=flip]"), 1000)
    await client.sees("[data-verb=rematch]")
    spot = await client.spot("[data-verb=rematch]")
    for _ in range(5):
        await client.tap_at(spot, 700)
    assert len(await client.asked()) == 1
    await client.tap_at(spot, 2000)
    await client.sees("[data-verb=start]")
    await client.sees("#sheet", 0)


@pytest.mark.parametrize("is_read", [False, True])
@pytest.mark.long
async def test_the_standings_outlast_someone_elses_rematch(site, evening, each_browser, is_read):
    room = await war_at_its_last_trick(evening)
    client = await opened(site, each_browser, room)
    await client.tap("[data-verb=flip]")
    if is_read:
        await client.tap("#sheet button")
    await evening.wait(8)
    await room.guests[1].tap(room, "rematch:")
    await client.sees("[data-phase=lobby]")
    if is_read:
        await client.sees("#sheet", 0)
        await client.tap("#show-sheet")
    assert "Bob" in await client.read("#sheet td")


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_the_second_tap_of_a_double_tap_reaches_nothing(site, evening, browser, game):
    room = await evening.match(game, computers=game == "hundred")
    client = await opened(site, browser, room)
    await client.run("{ window.clicks = 0; document.addEventListener('click', () => clicks++) }")
    buttons = ["#help button", "#show-menu", "#controls button:not([data-verb=flip])", ".held"]
    shown = [each for each in buttons if await client.count(each)]
    for count, button in enumerate([*shown, "#go-home"], 1):
        spot = await client.spot(button)
        await client.tap_at(spot, 5000)
        await client.tap_at(spot, 300)
        assert await client.run("clicks") == count, button
        await client.hear("back_button_pressed", {})
