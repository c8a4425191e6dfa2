import pytest
from msgspec.structs import replace

from games import maumau
from games.cards import SUIT, pack, parse_cards
from games.chance import Chance
from games.core import IllegalMove
from games.maumau import GAME, Options, State

SEED = bytes(32)


def position(*hands, pile="9H", stock="7C 8C 9C 10C", rules=None, **fields):
    fields = {"turn": 0, "dealer": len(hands) - 1, "totals": (0,) * len(hands)} | fields
    return State(
        options=Options(**(rules or {})),
        hands=tuple(map(parse_cards, hands)),
        pile=parse_cards(pile),
        stock=parse_cards(stock),
        **fields,
    )


def after(state, *moves):
    for move in moves:
        state, _ = maumau.play(state, move, Chance(SEED, 1))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        after(state, move)
    return caught.value.reason


def deals(seats=3, count=100, **rules):
    return [maumau.start(seats, Options(**rules), Chance(SEED, n)) for n in range(count)]


def test_five_cards_each_from_32_and_one_turned_up():
    state = deals()[0]
    assert [len(hand) for hand in state.hands] == [5, 5, 5]
    assert (len(state.pile), len(state.stock)) == (1, 16)
    assert sorted(sum(state.hands, state.pile + state.stock)) == sorted(pack(32))


def test_the_first_dealer_is_drawn_by_lot_and_the_next_seat_leads():
    assert {(state.dealer, state.turn) for state in deals()} == {(0, 1), (1, 2), (2, 0)}


def test_the_deal_moves_on_one_seat_a_round():
    state = after(position("7H", "8S", "9S", dealer=2), "7H")
    assert (state.dealer, state.turn, maumau.view(state, None).round) == (0, 1, 2)


def test_a_turn_is_one_card_of_the_top_suit_or_rank():
    state = position("7H 9S 8D", "8S")
    assert maumau.moves(state) == ("7H", "9S")
    assert refusal(state, "8D") == "suit-or-rank"
    assert refusal(state, "8S") == "not-in-hand"
    assert after(state, "9S").turn == 1


def test_a_jack_goes_on_anything_and_calls_any_suit():
    state = position("JS 8D", "8S")
    assert maumau.moves(state) == ("JS>S", "JS>H", "JS>D", "JS>C")
    assert refusal(state, "JS") == "call-a-suit"


def test_after_a_call_only_that_suit_or_a_jack_will_do():
    state = after(position("JS 8D", "8S 7D JC"), "JS>D")
    assert {move[:2] for move in maumau.moves(state)} == {"7D", "JC"}
    assert refusal(state, "8S") == "suit-was-called"


def test_the_call_stands_until_a_card_is_laid():
    state = after(position("JS 8D 9D", "8S"), "JS>D", "draw")
    assert state.called == "D"
    assert after(state, "8D").called is None


def test_a_jack_turned_up_calls_its_own_suit():
    jacks = [state for state in deals() if state.pile[0][0] == "J"]
    assert jacks
    assert all(state.called == SUIT[state.pile[0]] for state in jacks)


def test_a_last_jack_needs_no_call():
    assert maumau.moves(position("JS", "8S")) == ("JS",)


def test_only_a_player_with_nothing_to_play_draws():
    assert refusal(position("7H 8S", "9S"), "draw") == "must-play"
    assert maumau.moves(position("8S", "9S")) == ("draw",)


def test_a_drawn_card_that_fits_must_be_played_next():
    state = after(position("8S", "9S", stock="7H 8C"), "draw")
    assert (state.turn, maumau.moves(state)) == (0, ("7H",))
    assert refusal(state, "draw") == "already-drew"
    assert refusal(state, "pass") == "cannot-pass"


def test_a_drawn_card_that_does_not_fit_passes_the_turn():
    state = after(position("8S", "9S"), "draw")
    assert (state.turn, state.hands[0]) == (1, ("8S", "7C"))


def test_an_empty_stock_is_refilled_from_under_the_top_card():
    state = after(position("8S", "9S", pile="7C 8C 10C 9H", stock=""), "draw")
    assert state.pile == ("9H",)
    assert sorted((*state.stock, state.hands[0][1])) == ["10C", "7C", "8C"]


def test_with_nothing_to_draw_the_turn_passes():
    state = after(position("8S", "9S", stock=""), "draw")
    assert (state.turn, state.hands[0]) == (1, ("8S",))


def test_cards_that_cannot_be_drawn_are_forgiven():
    state = after(position("8S", "9S", pile="7D 7H", stock="AC", owed=4), "draw")
    assert (len(state.hands[0]), state.owed, state.turn) == (3, 0, 1)


def test_going_out_makes_everyone_else_score_their_hand():
    state = after(position("7H", "AS KS QS JS", "10D 7D", totals=(5, 5, 5)), "7H")
    assert state.totals == (5, 25, 22)
    assert state.last_round.points == (0, 20, 17)


def test_the_thousandth_move_ends_the_round_with_everyone_scoring():
    assert after(position("7H 8S", "AS", round_moves=998), "7H").totals == (0, 0)
    assert after(position("7H 8S", "AS", round_moves=999), "7H").totals == (8, 11)


@pytest.mark.parametrize(("before", "over"), [(88, False), (89, True), (90, True)])
def test_the_match_ends_at_a_hundred_or_more(before, over):
    state = after(position("7H", "AS", totals=(0, before)), "7H")
    assert (state.turn is None) == over


def test_the_lowest_total_wins_and_equal_totals_share_a_place():
    state = after(position("7H", "AS", "10S", "9S", totals=(40, 95, 30, 50)), "7H")
    assert maumau.places(state) == (1, 4, 1, 3)


@pytest.mark.parametrize(
    ("seats", "hand", "deck"), [(5, 5, 32), (6, 5, 36), (7, 5, 52), (9, 5, 52), (12, 7, 104)]
)
def test_the_pack_grows_until_five_cards_are_left_in_the_stock(seats, hand, deck):
    assert GAME.configure({"hand": hand}, seats).deck == deck


def test_a_target_of_one_is_a_single_round():
    assert after(position("7H", "JS", rules={"target": 1}), "7H").turn is None


def test_sevens_stack_until_someone_draws_them_all_and_loses_the_turn():
    state = position(
        "7H 8S", "7S JD 9H", "AH", stock="8H QH KH 10H", rules={"seven_draws_two": True}
    )
    state = after(state, "7H")
    assert maumau.moves(state) == ("7S", "draw")
    assert refusal(state, "JD>H") == "cards-owed"
    state = after(state, "7S", "draw")
    assert (len(state.hands[2]), state.turn, state.owed) == (5, 0, 0)


def test_an_eight_skips_only_when_agreed():
    hands = ("8H 8S", "7S", "AH")
    assert after(position(*hands), "8H").turn == 1
    assert after(position(*hands, rules={"eight_skips": True}), "8H").turn == 2


def test_a_nine_reverses_for_the_rest_of_the_round():
    state = after(position("9S 8S", "7S", "AS KS", rules={"nine_reverses": True}), "9S")
    assert (state.turn, after(state, "AS").turn) == (2, 1)
    assert after(state, "AS", "7S").direction == 1


def test_jack_on_jack_can_be_forbidden():
    state = position("JS 8D", "7S", pile="JH", called="S", rules={"jack_on_jack": False})
    assert refusal(state, "JS>D") == "jack-on-jack"


def test_a_jack_can_cost_twenty_and_double_the_round():
    rules = {"jack_points": 20, "jack_doubles": True}
    assert after(position("JH", "JS 7S", rules=rules), "JH").totals == (0, 54)
    assert after(position("7H", "JS 7S", rules=rules), "7H").totals == (0, 27)


def test_a_free_draw_leaves_the_drawn_card_or_a_pass():
    state = after(position("7H 8S", "9S", stock="AH", rules={"free_draw": True}), "draw")
    assert maumau.moves(state) == ("AH", "pass")
    assert refusal(state, "7H") == "only-drawn-card"
    assert after(state, "pass").turn == 1


def test_exactly_the_target_can_go_back_to_nothing():
    state = position("7H", "AS", totals=(3, 89), rules={"exact_resets": True})
    assert after(state, "7H").totals == (3, 0)
    assert after(replace(state, totals=(3, 90)), "7H").totals == (3, 101)


def test_neither_the_turned_up_card_nor_a_last_card_has_an_effect():
    rules = {"seven_draws_two": True, "eight_skips": True, "nine_reverses": True}
    for state in deals(**rules):
        assert (state.owed, state.direction, state.turn) == (0, 1, (state.dealer + 1) % 3)
    for card in ("7H", "8H", "9S"):
        state, events = maumau.play(position(card, "AS", rules=rules), card, Chance(SEED, 1))
        assert (state.totals, [event.kind for event in events]) == ((0, 11), ["lay"])
