"""A game that shared code has never heard of, in which two seats move at once."""

from bot.tables.table import Phase
from games import record, transcript
from tests.harness.wording import says


async def test_both_move_at_once_from_the_same_screens_through_to_a_record(showdown, evening):
    room = await evening.match("showdown")
    for _ in range(3):
        await evening.until(lambda: all(guest.offered for guest in room.guests))
        taps = [(g, g.hand, g.offered[0]["callback_data"]) for g in reversed(room.guests)]
        assert [(await guest.press(*tap)).toast for guest, *tap in taps] == ["", ""]
        assert (await taps[0][0].press(*taps[0][1:])).toast  # it does not reach the next stage
        await evening.wait(3)
        await evening.restart()
    await room.hears("standings-title")
    played = record.read((await room.guests[0].ask(room, "/replay")).file.content)
    assert [move[:2] for move in played.moves] == ["1@", "0@"] * 3
    assert any(line.startswith("places") for line in transcript.tell(played))


async def test_each_has_a_clock_that_the_others_move_does_not_wind_back(showdown, evening):
    room = await evening.match("showdown")
    ann = room.guests[0]
    await evening.wait(60)
    assert says(room.board, "their-turn", name="Ann and Bob")
    await ann.move()
    assert "Wait for the other" in (await ann.tap(ann.private, "m:")).toast
    await evening.wait(65)
    table = await room.stored()
    assert (table.match.number, [seat.misses for seat in table.seats]) == (2, [0, 1])


async def test_a_computer_plays_it_too(showdown, evening):
    room = await evening.match("showdown", 1, computers=1)
    await room.play_out()
    assert (await room.stored()).phase is Phase.FINISHED
