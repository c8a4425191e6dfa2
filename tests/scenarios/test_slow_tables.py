"""Slow tables: nothing forced is waited for, people sleep, and the group is left in peace."""

import pytest

from bot.tables.action import Action
from bot.tables.table_settings import DAYTIME_SECONDS
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says, words

SLOW = [f"pace:{DAYTIME_SECONDS}"]
HOUR = 3600


async def after(evening, hours):
    await evening.skip(hours * HOUR)
    await evening.wait()


@sqlite_only
async def test_one_round_is_a_slow_tables_length_until_the_host_chooses(evening):
    room = await evening.lobby("101")
    host, targets = room.guests[0], []
    clock = Action.OPTIONS, Action.CLOCK
    for *way, label in (
        (*clock, words("clock-daytime")),
        (words("clock-now"),),
        (words("clock-none"),),
        (Action.BACK, Action.BACK, words("101/length-classic")),
        (*clock, words("clock-now")),
        (words("clock-none"),),
    ):
        for page in way:
            await host.tap(room, page)
            await evening.wait(4)
        await host.tap(room, label)
        targets.append((await room.stored()).settings.options.get("target", 101))
    assert targets == [1, 101, 1, 101, 101, 101]


@sqlite_only
@pytest.mark.parametrize("options", first_quick(SLOW, []))
async def test_a_player_can_say_ahead_that_they_throw_in_nothing_more(evening, options):
    room = await evening.match("durak", 3, options=options)
    bout = {"table": (("7C", None),), "trump": "JS", "leader": 0, "defender": 1}
    await room.rig(hands=(("7D", "9D"), ("AC", "KD"), ("8H",)), **bout)
    ann, bob, cat = room.guests
    for guest in room.guests:
        await guest.ask(guest.private, "/hand")
    seen = cat.hand
    await ann.tap(ann.private, words("no-more"))
    await evening.wait(5)
    assert cat.hand is seen and not bob.private.find(words("no-more"))
    await bob.move()
    await cat.private.hears("durak/event-pass", name="Ann")
    await cat.move()
    state = (await room.stored()).match.state
    assert state.bout == 2 and "7D" in state.hands[0]


async def test_asleep_holds_the_clock_for_nine_hours_once_a_day_and_nobody_is_nudged(evening):
    room = await evening.match("hundred", 3, options=SLOW, veterans=True)
    sleeper = await room.on_turn()
    await sleeper.tap(sleeper.private, Action.ASLEEP)
    await room.shows("😴")
    said = room.last.id, sleeper.private.last.id
    await after(evening, 8.9)
    assert (room.last.id, sleeper.private.last.id) == said
    await after(evening, 3.9)
    assert await room.number() == 0 and "😴" not in room.board.text and not room.mentions
    assert sleeper.private.last.id > said[1]
    assert says((await sleeper.tap(sleeper.private, Action.ASLEEP)).toast, "slept-already")
    board = room.board.id
    await after(evening, 0.3)
    assert await room.number() == 1 and room.board.id > board


@sqlite_only
@pytest.mark.parametrize("how", first_quick(Action.AWAKE, "a move"))
async def test_a_sleeper_who_acts_is_on_the_clock_again(evening, how):
    room = await evening.match("hundred", 3, options=SLOW, veterans=True)
    sleeper = await room.on_turn()
    await sleeper.tap(sleeper.private, Action.ASLEEP)
    await after(evening, 1)
    await (room.move(3) if how == "a move" else sleeper.tap(sleeper.private, how))
    number = await room.number()
    await evening.wait()
    await after(evening, 3.9)
    assert await room.number() == number
    await after(evening, 0.2)
    assert await room.number() == number + 1


@sqlite_only
async def test_with_no_clock_a_sleeper_is_not_reminded(evening):
    room = await evening.match("hundred", 3, options=["pace:0"])
    sleeper, other = await room.on_turn(), await room.next_up()
    await after(evening, 1)
    _, remind = other.private.find(Action.REMIND)
    await sleeper.tap(sleeper.private, Action.ASLEEP)
    last = sleeper.private.last.id
    assert (await other.press(other.hand, remind["callback_data"])).toast
    await after(evening, 8)
    assert (sleeper.private.last.id, await room.number()) == (last, 0)
    assert not other.private.find(Action.REMIND)


@sqlite_only
async def test_sleep_lasts_into_a_rematch(evening):
    room = await evening.match("101", options=SLOW)
    ann, bob = room.guests
    await room.rig(hands=(("10H",), ("AC",)), pile=("8H",), called=None, turn=0)
    await ann.ask(ann.private, "/hand")
    await bob.tap(bob.private, Action.ASLEEP)
    await ann.move()
    for label in (Action.REMATCH, Action.START):
        await ann.tap(room, label)
        await evening.wait(20)
    assert bob.hand.silent and says(bob.hand, "you-are-asleep")
