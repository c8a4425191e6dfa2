"""Twin matches that differ only in hidden cards look the same to a player at every moment."""

import re

import pytest

from bot.tables.policy import choosing, turns
from bot.tables.table_settings import DAYTIME_SECONDS
from games.maumau import GAME as MAUMAU
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.twins import Twins, swapping

THINKING_SECONDS = 6
HOUSE_RULES = [
    ("durak", {}),
    ("durak", {"transfer": True, "teams": True}),
    ("101", {}),
    ("maumau", {}),
    ("maumau", {"seven_draws_two": True}),
    ("maumau", dict(MAUMAU.presets["german"])),
    ("hundred", {}),
    ("thousand", {}),
    ("hearts", {}),
    ("eights", {}),
]


async def seat_twin(evening, monkeypatch, twins, swaps, pace):
    """Return a room whose Start will deal one of the twins."""
    room = await evening.friends(twins.game.name, twins.seats, options=[f"pace:{pace}"], deal=False)
    table_id, deal = (await room.stored()).id, turns.deal

    def deal_twin(table, options, seed, now):
        if table.id != table_id:
            return deal(table, options, seed, now)
        with swapping(swaps):
            return deal(table, table.game.configure(twins.options, twins.seats), twins.seed, now)

    monkeypatch.setattr(turns, "deal", deal_twin)
    return room


def seen_by(guest, since, until):
    """Return the moment and the looks of each message, less the ids and links on its buttons."""
    return [
        (moment, re.sub(r"\d{15,}", "", str((each.text, each.keyboard, each.silent))))
        for moment, each in guest.evening.history
        if each.chat.id == guest.user.id and since <= moment < until
    ]


@sqlite_only
@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.long) for n in (2, 3, 4))])
@pytest.mark.parametrize(
    ("game", "options"), first_quick(*HOUSE_RULES), ids=lambda each: str(each)[:20]
)
async def test_twins_look_alike_at_every_moment(
    evening, monkeypatch, move_times, game, options, seed
):
    twins, evening.is_rigged = Twins(game, options, bytes([seed]) * 32), True
    pace = 60 if seed % 2 else DAYTIME_SECONDS
    rooms = [await seat_twin(evening, monkeypatch, twins, each, pace) for each in ({}, twins.swaps)]
    await evening.wait(60)
    began = evening.clock.now()
    for room in rooms:
        evening.world.press(room.guests[0].user, room.board, f"start:{(await room.stored()).id}")
    await evening.wait(0.5)
    first, second = [await room.stored() for room in rooms]
    assert first.match.state != second.match.state  # The hidden cards do differ.
    for number, pair in enumerate(zip(twins.moves, twins.moves_under(twins.swaps), strict=True)):
        await evening.wait(THINKING_SECONDS)
        for room, (seat, move) in zip(rooms, pair, strict=True):
            table, guest = await room.stored(), room.guests[seat]
            chosen = len(choosing.chosen(table, seat))
            if table.match.number + chosen == number:  # or else the bot has made it for them
                is_last = chosen + 1 == choosing.wanted(table, seat)
                for each in (move, choosing.CONFIRM) if is_last else (move,):
                    data = f"m:{table.id}:{turns.stamp(table)}:{each}"
                    evening.world.press(guest.user, guest.hand, data)
    await evening.wait(0.5)
    first, second = [await room.stored() for room in rooms]
    assert first.match.number >= len(twins.moves)
    # What follows the last of the moves need not be the same in both.
    ended = min(move_times[table.id][len(twins.moves)] for table in (first, second))
    one, other = (seen_by(room.guests[0], began, ended) for room in rooms)
    assert len(one) > 3
    assert [looks for _, looks in one] == [looks for _, looks in other]
    assert [moment for moment, _ in one] == pytest.approx([moment for moment, _ in other], abs=0.01)
