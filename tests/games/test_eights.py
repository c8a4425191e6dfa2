import pytest

from games import eights
from games.cards import SUIT, pack, parse_cards
from games.chance import Chance
from games.eights import GAME, Options, State
from tests.games.test_maumau import SEED, after, refusal

ACTION = GAME.presets["action"]


def position(*hands, pile="9H", stock="3C 4C 5H 6C", rules=None):
    return State(
        options=Options(**(rules or {})),
        hands=tuple(map(parse_cards, hands)),
        pile=parse_cards(pile),
        stock=parse_cards(stock),
        turn=0,
        dealer=len(hands) - 1,
        totals=(0,) * len(hands),
    )


@pytest.mark.parametrize(("seats", "hand"), [(2, 7), (3, 5), (8, 5)])
def test_five_cards_each_from_52_or_seven_for_two(seats, hand):
    state = eights.start(seats, Options(), Chance(SEED, 0))
    assert [len(cards) for cards in state.hands] == [hand] * seats
    assert sorted(sum(state.hands, state.pile + state.stock)) == sorted(pack(52))


def test_only_an_eight_that_starts_the_pile_calls_its_suit():
    deals = [eights.start(3, Options(), Chance(SEED, n)) for n in range(60)]
    assert {state.pile[0][0] for state in deals if state.called} == {"8"}
    assert all(state.called == SUIT[state.pile[0]] for state in deals if state.called)


def test_an_eight_is_wild_and_a_jack_is_plain():
    state = position("8S JS JH", "2D 2C 8H")
    assert GAME.moves(state) == ("8S>S", "8S>H", "8S>D", "8S>C", "JH")
    assert refusal(state, "JS") == "suit-or-rank"
    assert GAME.moves(after(state, "8S>D"))[:2] == ("2D", "8H>S")
    assert refusal(after(state, "8S>D"), "2C") == "suit-was-called"


def test_one_draw_takes_cards_until_one_fits_which_is_then_played():
    state, (event,) = GAME.play(position("2S", "2D"), "draw", Chance(SEED, 1))
    assert (event.count, state.stock, state.turn, GAME.moves(state)) == (3, ("6C",), 0, ("5H",))


def test_nobody_draws_who_can_play():
    assert refusal(position("8S 2S", "2D"), "draw") == "must-play"


def test_the_stock_is_refilled_in_the_middle_of_a_draw():
    state = after(position("2S", "2D", pile="KH 9H", stock="3C"), "draw")
    assert (state.hands[0], state.pile, state.drawn) == (("2S", "KH", "3C"), ("9H",), "KH")


def test_the_turn_passes_when_nothing_is_left_to_draw():
    state = after(position("2S", "2D", pile="KS 9H", stock="3C"), "draw")
    assert (state.hands[0], state.turn) == (("2S", "KS", "3C"), 1)


def test_draw_one():
    state = after(position("2S", "2D", rules={"draw_one": True}), "draw")
    assert (state.hands[0], state.turn) == (("2S", "3C"), 1)


@pytest.mark.parametrize(
    ("hand", "cost"), [("8D", 50), ("KD QD JD", 30), ("AD", 1), ("10D 9D 2D", 21)]
)
def test_what_cards_left_in_hand_cost(hand, cost):
    state = after(position("2H", hand), "2H")
    assert (state.totals, type(state), len(state.hands[0])) == ((0, cost), State, 7)


def test_the_match_ends_at_the_target_and_the_lowest_wins():
    state = after(position("2H", "AD", rules={"target": 1}), "2H")
    assert (state.turn, GAME.places(state)) == (None, (1, 2))


@pytest.mark.parametrize(("card", "turn", "owed"), [("2H", 1, 2), ("QH", 2, 0), ("AH", 3, 0)])
def test_action_cards_act_only_when_asked_for(card, turn, owed):
    hands = (f"{card} 3S", "4S", "5S", "6S")
    plain, action = (after(position(*hands, rules=rules), card) for rules in ({}, ACTION))
    assert (plain.turn, plain.owed, action.turn, action.owed) == (1, 0, turn, owed)


def test_twos_add_up_and_the_debt_is_drawn_exactly():
    state = after(position("2H 3S", "2S 4S", rules=ACTION, stock="3C 4C 5C 6C 7S"), "2H", "2S")
    assert refusal(state, "3S") == "cards-owed"
    state = after(state, "draw")
    assert (state.stock, state.turn) == (("7S",), 1)
