"""A bid is adjusted, and cards to pass are chosen, in private and before any move is made."""

import pytest

from bot.actions import registry
from bot.actions.context import Caller, Context
from bot.tables.action import Action
from bot.tables.policy import choosing, seats, turns
from bot.tables.policy.rights import Who
from bot.tables.scene import scene_of
from bot.tables.seat import Exit
from bot.view import Views
from games.thousand import view
from tests.harness.desk import GROUP, person
from tests.harness.tables import dealt, move


def player_at(table, seat):
    return table.seats[seat].person.id


async def press(desk, table, seat, verb, what):
    """Return the table afterwards, and the key of any answer."""
    async with desk.transaction() as tx:
        caller = Caller(person(player_at(table, seat)), GROUP, 0, "")
        data = f"{verb}:{table.id}:{turns.stamp(table)}:{what}"
        answer = await registry.perform(data, Context(tx, caller))
    return await desk.do(1, table), answer and answer.key


def buttons(table, seat, action):
    actions = Views(table).of(Who(player_at(table, seat))).actions
    return [each.move or each.data.rpartition(":")[2] for each in actions if each.action is action]


def seen_by_others(table, seat):
    others = (Who(player_at(table, n)) for n in range(len(table.seats)) if n != seat)
    return [scene_of(table, who) for who in (None, *others)]


@pytest.mark.parametrize("game", ["thousand", "hearts"])
async def test_two_friends_get_a_computer_as_the_third(desk, game):
    table = await desk.match(game, 1, 2)
    assert table.match and [bool(seat.robot) for seat in table.seats] == [False, False, True]


async def test_a_bid_is_adjusted_unseen_as_far_as_the_hand_allows_and_then_made(desk):
    table = await desk.match("thousand", 1, 2, 3)
    seat = table.match.state.turn
    before, limit = seen_by_others(table, seat), view(table.match.state, seat).limit
    assert buttons(table, seat, Action.MOVE) == ["pass", "bid>105"]
    refusal = None
    while not refusal:
        *_, leap = buttons(table, seat, Action.ADJUST)
        table, refusal = await press(desk, table, seat, "adjust", leap)
    assert refusal == "illegal-bid-too-high" and seen_by_others(table, seat) == before
    assert buttons(table, seat, Action.MOVE) == ["pass", f"bid>{limit}"]
    table, _ = await press(desk, table, seat, "m", f"bid>{limit}")
    assert (table.match.state.declarer, table.match.state.bid) == (seat, limit)


async def test_conceding_takes_a_second_tap_on_another_button(desk):
    async with desk.changing(await desk.match("thousand", 1, 2, 3)) as table:
        move(table, desk.now, "pass")
        move(table, desk.now, "pass")
    seat = table.match.state.turn
    assert "concede" not in buttons(table, seat, Action.MOVE)
    table, _ = await press(desk, table, seat, "adjust", *buttons(table, seat, Action.ADJUST))
    assert table.match.number == 2
    table, _ = await press(desk, table, seat, "m", *buttons(table, seat, Action.MOVE))
    assert table.match.state.totals[seat] == -100


async def test_cards_to_pass_are_changed_unseen_until_they_are_confirmed(desk):
    table = await desk.match("hearts", 1, 2, 3)
    before, (a, b, c, d, *_) = seen_by_others(table, 1), table.match.state.hands[1]
    answers = []
    for each in (a, b, choosing.CONFIRM, c, d, b, d):
        table, answer = await press(desk, table, 1, "m", each)
        answers.append(answer)
        assert seen_by_others(table, 1) == before
    assert answers == [None, None, "choose-more", None, "chosen-enough", None, None]
    table, _ = await press(desk, table, 1, "m", choosing.CONFIRM)
    assert table.match.state.aside == ((), (a, c, d), ())
    table, answer = await press(desk, table, 1, "m", choosing.CONFIRM)
    assert (answer, table.match.number) == ("stale", 3)


def test_a_choice_outlasts_the_others_moves_and_is_kept_when_time_runs_out():
    table = dealt("hearts")
    lowest = table.match.state.hands[1][:2]
    for card in lowest:
        choosing.toggle(table, 1, card)
    move(table, seat=0)
    moves = [step.move for step in turns.steps_on_time_out(table, table.wait_for(1))]
    assert (tuple(moves[:2]), len(moves)) == (lowest, 3)


def test_a_dealer_who_leaves_while_sitting_out_has_quit_like_anyone_else():
    table = dealt("thousand", "Ann Bob Cat Dan")
    dealer = table.match.state.dealer
    seats.give_up(table, dealer, Exit.QUIT, 0)
    assert (table.match.state.hands[dealer], table.seats[dealer].exit) == ((), Exit.QUIT)
