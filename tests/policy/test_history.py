"""What a table remembers of the latest moves."""

import pytest

from bot.tables.policy import history, turns
from bot.tables.policy.turns import Mover
from tests.harness.tables import dealt, move


def told(happenings):
    return [(each.mover, each.card, each.by_clock) for each in happenings]


def maumau(stock, **options):
    state = {"pile": ("9S",), "called": None, "stock": stock}
    return dealt("maumau", hands=("7H 8H", "KS QD", "AS AD"), state=state, options=options)


def test_each_player_is_told_everything_from_their_own_last_move():
    table = dealt(hands=("2S 3S 4S", "2H 3H 4H", "2D 3D 4D"))
    for by in (Mover.PLAYER, Mover.CLOCK, Mover.EXCUSED, Mover.COMPUTER):
        move(table, by=by)
    recent = table.match.events
    assert told(history.since_own_move(recent, 0)) == [(0, "3S", False)]
    assert told(history.since_own_move(recent, 1)) == [
        (1, "2H", True),
        (2, "2D", True),
        (0, "3S", False),
    ]
    assert [each.move for each in recent] == [1, 2, 3, 4]


def test_no_more_is_kept_than_the_longest_wait_needs():
    table = dealt(names="A B C D E F", hands=["2S 3S 4S"] * 6)
    for _ in range(11):
        move(table)
    assert [each.serial for each in table.match.events] == [4, 5, 6, 7, 8, 9, 10, 11]


def test_a_drawn_card_is_named_until_its_owner_moves_again():
    table = maumau(("KC", "KC"))
    move(table, text="draw")
    move(table, text="KS")
    assert [seat.gained for seat in table.seats] == [("KC",), (), ()]
    move(table, text="AS")
    move(table, text="draw")
    assert table.seats[0].gained == ("KC",)


def test_only_a_drawn_card_that_must_be_played_and_needs_no_call_is_played_at_once():
    def follows(card, **options):
        table = maumau((card, card), **options)
        step = turns.position(table).after(Mover.PLAYER, 0, "draw")
        turns.apply(table, step, 0)
        forced = turns.forced_next(table, step)
        return forced and (forced.seat, forced.move, forced.by)

    assert follows("QS") == (0, "QS", Mover.PLAYER)
    assert [follows("JS"), follows("KC"), follows("QS", free_draw=True)] == [None] * 3


def test_a_card_that_fits_and_is_kept_is_told_as_one_that_did_not_fit():
    kept, missed = maumau(("QS", "QS"), free_draw=True), maumau(("KC", "KC"), free_draw=True)
    move(kept, text="draw")
    assert (kept.match.masked.seat, kept.match.masked.events) == (0, [])
    move(kept, text="pass")
    move(missed, text="draw")
    assert (kept.match.events, kept.match.seen_moves) == (missed.match.events, 1)
    assert (kept.match.masked, missed.match.seen_moves) == (None, 1)


@pytest.mark.parametrize(("answer", "still_new"), [("pass", ("QH",)), ("7D", ())])
def test_new_cards_stay_new_through_a_pass_but_not_once_a_card_is_laid(answer, still_new):
    bout = {"leader": 0, "defender": 1, "table": (("7C", "8C"),), "trump": "6S"}
    table = dealt("durak", hands=("9D", "AH KH", "7D QH"), state=bout)
    table.seats[2].gained = ("QH",)
    move(table, text=answer, seat=2)
    assert table.seats[2].gained == still_new
