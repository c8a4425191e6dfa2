"""Waits for a move that may be declined. Here laying the nine of spades is declining."""

import dataclasses

import pytest

from bot.tables.policy import turns, waits
from bot.tables.policy.turns import Mover
from bot.tables.policy.waits import Delivery
from bot.tables.scene import scene_of
from games.registry import GAMES
from tests.harness.tables import dealt, move, waiting


@pytest.fixture(autouse=True)
def offers(showdown, monkeypatch):
    monkeypatch.setitem(GAMES, "showdown", dataclasses.replace(showdown, declining_move="9S"))


def table_of(*hands, **fields):
    return dealt("showdown", "Ann Bob", hands=hands, **fields)


@pytest.mark.parametrize(("turn", "offer"), [(30, 15), (120, 30)])
def test_an_offer_lasts_a_quarter_of_a_turn_and_at_least_fifteen_seconds(turn, offer):
    table = table_of("9S AS", "9S KS", turn_seconds=turn, date_offset=1000)
    assert waiting(table) == [("offer", 0, offer), ("offer", 1, offer)]
    assert waits.shown_deadline(table) == 1000 + offer


def test_a_move_that_everyone_sees_begins_an_offer_anew():
    move(table := table_of("9S AS", "9S KS"), 10, "AS", seat=0)
    assert (waiting(table), waits.shown_deadline(table)) == ([("offer", 1, 25)], 25)


def test_an_offer_that_runs_out_is_declined_and_is_no_miss():
    table = table_of("AS 9S", "9S KS")
    (step,) = turns.steps_on_time_out(table, table.waits[0])
    assert (step.by, step.seat, step.move) == (Mover.CLOCK, 0, "9S")
    assert not turns.is_a_miss(table.waits[0], Delivery(0))


def test_someone_who_can_only_decline_does_so_after_a_random_pause():
    table, pauses = table_of("9S", "9S"), set()
    for table.match.number in range(200):
        waits.restart(table, 0)
        assert [wait.what for wait in table.waits] == ["computer", "computer"]
        pauses.add(tuple(wait.until for wait in table.waits))
    lengths = [seconds for pair in pauses for seconds in pair]
    assert len(pauses) > 150 and any(first != second for first, second in pauses)
    assert 1 <= min(lengths) < 1.1 and 2.9 < max(lengths) < 3


def test_nobody_is_named_as_awaited_during_an_offer():
    assert scene_of(table_of("9S", "9S KS"), None).public.play.awaited == ()
    assert scene_of(table_of("AS", "KS"), None).public.play.awaited == (0, 1)
