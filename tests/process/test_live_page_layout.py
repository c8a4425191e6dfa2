"""What decides a game can be seen on the live table's page."""

import pytest

from games.cards import pack
from tests.harness.evening import NAMES
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.web_client import WebClient

pytestmark = sqlite_only
SMALL = 320, 568


async def opened(site, browser, room, size=(360, 610)):
    url = await site.url_for(room.guests[0], room)
    return await WebClient.open(browser, url, size, reduced_motion="reduce")


async def assert_beside_the_sheet(client, selector):
    paper, card = [(await client.boxes(each))[-1] for each in ("#sheet", selector)]
    is_above = card["y"] + card["height"] <= paper["y"]
    assert card["width"] >= 24 and (is_above or card["x"] + card["width"] <= paper["x"])


@pytest.mark.parametrize("size", [(360, 610), pytest.param((640, 340), marks=pytest.mark.long)])
async def test_a_rounds_sheet_leaves_the_pile_in_sight_and_opens_again(
    site, evening, each_browser, size
):
    room = await evening.group(*[await evening.guest(name) for name in NAMES[:8]])
    await evening.match("101", room=room)
    await room.rig(hands=(("10H",), *[("AC", "KD")] * 7), pile=("8H",), called=None, turn=0)
    client = await opened(site, each_browser, room, size)
    await client.tap("[data-card='10H']")
    await assert_beside_the_sheet(client, ".pile .card")
    await client.tap("#sheet button")
    await client.sees("#sheet", 0)
    await client.tap("#show-sheet")
    await assert_beside_the_sheet(client, ".pile .card")


@pytest.mark.long
async def test_a_hand_with_nothing_to_play_is_dimmed(site, evening, each_browser):
    room = await evening.match("101")
    await room.rig(hands=(("7C", "KD"), ("AC",)), pile=("10H",), called=None, turn=0)
    client = await opened(site, each_browser, room)
    await client.sees(".held[data-move]", 0)
    assert await client.style(".held .card", "filter") != "none"


@pytest.mark.parametrize("stock", [("JS",), ()])
@pytest.mark.long
async def test_the_trump_card_outlasts_the_stock(site, evening, each_browser, stock):
    room = await evening.match("durak")
    await room.rig(stock=stock, trump="JS")
    client = await opened(site, each_browser, room)
    await client.sees(""".reserve .card[aria-label^="J,"].suit-S""")
    await client.sees(".reserve .back", 0)


@pytest.mark.long
async def test_the_last_bout_lies_beside_the_standings(site, evening, each_browser):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D",)), **bout)
    client = await opened(site, each_browser, room)
    await client.tap("[data-card=AC]")
    await assert_beside_the_sheet(client, ".over [data-face=AC]")


@pytest.mark.long
async def test_a_card_that_can_only_transfer_looks_so_and_asks_first(site, evening, each_browser):
    room = await evening.match("durak", options=["preset:transfer"])
    bout = {"table": (("7C", None),), "trump": "JS", "leader": 1, "defender": 0, "bout": 2}
    await room.rig(hands=(("7D", "AC"), ("8D", "9D", "10D")), **bout)
    client = await opened(site, each_browser, room)
    looks = {
        await client.style(f"[data-card='{card}'] .card", "boxShadow") for card in ("AC", "7D")
    }
    await client.tap("[data-card='7D']")
    await client.sees("#controls [data-move='7D>next']")
    assert (len(looks), await client.asked()) == (2, [])


@pytest.mark.long
async def test_a_raised_card_hides_no_suit_in_the_row_behind(site, evening, each_browser):
    room = await evening.match("durak")
    await room.rig(hands=(pack(36)[:14], ("AC",)), leader=0, defender=1)
    client = await opened(site, each_browser, room, SMALL)
    await client.sees(".held[data-move]", 14)
    cards, suits = await client.boxes(".held"), await client.boxes(".held .index .pip")
    assert max(each["bottom"] for each in suits[:7]) <= min(each["top"] for each in cards[7:])


@pytest.mark.long
async def test_the_cards_left_by_two_players_lie_apart(site, evening, each_browser):
    room = await evening.match("101", 3, options=["length:quick"])
    hands = ("10H",), pack(36)[:6], pack(36)[-6:]
    await room.rig(hands=hands, pile=("8H",), called=None, turn=0)
    client = await opened(site, each_browser, room, SMALL)
    await client.tap("[data-card='10H']")
    await client.tap("#sheet button")
    one, other = [await client.boxes(f"[data-seat='{seat}'] .turned-up .card") for seat in (1, 2)]
    assert max(each["right"] for each in one) + 20 < min(each["left"] for each in other)


@pytest.mark.long
async def test_an_ending_on_a_low_screen_leaves_the_seats_their_size(site, evening, each_browser):
    room = await evening.match("durak")
    bout = {"table": (("7C", None),), "stock": (), "leader": 1, "defender": 0}
    await room.rig(hands=(("AC",), ("8D",)), **bout)
    client = await opened(site, each_browser, room, (320, 400))
    await client.tap("[data-card=AC]")
    await client.tap("#sheet button")
    (cap,) = await client.boxes(".crowded .cap")
    assert cap["height"] < 30


@pytest.mark.long
async def test_a_lobby_of_four_shows_its_rules_and_its_length(site, evening, each_browser):
    room = await evening.lobby("maumau", 4, options=["preset:german"])
    client = await opened(site, each_browser, room, (360, 640))
    (rules,), lines = await client.boxes("#terms .scroll"), await client.boxes("#terms p")
    assert lines[-1]["bottom"] <= rules["bottom"]
    await client.tap("#length .pill")
    await client.sees("#length .pill:first-child[aria-pressed=true]")
    assert (await room.stored()).settings.options["target"] == 1


@pytest.mark.long
async def test_two_computers_moves_stay_in_sight_under_a_tip(site, evening, each_browser):
    room = await evening.match("101", 1, computers=2)
    hands = ("10H", "QS", "7C"), ("8H", "8C", "JC"), ("JH", "JD", "10D")
    await room.rig(hands=hands, pile=("10S",), called=None, turn=0)
    client = await opened(site, each_browser, room, SMALL)
    await client.tap("[data-card='10H']")
    await evening.wait(8)
    await client.sees("[data-face=JH]")
    (tips,), (story,) = await client.boxes("#tips"), await client.boxes("#story")
    moves = await client.boxes("#story p")
    assert [
        tips["bottom"] <= each["top"] + 1 and each["right"] <= story["right"] for each in moves
    ] == [True, True]


@pytest.mark.parametrize("own", first_quick(2, 0))
async def test_the_others_sit_clockwise_in_order_of_play_from_any_seat(
    site, evening, each_browser, own
):
    room = await evening.match("hundred", 5)
    person = (await room.stored()).seats[own].person
    guest = next(each for each in room.guests if each.user.id == person.id)
    client = await WebClient.open(each_browser, await site.url_for(guest, room))
    others = [(own + step) % 5 for step in range(1, 5)]
    lefts = [(await client.boxes(f"[data-seat='{seat}']"))[0]["x"] for seat in others]
    assert lefts == sorted(lefts)


@pytest.mark.long
async def test_someone_knocked_out_is_dimmed_and_not_marked_as_safe(site, evening, browser):
    room = await evening.match("war", 3)
    await room.rig(piles=(("AS", "KS"), ("7C", "8C"), ()))
    client = await opened(site, browser, room)
    await client.sees(".seat.out", 1)
    assert await client.count(".seat.out .badge") == 0
