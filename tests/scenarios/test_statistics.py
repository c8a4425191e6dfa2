"""The evening's tally, `/top` and `/stats` count alike."""

import re

import pytest

from bot.actions.chat.statistics import month_of
from bot.tables.action import Action
from tests.harness.wording import says, words


async def play(room, times):
    """Returns who lost each."""
    losers = []
    for _ in range(times):
        await room.guests[0].tap(room, Action.START)
        await room.play_out()
        table = await room.stored()
        losers += [table.seats[seat].person.name for seat in table.game.losers(table.match.state)]
        result = room.last
        await room.guests[0].tap(room, Action.REMATCH)
        await room.evening.wait()
    return losers, result


def points(count, matches):
    return words("points-in-matches", count=count, matches=matches)


def tally(message):
    return {
        name: int(n) for name, n in re.findall(r"(\w+)\xa0(\d+)", message.text.splitlines()[-1])
    }


async def test_the_tally_the_top_and_a_duel_agree(evening):
    room = await evening.lobby("hundred", 3)
    ann, bob, _ = room.guests
    losers, result = await play(room, 3)
    assert tally(result) == {name: losers.count(name) for name in losers}
    assert tally(next(m for m in reversed(ann.private.messages))) == tally(result)
    top = (await ann.ask(room, "/top")).text
    for guest in room.guests:
        assert f"{guest.name} — {points(3 - losers.count(guest.name), 3)}" in top
    score = f"Ann {losers.count('Bob')} : {losers.count('Ann')} Bob"
    remark = await bob.say(room, "gg")
    for question, quotes in (("/stats bob", None), ("/stats", remark)):
        assert score in (await ann.ask(room, question, quotes)).text
    assert says(await ann.ask(room, "/stats Nobody"), "no-duel")


@pytest.mark.long
async def test_an_evening_ends_after_six_hours_with_no_match(evening):
    room = await evening.lobby("hundred", 3)
    await play(room, 1)
    for hours, matches in ((5.9, 2), (5.9, 3), (6, 1)):
        await room.guests[0].say(room, "/stop")
        await evening.skip(hours * 3600)
        _, result = await play(await evening.lobby("hundred", room=room), 1)
        assert sum(tally(result).values()) == matches


async def test_one_match_heads_no_table_and_the_asker_is_shown_below_the_ten(evening):
    guests = [await evening.guest(f"P{number}") for number in range(12)]
    room = await evening.group(*guests)
    for number, guest in enumerate(guests):
        matches, wins = (1, 1) if number == 0 else (30, 0 if number == 1 else 1)
        await evening.ledger.run(
            "INSERT INTO tallies VALUES ($1, $2, 'maumau', $3, $4, $5, 0, 0, $6)",
            *(
                room.chat.id,
                month_of(evening.clock.now()),
                guest.user.id,
                matches,
                wins,
                20 - number,
            ),
        )
    wins = words("wins-of-matches", count=1, matches=30)
    assert f"1. P2 — {wins}" in (await guests[5].ask(room, "/top maumau")).text
    top = (await guests[11].ask(room, "/top")).text
    assert f"10. P9 — {points(11, 30)}\n12. P11 — {points(9, 30)}" in top


async def test_a_forums_first_message_is_not_someone_to_compare_with(evening):
    ann = await evening.guest()
    room = await evening.group(ann, forum=True)
    evening.world.set_topic(room.chat, room.admin.user, 7, "open")
    room.topic = 7
    assert says(await ann.ask(room, "/stats@koloda_bot"), "stats-title", name="Zoe")


async def add_sums(room, game, figures):
    """Give each guest that many wins and points this month, out of nine matches."""
    month = month_of(room.evening.clock.now())
    for guest, figure in zip(room.guests, figures, strict=True):
        await room.evening.ledger.run(
            "INSERT INTO tallies VALUES ($1, $2, $3, $4, 9, $5, 0, 0, $5)",
            *(room.chat.id, month, game, guest.user.id, figure),
        )


def ranking(message):
    return [(int(place), name) for place, name in re.findall(r"(\d+)\. (P\d)", message.text)]


async def test_equal_figures_share_a_place_and_the_next_place_is_skipped(evening):
    room = await evening.group(*[await evening.guest(f"P{number}") for number in range(5)])
    await add_sums(room, "maumau", (5, 5, 3, 3, 1))
    for command in ("/top", "/top maumau"):
        top = ranking(await room.admin.ask(room, command))
        assert [place for place, _ in top] == [1, 1, 3, 3, 5]


async def test_top_knows_a_game_by_any_of_its_names_and_otherwise_ranks_all(evening):
    room = await evening.group(*[await evening.guest(f"P{number}") for number in range(2)])
    await add_sums(room, "maumau", (2, 1))
    await add_sums(room, "101", (1, 8))
    for name in ("MAUMAU", words("maumau/game"), words("maumau/game", "ru")):
        assert ranking(await room.admin.ask(room, f"/top {name}")) == [(1, "P0"), (2, "P1")]
    assert ranking(await room.admin.ask(room, "/top chess")) == [(1, "P1"), (2, "P0")]
