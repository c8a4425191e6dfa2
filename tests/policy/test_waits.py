"""Whom a table waits for, and when the bot moves instead."""

import pytest
from msgspec.structs import replace

from bot.tables.match import FlipMode
from bot.tables.policy import flips, members, seats, timers, turn_clock, turns, waits
from bot.tables.scene import scene_of
from bot.tables.seat import Presence
from tests.harness.tables import dealt, lobby, move, waiting

DAY = 24 * 3600


def shown_deadline(table):
    return scene_of(table, None).public.play.deadline


@pytest.mark.parametrize(
    ("chat_id", "turn", "idle"), [(-1, 60, 900), (-1, 3600, 3600), (-1, 0, DAY), (0, 60, DAY)]
)
def test_a_lobby_waits_a_quarter_of_an_hour_or_one_turn_or_a_day(chat_id, turn, idle):
    table = lobby(turn_seconds=turn, chat_id=chat_id)
    assert waiting(table) == [("idle-lobby", None, 120), ("lobby", None, idle)]


def test_a_lobbys_idle_time_cannot_be_wound_back_for_ever():
    table, began = lobby(), []
    for user_id, now in ((7, 50), (7, 90), (None, 600), (None, 601), (8, 700)):
        waits.note_lobby_activity(table, user_id, now)
        began.append(table.timers[0].at - timers.ANYONE_MAY_START_SECONDS)
    assert began == [50, 50, 600, 600, 700]


def test_a_person_has_a_turns_time_and_a_computer_a_short_pause():
    table = dealt(names="Ann * Cat", date_offset=1000)
    assert (waiting(table), shown_deadline(table)) == ([("move", 0, 60)], 1060)
    move(table, 10)
    assert (waiting(table), shown_deadline(table)) == ([("computer", 1, 11.3)], None)


def test_a_turn_is_twice_as_long_in_a_first_match():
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
    assert (waiting(table), shown_deadline(table)) == ([("move", 0, 30 * DAY)], None)
    assert timers.next_due(table, 0) == 30 * DAY


def test_a_wait_survives_whatever_does_not_concern_it():
    table = dealt()
    (before,) = table.waits
    members.leave(table, 2, 20)
    waits.settle(table, 30)
    assert (waiting(table), table.waits[0].id) == ([("move", 0, 60)], before.id)


@pytest.mark.parametrize(
    ("game", "hand", "options", "state", "what"),
    [
        ("maumau", "7S", {}, {}, "computer"),
        ("maumau", "7H", {}, {}, "move"),
        ("maumau", "7S", {"free_draw": True}, {}, "move"),
        ("maumau", "8S", {"seven_draws_two": True}, {"owed": 2}, "move"),
        ("101", "7S", {}, {}, "move"),  # with a queen they could have chosen to draw
        ("101", "7S", {}, {"covering": True}, "computer"),
    ],
)
@pytest.mark.parametrize("turn", [60, 4 * 3600])
def test_a_draw_is_automatic_only_where_it_could_not_be_a_choice(
    game, hand, options, state, what, turn
):
    state = {"pile": ("9H",), "called": None, **state}
    table = dealt(
        game, "Ann Bob", hands=(hand, "AS"), state=state, options=options, turn_seconds=turn
    )
    assert waiting(table)[0][0] == what
    members.update_person(table, replace(table.seats[0].person, auto_draw=False), 0)
    waits.settle(table, 0)
    assert waiting(table)[0][0] == "move"


def test_a_paused_table_waits_a_day_and_a_closed_one_for_nothing():
    table = dealt(names="Ann * *")
    seats.set_presence(table, 0, Presence.AWAY, 10)
    assert (waiting(table), shown_deadline(table)) == ([("pause", None, 10 + DAY)], None)
    seats.close(table, 20, "closed-stopped")
    waits.settle(table, 20)
    assert (waiting(table), timers.next_due(table, 20)) == ([], None)


def test_flips_wait_a_turns_time_and_auto_starts_at_once():
    table = dealt("war")
    assert (waiting(table), timers.next_due(table, 0)) == ([("flip", None, 60)], 60)
    flips.set_mode(table, FlipMode.AUTO, 5)
    assert waiting(table) == [("auto-step", None, 5)]


def test_where_two_move_at_once_each_has_a_wait_and_the_next_look_is_the_earliest(showdown):
    table = dealt("showdown", "Ann *")
    assert waiting(table) == [("move", 0, 60), ("computer", 1, 1.3)]
    assert (timers.next_due(table, 0), timers.expired_timer(table, 99).seat) == (1.3, 1)
    move(table, 2, seat=1)
    assert waiting(table) == [("move", 0, 60)]
    move(table, 9, seat=0)
    assert waiting(table) == [("move", 0, 69), ("computer", 1, 10.3)]


def test_a_secret_draw_leaves_the_clock_and_the_misses_as_they_were():
    state = {"pile": ("9H",), "called": None, "stock": ("8H", "10H")}
    table = dealt("maumau", "Ann Bob", hands=("7S", "AS"), state=state, options={"free_draw": True})
    table.seats[0].misses, (before,) = 1, table.waits
    move(table, 20, "draw")
    assert table.match.masked and table.seats[0].misses == 1
    assert (waiting(table), table.waits[0].id) == ([("move", 0, 60)], before.id)


def all_beaten(names="Ann Bob Cat Dan", hands=("7D 9C", "AH KH", "QH", "JH"), **fields):
    """Bob has beaten a seven, and only Ann has another."""
    bout = {"leader": 0, "defender": 1, "table": (("7C", "8C"),), "trump": "6S"}
    return dealt("durak", names, hands=hands, state=bout, **fields)


@pytest.mark.parametrize(("turn", "offer"), [(30, 15), (120, 30)])
def test_everyone_who_may_throw_in_is_asked_for_a_quarter_of_a_turn(turn, offer):
    table = all_beaten(turn_seconds=turn)
    assert waiting(table) == [("offer", seat, offer) for seat in (0, 2, 3)]
    assert shown_deadline(table) == offer


def test_a_pass_is_shown_and_gives_the_others_no_more_time():
    move(table := all_beaten(), 10, "pass", seat=2)
    play = scene_of(table, None).public.play
    assert (play.awaited, play.events[-1].kind, play.events[-1].seat) == ((0, 3), "pass", 2)
    assert waiting(table) == [("offer", 0, 15), ("offer", 3, 15)]


def test_a_card_renews_every_offer():
    table = all_beaten()
    table.match.state = replace(table.match.state, taking=True)
    move(table, 10, "7D", seat=0)
    assert waiting(table) == [("offer", seat, 25) for seat in (0, 2, 3)]


def test_an_offer_that_runs_out_is_declined_and_is_no_miss():
    table = all_beaten()
    (step,) = turns.steps_on_time_out(table, table.waits[0])
    assert (step.seat, step.move, turns.is_a_miss(table.waits[0])) == (0, "pass", False)


@pytest.mark.parametrize(("hand", "what"), [("7D", "offer"), ("9D", "computer")])
def test_the_bot_passes_for_someone_only_among_computers(hand, what):
    hands = (hand, "AH KH", "7H", "JH")
    assert waiting(all_beaten("Ann * * *", hands))[0][:2] == (what, 0)
    assert waiting(all_beaten("Ann Bob * *", hands)) == [
        ("offer", 0, 15),
        *(("computer", seat, 1.3) for seat in (2, 3)),  # whether or not it has a seven
    ]


@pytest.mark.parametrize(
    ("away", "is_on_break"), [((1,), True), ((1, 2), True), ((0, 1, 2), False)]
)
def test_a_break_lasts_only_while_someone_is_there(away, is_on_break):
    waits.set_break(table := dealt(), True, 10)
    for index in away:
        seats.set_presence(table, index, Presence.AWAY, 20)
    seats.come_back(table, 0, 100)
    assert table.on_break == is_on_break
    assert (turn_clock.ends_at(table, table.waits[0]) is None) == is_on_break
