import pytest
from msgspec.structs import replace

from bot.tables.model import Pace, Presence
from bot.tables.policy import flips, seats, waits
from bot.tables.policy.waits import Delivery
from tests.harness.tables import dealt, lobby, move, waiting

DAY = 24 * 3600


def reviewed(table, delivery, now):
    waits.review(table, table.waits[0], delivery, now)
    return table.waits[0]


@pytest.mark.parametrize(("turn", "idle"), [(60, 900), (3600, 3600)])
def test_a_lobby_waits_a_quarter_of_an_hour_or_one_turn(turn, idle):
    assert waiting(lobby(turn_seconds=turn)) == [("start", None, idle)]


def test_a_person_has_a_turns_time_and_a_computer_a_short_pause():
    table = dealt(names="Ann * Cat")
    assert waiting(table) == [("move", 0, 60)]
    move(table, 10)
    assert (waiting(table), table.waits[0].number) == ([("computer", 1, 11.3)], 1)


def test_a_is_new_is_twice_as_long():
    table = dealt()
    table.seats[1].is_new = True
    move(table, 5)
    assert waiting(table) == [("move", 1, 125)]


def test_a_computer_pauses_longer_after_a_deal():
    table = dealt(names="* * * Dan", options={"lives": 2}, state={"total": 100, "dealer": 3})
    assert move(table, 10).number == 1
    assert waiting(table) == [("computer", 1, 13)]


def test_a_game_in_private_is_kept_for_thirty_days_and_shows_no_deadline():
    table = dealt(names="Ann * *", chat_id=0)
    assert (waiting(table), waits.shown_deadline(table)) == ([("move", 0, 30 * DAY)], None)
    assert waits.next_look(table, 0) == 30 * DAY


def test_a_deadline_is_shown_as_a_date_and_only_for_a_person():
    table = dealt(names="Ann * *", date_offset=1000)
    assert waits.shown_deadline(table) == 1060
    move(table)
    assert waits.shown_deadline(table) is None


def test_a_wait_survives_whatever_does_not_concern_it():
    table = dealt()
    seats.set_presence(table, 1, Presence.LEFT, 20)
    waits.settle(table, 30)
    assert waiting(table) == [("move", 0, 60)]


@pytest.mark.parametrize(("hand", "what"), [("7S", "computer"), ("7H", "move")])
def test_a_draw_is_made_for_someone_who_asked_only_when_nothing_fits(hand, what):
    table = dealt("maumau", "Ann Bob", hands=(hand, "AS"), state={"pile": ("9H",), "called": None})
    assert table.waits[0].what == "move"
    seats.update_person(table, replace(table.seats[0].person, auto_draw=True), 0)
    waits.settle(table, 0)
    assert table.waits[0].what == what


def test_the_clock_starts_when_the_hand_arrives():
    table = dealt()
    wait = reviewed(table, Delivery(2), 10)
    assert (wait.until, wait.deadline) == (62, 60)
    wait = reviewed(table, Delivery(9), 10)
    assert (wait.until, wait.deadline) == (69, 69)
    assert (waits.run_out(table, 68.9), waits.run_out(table, 69)) == (None, wait)


def test_the_clock_stands_for_as_long_as_the_hand_has_not_been_sent():
    table = dealt()
    assert reviewed(table, None, 3).until == 60
    wait = reviewed(table, None, 500)
    assert (wait.until, waits.shown_deadline(table), waits.run_out(table, 9999)) == (None,) * 3
    assert (waits.next_look(table, 5), waits.next_look(table, 500)) == (20, 1000)
    table.waits[0].since = 400
    assert waits.next_look(table, 500) == 600
    assert reviewed(table, Delivery(600), 601).deadline == 660


def test_a_hand_that_telegram_will_not_pass_on_is_waited_for_one_more_turn():
    table, failure = dealt(), Delivery(1, failed=True)
    assert [reviewed(table, failure, now).until for now in (15, 61, 121)] == [61, 121, 121]


def test_a_computer_needs_no_delivery():
    assert reviewed(dealt(names="* Bob Cat"), None, 100).until == 1.3


def test_someone_who_sits_on_their_hand_is_nudged_once():
    table = dealt()
    table.seats[0].pressed_at = 5
    assert (reviewed(table, Delivery(0), 19).nudged, waits.next_look(table, 19)) == (False, 20)
    for now in (20, 50):
        assert reviewed(table, Delivery(0), now).nudged
    assert (table.seats[0].post.number, waits.next_look(table, 20)) == (1, 30)


@pytest.mark.parametrize(("now", "sent_anew"), [(39, 0), (40, 1)])
def test_someone_who_has_looked_away_is_nudged_at_once(now, sent_anew):
    table = dealt()
    table.seats[1].pressed_at = 10
    move(table, now)
    assert [seat.post.number for seat in table.seats] == [0, sent_anew, 0]


def test_a_turn_of_two_moves_gets_one_nudge():
    state = {"pile": ("9H",), "called": None, "stock": ("JH", "AH")}
    table = dealt("maumau", "Ann Bob", hands=("7S", "AS"), state=state)
    reviewed(table, Delivery(0), 15)
    move(table, 16, "draw")
    assert (waiting(table), table.waits[0].nudged) == ([("move", 0, 76)], True)


@pytest.mark.parametrize(
    ("before", "after", "now", "until"),
    [(DAY, 30, 5000, 5030), (60, 30, 50, 60), (30, 300, 20, 300)],
)
def test_a_new_turn_time_applies_to_the_running_turn(before, after, now, until):
    table = dealt(turn_seconds=before)
    table.terms.turn_seconds = after
    for moment in (now, now + 5):
        waits.settle(table, moment)
    assert (table.waits[0].until, table.waits[0].deadline) == (until, until)


def test_a_paused_table_waits_a_day_and_a_closed_one_for_nothing():
    table = dealt(names="Ann * *")
    seats.set_presence(table, 0, Presence.AWAY, 10)
    assert (waiting(table), waits.shown_deadline(table)) == ([("return", None, 10 + DAY)], None)
    seats.close(table, 20, "closed-stopped")
    waits.settle(table, 20)
    assert (table.waits, waits.next_look(table, 20)) == ([], None)


def test_flips_wait_a_turns_time_and_auto_starts_at_once():
    table = dealt("war")
    assert (waiting(table), waits.next_look(table, 0)) == ([("flip", None, 60)], 60)
    flips.set_pace(table, Pace.AUTO, 5)
    assert waiting(table) == [("auto-step", None, 5)]


def test_where_two_move_at_once_each_has_a_wait_and_the_timer_is_the_earliest(showdown):
    table = dealt("showdown", "Ann *")
    assert waiting(table) == [("move", 0, 60), ("computer", 1, 1.3)]
    assert (waits.next_look(table, 0), waits.run_out(table, 99).seat) == (1.3, 1)
    move(table, 2, seat=1)
    assert waiting(table) == [("move", 0, 60)]
    move(table, 9, seat=0)
    assert waiting(table) == [("move", 0, 69), ("computer", 1, 10.3)]


def test_a_lobbys_idle_time_cannot_be_wound_back_for_ever():
    table, began = lobby(), []
    for user_id, now in ((7, 50), (7, 90), (None, 600), (None, 601), (8, 700)):
        waits.stir_lobby(table, user_id, now)
        began.append(table.waits[0].since)
    assert began == [50, 50, 600, 600, 700]


@pytest.mark.parametrize(("turn", "moments"), [(60, [30]), (3600, [1800, 3150])])
def test_a_reminder_comes_half_way_and_a_last_call_only_in_a_long_turn(turn, moments):
    table = dealt(turn_seconds=turn)
    assert [now for now in range(turn) if waits.reminder_due(table, table.waits[0], now)] == moments


def test_a_break_stops_every_clock_for_an_hour_and_then_gives_at_least_half_a_minute():
    waits.set_break(table := dealt(), True, 50)
    assert (waiting(table), waits.shown_deadline(table)) == ([("break", None, 3650)], 3650)
    waits.set_break(table, False, 100)
    assert (waiting(table), table.dealt.break_ended_at, table.post.at) == (
        [("move", 0, 130)],
        100,
        100,
    )


@pytest.mark.parametrize(("first_ever", "until"), [(False, 60), (True, 120)])
def test_a_secret_draw_leaves_the_clock_and_the_misses_as_they_were(first_ever, until):
    state = {"pile": ("9H",), "called": None, "stock": ("8H", "10H")}
    table = dealt("maumau", "Ann Bob", hands=("7S", "AS"), state=state, options={"free_draw": True})
    table.seats[0].is_new, table.seats[0].misses = first_ever, 1
    waits.settle(table, 0)
    move(table, 20, "draw")
    assert table.match.veil and table.seats[0].misses == 1
    assert (waiting(table), table.waits[0].since) == ([("move", 0, until)], 0)
    assert waits.shown_deadline(table) == table.match.veil.deadline


def test_a_turn_keeps_its_time_and_its_reminders_over_breaks():
    table = dealt(turn_seconds=900)
    assert waits.reminder_due(table, table.waits[0], 450)
    for start, end, until in ((500, 1000, 1400), (1300, 2000, 2100)):
        waits.set_break(table, True, start)
        waits.set_break(table, True, start + 1)
        waits.set_break(table, False, end)
        wait = reviewed(table, Delivery(end), end + 1)
        assert (wait.until, wait.reminders, table.dealt.interrupted) == (until, 1, [])


def slow_offer(turn_seconds=4 * 3600):
    bout = {"leader": 0, "defender": 1, "table": (("7C", "8C"),), "trump": "6S"}
    return dealt("durak", hands=("7D", "AH KH", "QH"), state=bout, turn_seconds=turn_seconds)


@pytest.mark.parametrize("sleeper", [0, 1, 2])
def test_anyones_sleep_holds_an_offer_for_as_long_as_everyone_is_told(sleeper):
    table = slow_offer()
    for until, now, end in ((9000, 100, 12600), (0, 5000, 8600)):
        waits.set_asleep(table, sleeper, until, now)
        assert table.wait_for(0).until == waits.shown_deadline(table) == end


def test_a_sleeper_who_leaves_holds_nothing():
    waits.set_asleep(table := slow_offer(), 2, 9000, 100)
    seats.remove(table, 3, 200)
    assert table.wait_for(0).until == 3800


def test_a_break_gives_a_sleeper_no_time_back():
    table = dealt(turn_seconds=4 * 3600)
    waits.set_asleep(table, 0, 20_000, 10_000)
    until = table.wait_for(0).until
    for on in (True, False):
        waits.set_break(table, on, 11_000)
    assert table.wait_for(0).until == until
