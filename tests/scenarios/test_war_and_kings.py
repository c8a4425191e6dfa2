"""The two games without choices."""

import pytest

from bot.tables.action import Action
from bot.tables.table import Phase
from tests.harness.wording import says


@pytest.mark.parametrize("game", ["kings", "war"])
async def test_each_player_flips_at_most_once_a_second_and_is_told_the_result(evening, game):
    room = await evening.match(game)
    ann, bob = room.guests
    assert says((await ann.tap(room, Action.FLIP)).toast, "event-take")
    assert says((await bob.tap(room, Action.FLIP)).toast, "event-take")
    assert says((await ann.tap(room, Action.FLIP)).toast, "flip-too-soon")
    assert await room.number() == 2


@pytest.mark.long
async def test_auto_ends_even_a_war_of_fifty_within_three_minutes(evening):
    guests = [
        await evening.guest(f"Гость с длинным именем {n}", "ru", known=False) for n in range(50)
    ]
    room = await evening.match("war", room=await evening.group(*guests))
    assert room.board.file
    await guests[0].tap(room, Action.AUTO)
    await guests[7].tap(room, "flip:")
    standings = await room.hears("standings-title", "ru", within=180)
    assert standings.text.count("Гость") >= 50
    assert await room.number() > 1000


async def test_auto_can_be_paused(evening):
    room = await evening.match("war")
    ann, bob = room.guests
    await ann.tap(room, Action.AUTO)
    assert says((await bob.tap(room, Action.PAUSE)).toast, "host-only")
    await ann.tap(room, Action.PAUSE)
    number = await room.number()
    await evening.wait(50)
    assert await room.number() == number > 0


async def test_left_alone_for_a_turns_time_it_goes_to_auto(evening):
    room = await evening.match("kings")
    await evening.wait(50)
    assert await room.number() == 0
    await room.hears("pace-unattended")
    await room.hears("standings-title", within=180)


async def test_finish_jumps_to_the_end_even_while_others_flip(evening):
    room = await evening.match("war", 3)
    (board, flip), (_, finish) = room.find(Action.FLIP), room.find("finish:")
    evening.world.press(room.guests[0].user, board, finish["callback_data"])
    for guest in room.guests:
        evening.world.press(guest.user, board, flip["callback_data"])
    await evening.wait(1)
    assert (await room.stored()).phase is Phase.FINISHED
