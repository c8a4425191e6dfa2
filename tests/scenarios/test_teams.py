"""Durak in teams and as a series, by the buttons."""

import pytest

from bot.tables.action import Action
from bot.wording.texts import texts
from games.cards import parse_cards
from tests.harness.evening import is_result
from tests.harness.wording import says, words
from tests.scenarios.test_durak import play


def sides(first, second):
    return f"🔷 {first}\n" + words("against", mark="🟠", names=second)


async def test_the_lobby_shows_the_sides_and_says_how_many_more_it_needs(evening):
    room = await evening.lobby("durak", 3)
    ann, bob, _ = room.guests
    await ann.tap(room, words("durak/choice-teams", seats=4))
    await room.shows(sides("Ann 👑, Cat", "Bob"))
    assert says(room.board, "teams-need-more")
    assert says((await ann.tap(room, Action.START)).toast, "teams-need-more")
    await ann.tap(room, Action.ADD_COMPUTER)
    await bob.tap(room, Action.CHANGE_SIDES)
    await room.shows(sides("Ann 👑, Bob", f"Cat, {texts('en').robot(1)}"))
    await ann.tap(room, Action.START)
    await evening.wait()
    for screen in (room.board, *(guest.hand for guest in room.guests)):
        assert [line[0] for line in screen.text.splitlines() if " — " in line] == [*"🔷🟠🔷🟠"]


async def test_alone_the_other_three_are_computers(evening):
    ann = await evening.guest("Ann")
    room = await evening.lobby("durak", room=ann.private)
    for seats in (4, 2):
        await ann.tap(room, words("durak/choice-teams", seats=4))
        await room.hears("lobby-players", count=seats)


async def test_someone_who_is_out_loses_with_their_side_and_a_rematch_keeps_it(evening):
    room = await evening.match("durak", 4, options=["option:teams:true"])
    ann, bob, cat, _ = room.guests
    hands = tuple(map(parse_cards, ("6S", "7C 8C", "6D", "")))
    deal = {"stock": (), "known": ((),) * 4, "out_in_bout": {3: 0}, "discards": ("AH",)}
    await room.rig(hands=hands, trump="6H", leader=0, defender=1, **deal)
    for guest in room.guests:
        await guest.ask(guest.private, "/hand")
    assert says(room.guests[3].private.last, "side-plays-on")
    for guest, move in ((ann, "6S"), (cat, "6D"), (bob, "take")):
        await play(guest, move)
    result = (await room.hears("standings-title")).text
    assert says(result, "durak/verdict-loser", names="Bob and Dan") and says(
        result, "epaulettes", name="Bob", cards="6♠️ 6♦️"
    )
    assert says(result, "durak/evening-losses", players="Bob\xa01")
    await cat.tap(room, Action.REMATCH)
    await room.shows(sides("Ann 👑, Cat", "Bob, Dan"))
    await ann.tap(room, Action.START)
    await evening.wait()
    assert says(bob.hand, "follows-at-fool", name="Bob")
    assert says(bob.hand, "lead-at-you", leader="Ann")


@pytest.mark.parametrize(("way", "step"), [("at-fool", -1), ("from-fool", 1)])
@pytest.mark.long
async def test_the_rematchs_lead_reaches_the_record_and_the_chat_remembers(evening, way, step):
    room = await evening.lobby("durak", 3)
    ann = room.guests[0]
    for label in (
        Action.OPTIONS,
        Action.MORE_OPTIONS,
        f"page:{(await room.stored()).id}:more-2",
        f"series:{(await room.stored()).id}:{way}",
        Action.START,
    ):
        await ann.tap(room, label)
    await room.play_out()
    first = await room.stored()
    (fool,) = first.game.losers(first.match.state)
    await ann.tap(room, Action.REMATCH)
    await ann.tap(room, Action.START)
    await room.play_out()
    records = [await evening.ledger.record(table) for table in (first, await room.stored())]
    assert [(each.version, each.options.get("first")) for each in records] == [
        (2, None),
        (3, (fool + step) % 3),
    ]
    await evening.lobby("durak", room=room)
    assert (await room.stored()).settings.series == way


@pytest.mark.long
async def test_friends_play_two_on_two_to_the_end(evening):
    room = await evening.friends("durak", 2, options=["option:teams:true", "level:easy"])
    await room.play_out()
    assert all(is_result(guest.private.last) for guest in room.guests)
    assert sorted((await room.stored()).match.places) in ([1, 1, 3, 3], [1, 1, 1, 1])
    await evening.ledger.check_results()
