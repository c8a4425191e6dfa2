import pytest

from games import hundred_and_one
from games.cards import RANK, SUIT, in_order, pack, parse_cards
from games.chance import Chance
from games.core import IllegalMove
from games.hundred_and_one import GAME, Options, State

SEED = bytes(32)


def position(*hands, pile="8H", stock="10C JC 8C KC 10D", rules=None, **fields):
    fields = {"turn": 0, "dealer": len(hands) - 1, "totals": (0,) * len(hands)} | fields
    return State(
        options=Options(**(rules or {})),
        hands=tuple(map(parse_cards, hands)),
        pile=parse_cards(pile),
        stock=parse_cards(stock),
        **fields,
    )


def after(state, moves):
    for move in moves.split():
        state, _ = hundred_and_one.play(state, move, Chance(SEED, 1))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        after(state, move)
    return caught.value.reason


def test_five_each_from_36_and_one_turned_up_which_has_no_effect_but_a_queens_call():
    for number in range(60):
        chance = Chance(SEED, number)
        dealer, cards = chance.below(3), chance.shuffled(pack(36))
        state = hundred_and_one.start(3, Options(), Chance(SEED, number))
        assert (state.turn, state.covering) == ((dealer + 1) % 3, False)
        assert (state.hands[state.turn], state.pile) == (in_order(cards[:15:3]), (cards[15],))
        assert state.called == (SUIT[cards[15]] if RANK[cards[15]] == "Q" else None)


@pytest.mark.parametrize(
    ("hand", "seats", "deck"), [(5, 6, 36), (5, 7, 52), (4, 7, 36), (4, 8, 52)]
)
def test_the_deal_leaves_five_cards_in_the_stock(hand, seats, deck):
    assert GAME.configure({"hand": hand}, seats).deck == deck


def test_a_turn_is_one_card_of_the_suit_or_rank():
    state = position("10H 8S JS", "AC")
    assert (GAME.moves(state), refusal(state, "JS")) == (("10H", "8S"), "suit-or-rank")


def test_a_queen_goes_on_anything_and_calls_a_suit_unless_it_is_the_last_card():
    state = position("QS JS", "10D 10S")
    assert refusal(state, "QS") == "call-a-suit"
    assert GAME.moves(after(state, "QS>D")) == ("10D",)
    assert GAME.moves(position("QS", "10D")) == ("QS", "draw")


@pytest.mark.parametrize(("card", "cards"), [("6S", 1), ("7S", 2), ("KS", 4), ("AS", 0)])
def test_a_penalty_is_part_of_the_move_and_cannot_be_passed_on(card, cards):
    state = after(position(f"{card} JD", "6D 7D", "AC", pile="8S"), card)
    assert (len(state.hands[1]), state.turn) == (2 + cards, 2)


def test_another_king_is_a_plain_card():
    assert after(position("KH JD", "6D", "AC"), "KH").turn == 1


def test_a_last_card_still_has_its_penalty():
    assert after(position("7H", "AC"), "7H").last_round.points == (0, 11 + 10 + 2)


def test_a_nine_is_covered_with_any_card_that_fits_even_a_queen():
    state = after(position("9H 9S QC JD", "AC"), "9H")
    assert (state.turn, {move[:2] for move in GAME.moves(state)}) == (0, {"9S", "QC"})
    assert after(state, "9S").turn == 0


def test_nobody_goes_out_on_a_nine_and_one_draw_goes_on_until_a_card_fits():
    state = after(position("9H", "AC", stock="10C JC 10H 8C"), "9H")
    assert (state.last_round, GAME.moves(state)) == (None, ("draw",))
    state = after(state, "draw")
    assert (len(state.hands[0]), GAME.moves(state)) == (3, ("10H",))


def test_a_player_may_draw_only_if_nothing_but_a_queen_fits():
    assert refusal(position("10H QS", "AC"), "draw") == "must-play"
    state = after(position("JS QS", "AC"), "draw")
    assert (len(state.hands[0]), state.turn) == (3, 1)


def test_a_drawn_card_that_fits_is_the_next_move():
    state = after(position("JS QS", "AC", stock="10H JC"), "draw")
    assert (state.turn, GAME.moves(state)) == (0, ("10H",))


def test_an_empty_stock_is_refilled_from_under_the_top_card():
    state = after(position("JS", "AC", pile="6C 7C 10C 8H", stock=""), "draw")
    assert (state.pile, len(state.stock), len(state.hands[0])) == (("8H",), 2, 2)


def test_with_nothing_left_a_debt_is_forgiven_and_a_draw_passes_the_turn():
    assert after(position("7H JS", "AC", stock=""), "7H").hands[1] == in_order(["AC", "8H"])
    state = after(position("JS", "AC", stock=""), "draw")
    assert (state.hands[0], state.turn) == (("JS",), 1)


def test_a_round_ends_at_its_thousandth_move():
    assert after(position("10H JS", "AC", round_moves=998), "10H").last_round is None
    assert after(position("10H JS", "AC", round_moves=999), "10H").totals == (2, 11)


@pytest.mark.parametrize(
    ("hand", "points"),
    [("AC KC", 15), ("QS JC", 5), ("9C", 0), ("10C 6C 7C 8C", 31), ("QC", 20), ("QS", 40)],
)
def test_what_a_hand_counts(hand, points):
    assert after(position("10H", hand), "10H").totals == (0, points)


@pytest.mark.parametrize(("queen", "total"), [("QC", -20), ("QS", -40)])
def test_going_out_on_a_queen_takes_as_much_off(queen, total):
    assert after(position(queen, "AC"), queen).totals == (total, 11)


def test_exactly_101_goes_back_to_nothing_and_the_deal_moves_on():
    state = after(position("10H", "AC", "JC", totals=(5, 90, 0)), "10H")
    assert (state.totals, state.dealer, state.turn) == ((5, 0, 2), 0, 1)


def test_the_match_ends_once_a_total_passes_101_and_the_lowest_wins():
    state = after(position("10H", "AC", "JC", totals=(5, 91, 0)), "10H")
    assert (state.turn, GAME.places(state)) == (None, (2, 3, 1))


def test_a_target_of_one_is_one_round_and_no_knockout():
    state = position("10H", "AC", "JC", rules={"target": 1, "knockout": True})
    assert (after(state, "10H").turn, GAME.places(after(state, "10H"))) == (None, (1, 3, 2))


def test_whoever_is_knocked_out_gets_no_cards_and_does_not_deal():
    state = position("10H", "AC", "JC", totals=(0, 100, 0), dealer=0, rules={"knockout": True})
    state = after(state, "10H")
    assert ([len(hand) for hand in state.hands], state.dealer, state.turn) == ([5, 0, 5], 2, 0)


def test_lasting_longer_places_higher_and_then_the_lower_total():
    earlier = {"out_in_round": {3: 1}, "totals_by_round": ((0, 100, 100, 102),)}
    state = position(
        "10H", "AC", "KC", "", totals=(0, 100, 100, 102), rules={"knockout": True}, **earlier
    )
    state = after(state, "10H")
    assert (state.turn, GAME.places(state)) == (None, (1, 3, 2, 4))
