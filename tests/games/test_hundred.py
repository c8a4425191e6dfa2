import pytest
from msgspec.structs import replace

from games import hundred
from games.cards import parse_cards
from games.chance import Chance
from games.hundred import Options, State

SEED = bytes(32)


def position(*hands, total=0, **rules):
    options = Options(**rules)
    hands = tuple(map(parse_cards, hands))
    lives = (options.lives,) * len(hands)
    return State(options=options, hands=hands, dealer=2, turn=0, lives=lives, total=total)


def after(state, *moves):
    for move in moves:
        state, _ = hundred.play(state, move, Chance(SEED, 1))
    return state


def test_the_whole_pack_is_dealt_from_the_seat_after_the_dealer_who_leads():
    for number in range(10):
        state = hundred.start(3, Options(), Chance(SEED, number))
        assert state.turn == (state.dealer + 1) % 3
        assert [len(state.hands[(state.turn + step) % 3]) for step in range(3)] == [11, 11, 10]


def test_any_card_may_be_played():
    assert hundred.moves(position("7H AS", "8S", "9S", total=99)) == ("7H", "AS")


def test_a_jack_and_then_a_king_make_six_which_is_announced():
    _, events = hundred.play(after(position("JH", "KS", "9S"), "JH"), "KS", Chance(SEED, 2))
    assert events[0].count == 6


@pytest.mark.parametrize(("card", "worth"), [("AS", 11), ("KS", 4), ("QS", 3), ("10S", 10)])
def test_points(card, worth):
    assert after(position(card, "7H", "8H"), card).total == worth


def test_exactly_a_hundred_is_safe():
    assert after(position("AH", "JS", "9S", total=89), "AH").turn == 1


def test_passing_a_hundred_loses_and_the_rest_share_first_place():
    state = after(position("AH", "JS", "9S", total=90), "AH")
    assert (state.turn, hundred.places(state)) == (None, (3, 1, 1))


def test_a_lost_round_costs_a_life_and_the_deal_moves_on():
    state = after(position("AH", "JS", "9S", total=90, lives=2), "AH")
    assert (state.lives, state.dealer, state.turn, state.total) == ((1, 2, 2), 0, 1, 0)


def test_more_lives_place_higher():
    state = State(options=Options(), hands=((), (), ()), dealer=0, turn=None, lives=(1, 0, 3))
    assert hundred.places(state) == (2, 3, 1)


def test_low_cards_can_count_nothing():
    state = position("7H 10H", "8S", "9S", low_cards_zero=True)
    assert after(state, "7H", "8S", "9S", "10H").total == 10


def test_exactly_a_hundred_can_win_the_round():
    state = after(position("AH", "JS", "9S", total=89, exact_wins=True), "AH")
    assert (state.turn, hundred.places(state)) == (None, (1, 2, 2))


def test_under_knockout_the_loser_is_out_and_the_next_seat_still_in_deals_to_the_rest():
    state = after(position("7S", "8S", "9S", "10S", total=95, knockout=True), "7S")
    assert (state.dealer, state.turn, hundred.view(state, None).finished) == (3, 1, (0,))
    assert [len(hand) for hand in state.hands] == [0, 11, 11, 10]
    state = after(replace(state, total=0, turn=3), state.hands[3][0])
    assert state.turn == 1
    state = after(replace(state, total=100), state.hands[1][0])
    assert (state.dealer, state.turn, hundred.places(state)) == (2, 3, (4, 3, 1, 1))
    state = after(replace(state, total=100), state.hands[3][0])
    assert (state.turn, hundred.places(state)) == (None, (4, 3, 1, 2))


def test_under_knockout_those_out_in_the_same_round_share_a_place():
    state = after(position("7S", "8S", "9S", total=93, knockout=True, exact_wins=True), "7S")
    assert (state.turn, hundred.places(state)) == (None, (1, 2, 2))
    assert not hundred.GAME.has_a_loser(state.options) and hundred.GAME.has_a_loser(Options())
