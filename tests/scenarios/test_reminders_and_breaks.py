"""Reminders, breaks, and the table's place in its chat."""

import pytest

from bot.tables.action import Action
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says


@sqlite_only
async def test_a_slow_player_is_mentioned_once_and_the_clocks_move_is_marked(evening):
    room = await evening.match("hundred", 3, veterans=True)
    await room.move(3)
    guest = await room.on_turn()
    await evening.wait(28)
    assert room.mentions == []
    await evening.wait(30)
    assert room.mentions == [guest.user.id] and not room.last.silent
    await room.hears("by-clock")
    assert says(room.board, "hundred/event-add", name=guest.name)
    assert says(room.board, "missed-turn", name=guest.name)
    await guest.private.hears("missed-own-turn")


@sqlite_only
async def test_a_long_turn_has_a_date_a_last_call_and_an_honest_estimate(evening):
    await evening.restart(turn_seconds=24 * 3600)
    room = await evening.lobby("maumau", 3)
    await room.hears("lobby-days")
    assert says(room.board, "option-target")
    await room.guests[0].tap(room, Action.START)
    guest = await room.on_turn()
    assert "December 27 at" in guest.hand.text
    await evening.wait(20)
    for hours, warned in ((25, False), (18, True)):
        await evening.skip(hours * 3600)
        await evening.wait()
        assert (len(room.mentions), says(guest.private, "last-call")) == (0, warned)
    assert guest.private.last is guest.hand and not guest.hand.silent


@sqlite_only
@pytest.mark.parametrize(("talk", "times"), first_quick((True, (4, 5)), (False, (2,))))
async def test_the_table_comes_back_to_the_bottom_less_often_in_a_quiet_group(evening, talk, times):
    room = await evening.match(
        "hundred", room=await evening.supergroup(), options=["option:low_cards_zero:true"]
    )
    tables = set()
    for _ in range(13):
        await evening.wait(23)
        tables.add(room.board.id)
        for _ in range(3 * talk):
            await room.admin.say(room, "Chatter")
        await room.move()
    assert len(tables) - 1 in times
    assert room.board.silent and sum(says(message, "total") for message in room.messages) <= 2


@pytest.mark.parametrize("game", first_quick("hundred", "war"))
async def test_a_break_stops_the_clock_until_a_player_ends_it_or_an_hour_passes(evening, game):
    room = await evening.match(game, 3)
    ann, bob, _ = room.guests
    assert says((await bob.tap(room, Action.BREAK)).toast, "host-only")
    await ann.tap(room, Action.BREAK)
    await evening.wait(300)
    assert await room.number() == 0
    await bob.tap(room, Action.RESUME)
    assert says((await ann.tap(room, Action.BREAK)).toast, "break-too-soon")
    await evening.skip(301)
    await ann.say(room, "/break")
    await evening.skip(3590)
    assert (await room.stored()).on_break
    await evening.wait(15)
    assert not (await room.stored()).on_break
    await bob.tap(room, Action.LEAVE)
    assert len((await room.stored()).owners) == 2


@sqlite_only
@pytest.mark.parametrize("silent", ["on", "off"])
async def test_a_reminder_and_a_nudge_ring_only_for_someone_who_wants_sound(evening, silent):
    room = await evening.match("hundred", 3, veterans=True)
    for guest in room.guests:
        await guest.press(await guest.ask(guest.private, "/settings"), f"set:silent:{silent}")
    await room.move(3)
    guest = await room.on_turn()
    reminder = await room.hears("half-time", within=45)
    assert [reminder.silent, guest.hand.silent] == [silent == "on"] * 2
