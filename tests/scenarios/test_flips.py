"""The two games without choices."""

import pytest

from bot.tables.table import Phase


@pytest.mark.parametrize("game", ["kings", "war"])
async def test_each_player_flips_at_most_once_a_second_and_is_told_the_result(evening, game):
    room = await evening.match(game)
    ann, bob = room.guests
    assert " takes " in (await ann.tap(room, "Flip")).toast
    assert " takes " in (await bob.tap(room, "Flip")).toast
    assert "One flip a second" in (await ann.tap(room, "Flip")).toast
    assert await room.number() == 2


async def test_auto_ends_even_a_war_of_fifty_within_three_minutes(evening):
    guests = [
        await evening.guest(f"Гость с длинным именем {n}", "ru", known=False) for n in range(50)
    ]
    room = await evening.match("war", room=await evening.group(*guests))
    assert room.board.file
    await guests[0].tap(room, "Авто")
    await guests[7].tap(room, "flip:")
    standings = await room.shows("итоги партии", 180)
    assert standings.text.count("Гость") >= 50
    assert await room.number() > 1000


async def test_auto_can_be_paused(evening):
    room = await evening.match("war")
    ann, bob = room.guests
    await ann.tap(room, "Auto")
    assert "host" in (await bob.tap(room, "Pause")).toast
    await ann.tap(room, "Pause")
    number = await room.number()
    await evening.wait(50)
    assert await room.number() == number > 0


async def test_left_alone_for_a_turns_time_it_goes_to_auto(evening):
    room = await evening.match("kings")
    await evening.wait(50)
    assert await room.number() == 0
    await room.shows("Nobody was flipping")
    await room.shows("final standings", 180)


async def test_finish_jumps_to_the_end_even_while_others_flip(evening):
    room = await evening.match("war", 3)
    (board, flip), (_, finish) = room.find("Flip"), room.find("finish:")
    evening.world.press(room.guests[0].user, board, finish["callback_data"])
    for guest in room.guests:
        evening.world.press(guest.user, board, flip["callback_data"])
    await evening.wait(1)
    assert (await room.stored()).phase is Phase.FINISHED
