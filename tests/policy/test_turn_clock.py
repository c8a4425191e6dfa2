"""A turn's stopwatch runs only while the hand is there, with no break, and its player awake."""

import pytest

from bot.tables.happenings import Happening
from bot.tables.policy import members, timers, turn_clock, waits
from bot.tables.policy.turn_clock import Receipt
from tests.harness.tables import dealt, move, waiting

HOUR = 3600


def look(table, now, receipt=None):
    """Return the first wait, as the timer loop leaves it."""
    waits.settle(table, now)
    turn_clock.note_receipt(table, wait := table.waits[0], receipt, now)
    turn_clock.nudge_if_due(table, wait, now)
    return wait


def end_of(table):
    return waiting(table)[0][2]


@pytest.mark.parametrize(("arrival", "shown"), [(2, 60), (9, 69)])
def test_it_starts_when_the_hand_arrives_and_a_small_slip_is_not_shown(arrival, shown):
    wait = look(table := dealt(), 10, Receipt(arrival))
    assert (end_of(table), wait.deadline) == (60 + arrival, shown)
    assert [turn_clock.run_out(table, arrival + late) for late in (59.9, 60)] == [None, wait]


def test_it_stands_for_as_long_as_the_hand_has_not_been_sent():
    table = dealt()
    assert look(table, 3).deadline == 60
    assert (look(table, 500).deadline, turn_clock.run_out(table, 9999)) == (None, None)
    assert (timers.next_due(table, 5), timers.next_due(table, 500)) == (20, 1000)
    assert look(table, 640, Receipt(600)).deadline == 660


def test_a_hand_that_telegram_will_not_pass_on_is_waited_for_two_turns():
    table = dealt()
    assert look(table, 15, Receipt(1, failed=True)).deadline == 121
    assert look(table, 101, Receipt(100)).deadline == 160


def test_someone_who_sits_on_their_hand_is_nudged_once():
    table = dealt()
    table.seats[0].pressed_at = 5
    assert (look(table, 19, Receipt(0)).nudged, timers.next_due(table, 19)) == (False, 20)
    for now in (20, 50):
        assert look(table, now, Receipt(0)).nudged
    assert table.seats[0].happened[Happening.TURN_UNNOTICED].at == 20
    assert timers.next_due(table, 20) == 30


@pytest.mark.parametrize(("now", "sent_anew"), [(39, 0), (40, 1)])
def test_someone_who_has_looked_away_is_nudged_at_once(now, sent_anew):
    table = dealt()
    table.seats[1].pressed_at = 10
    move(table, now)
    assert [len(seat.happened) for seat in table.seats] == [0, sent_anew, 0]


def test_a_turn_of_two_moves_gets_one_nudge():
    state = {"pile": ("9H",), "called": None, "stock": ("QH", "AH")}
    table = dealt("101", "Ann Bob", hands=("7S", "AS"), state=state)
    look(table, 15, Receipt(0))
    move(table, 16, "draw")
    assert (waiting(table), table.waits[0].nudged) == ([("move", 0, 76)], True)


@pytest.mark.parametrize(("turn", "moments"), [(60, [30]), (3600, [1800, 3150])])
def test_a_reminder_comes_half_way_and_a_last_call_only_in_a_long_turn(turn, moments):
    table = dealt(turn_seconds=turn)
    (wait,) = table.waits
    assert [now for now in range(turn) if turn_clock.take_reminder(table, wait, now)] == moments


def test_a_break_stops_it_for_an_hour_and_then_leaves_at_least_half_a_minute():
    waits.set_break(table := dealt(), True, 50)
    assert waiting(table) == [("move", 0, None), ("break", None, 3650)]
    waits.set_break(table, False, 100)
    assert (waiting(table), table.happened[Happening.BREAK_ENDED].at) == ([("move", 0, 130)], 100)


def test_a_turn_keeps_its_time_and_its_reminders_over_breaks():
    table = dealt(turn_seconds=900)
    assert turn_clock.take_reminder(table, look(table, 1, Receipt(0)), 450)
    for start, end, until in ((500, 1000, 1400), (1300, 2000, 2100)):
        waits.set_break(table, True, start)
        waits.set_break(table, True, start + 1)
        waits.set_break(table, False, end)
        assert (end_of(table), table.waits[0].reminders) == (until, 1)


def sleep(table, start, end, seat=0):
    turn_clock.fall_asleep(table, seat, start)
    table.seats[seat].sleep = table.seats[seat].sleep.end(end)
    waits.settle(table, end)


def test_sleep_is_nine_hours_a_day_in_as_many_pieces_as_one_likes():
    table = dealt(turn_seconds=4 * HOUR)
    sleep(table, 1 * HOUR, 3 * HOUR)
    assert end_of(table) == 6 * HOUR
    turn_clock.fall_asleep(table, 0, 4 * HOUR)
    assert (end_of(table), timers.next_due(table, 4 * HOUR)) == (None, 11 * HOUR)
    waits.settle(table, 11 * HOUR)
    assert end_of(table) == 13 * HOUR
    left = [turn_clock.sleep_left(table.seats[0].sleep, hours * HOUR) for hours in (20.9, 21)]
    assert left == [0, 9 * HOUR]


def test_a_break_gives_a_sleeper_no_time_back():
    table = dealt(turn_seconds=4 * HOUR)
    turn_clock.fall_asleep(table, 0, HOUR)
    for on, now in ((True, 2 * HOUR), (False, 3 * HOUR)):
        waits.set_break(table, on, now)
    assert end_of(table) is None
    waits.settle(table, 10 * HOUR)
    assert end_of(table) == 13 * HOUR


def test_a_sleeper_holds_only_their_own_offer_and_none_once_they_have_left():
    bout = {"leader": 0, "defender": 1, "table": (("7C", "8C"),), "trump": "6S"}
    table = dealt("durak", hands=("7D", "AH KH", "QH"), state=bout, turn_seconds=4 * HOUR)
    for seat in (1, 2):
        turn_clock.fall_asleep(table, seat, 100)
    assert waiting(table) == [("offer", 0, HOUR), ("offer", 2, None)]
    members.leave(table, 3, 200)
    assert waiting(table) == [("offer", 0, HOUR), ("computer", 2, 201.3)]


def test_with_no_clock_a_reminder_gives_that_turn_an_hour():
    table = dealt(turn_seconds=0)
    assert table.waits[0].deadline is None
    waits.hurry(table, table.waits[0], 5000)
    assert (table.waits[0].deadline, *table.seats[0].happened) == (5000 + HOUR, Happening.REMINDED)
    move(table, 6000)
    assert table.waits[0].deadline is None


def take_a_break(table, start, end):
    waits.set_break(table, True, start)
    waits.set_break(table, False, end)


@pytest.mark.parametrize("interrupt", [sleep, take_a_break])
def test_someone_who_was_nudged_is_nudged_again_once_the_clock_goes_on(interrupt):
    table = dealt(turn_seconds=4 * HOUR)
    assert look(table, 20, Receipt(0)).nudged
    interrupt(table, HOUR, HOUR + 600)
    look(table, HOUR + 620, Receipt(0))
    assert table.seats[0].happened[Happening.TURN_UNNOTICED].at == HOUR + 620
