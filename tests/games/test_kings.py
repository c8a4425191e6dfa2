import pytest

from games import kings
from games.cards import pack, parse_cards
from games.chance import Chance
from games.kings import GAME, Options
from games.simulate import Setup, play_match

SEED = bytes(32)


def flip(first, second, **rules):
    state = kings.start_from((parse_cards(first), parse_cards(second)), Options(**rules))
    return kings.play(state, "flip", Chance(SEED, 1))[0]


def piles(state):
    return tuple(" ".join(pile) for pile in state.piles)


def test_each_player_has_a_shuffled_pack_of_their_own():
    first, second = kings.start(2, Options(), Chance(SEED, 0)).piles
    assert sorted(first) == sorted(second) == sorted(pack(52))
    assert first != second


def test_a_shared_pack_is_split_in_half():
    first, second = kings.start(2, Options(shared_pack=True), Chance(SEED, 0)).piles
    assert (len(first), sorted(first + second)) == (26, sorted(pack(52)))


def test_the_lot_is_repeated_on_a_tie_and_its_cards_go_back_under():
    state = kings.draw_lot((parse_cards("5H 6H 7H"), parse_cards("5S AS 2S")), Options())
    assert (state.turn, piles(state)) == (1, ("7H 5H 6H", "2S 5S AS"))


def test_a_king_costs_two_and_the_pile_goes_under_first_laid_uppermost():
    state = flip("2H KH 9H", "3S 4S 5S 6S")
    assert (state.turn, piles(state)) == (0, ("9H 2H 3S KH 4S 5S", "6S"))


def test_an_ace_costs_three_and_the_taker_leads():
    state = flip("2H 3H 4H 5H 6H", "AS")
    assert (state.turn, piles(state)) == (1, ("6H", "2H AS 3H 4H 5H"))


def test_a_king_or_ace_among_the_paid_cards_does_nothing():
    assert piles(flip("KH 2H", "AS KS 3S")) == ("2H KH AS KS", "3S")


def test_a_player_with_no_card_to_lay_gives_up_the_pile_and_the_game():
    state = flip("2H", "3S 4S")
    assert (state.turn, piles(state), kings.places(state)) == (None, ("", "4S 2H 3S"), (2, 1))


def test_a_player_who_cannot_pay_in_full_loses_even_to_a_last_card():
    state = flip("AH", "3S 4S")
    assert (state.turn, kings.places(state)) == (None, (1, 2))


@pytest.mark.parametrize(("court", "cost"), [("JH", 1), ("QH", 2), ("KH", 3), ("AH", 4)])
def test_all_courts(court, cost):
    assert len(flip(court, "2S 3S 4S 5S 6S", all_courts=True).piles[1]) == 5 - cost


def test_a_counter_cancels_the_debt_and_turns_it_round():
    assert piles(flip("AH 2H 3H 4H", "5S KS", counter=True)) == ("4H", "AH 5S KS 2H 3H")


def test_giveaway_reverses_the_places():
    assert kings.places(flip("AH", "3S 4S", giveaway=True)) == (2, 1)


def test_at_the_limit_more_cards_win_and_equal_counts_draw():
    ahead = flip("KH", "2S 3S 4S", max_tricks=1)
    level = flip("KH", "2S 3S 4S 5S 6S", max_tricks=1)
    assert (ahead.capped, kings.places(ahead), kings.places(level)) == (True, (1, 2), (1, 1))


def test_a_win_on_the_last_allowed_trick_is_not_capped():
    assert not flip("KH", "2S", max_tricks=1).capped


def beggar(*hands):
    cards = tuple(tuple(("2" if mark == "-" else mark) + "C" for mark in hand) for hand in hands)
    options = GAME.configure(GAME.presets["beggar"], 2)
    return play_match(Setup("kings", options, ("normal",) * 2, "", cards), 0)


def test_klebers_record_of_1999():
    outcome = beggar("---JQ---K-A----A-J-K---QK-", "-J-----------AJQA----K---Q")
    assert (outcome.cards, outcome.moves) == (5790, 805)


def test_nesslers_record_of_2022():
    outcome = beggar("---AJ--Q---------QAKQJJ-QK", "-----A----KJ-K--------A---")
    assert (outcome.cards, outcome.moves) == (8344, 1164)


def test_casellas_deal_of_2024_never_ends():
    outcome = beggar("---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA")
    assert (outcome.capped, outcome.moves) == (True, 10_000)
