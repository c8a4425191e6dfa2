import pytest
from msgspec.structs import replace

from games import war
from games.cards import parse_cards
from games.chance import Chance
from games.core import CannotDeal
from games.war import GAME, Options

SEED = bytes(32)


def position(*hands, pickup="seat_order", **rules):
    return war.start_from(tuple(map(parse_cards, hands)), Options(pickup=pickup, **rules))


def flip(state, times=1, number=1):
    for _ in range(times):
        state, _ = war.play(state, "flip", Chance(SEED, number))
    return state


def piles(state):
    return tuple(" ".join(pile) for pile in state.piles)


@pytest.mark.parametrize(
    ("seats", "each", "leftover"), [(2, 18, 0), (5, 7, 1), (9, 4, 0), (10, 7, 2), (200, 4, 28)]
)
def test_packs_are_added_until_equal_piles_have_four_cards(seats, each, leftover):
    state = war.start(seats, Options(), Chance(SEED, 0))
    assert ({len(pile) for pile in state.piles}, len(state.leftover)) == ({each}, leftover)


def test_leftover_cards_go_to_the_winner_of_the_first_trick():
    state = flip(replace(position("AH 6H", "7S 8S"), leftover=("9D",)))
    assert (piles(state), state.leftover, state.laid) == (("6H AH 7S 9D", "8S"), (), 2)


def test_cards_are_turned_up_from_the_dealers_left():
    state = flip(replace(position("6H", "7H", "8H"), dealer=0))
    assert [seat for seat, _ in state.last_trick.showings[0]] == [1, 2, 0]


def test_the_highest_rank_takes_the_trick_whatever_the_suit():
    assert piles(flip(position("10S 6S", "JC 7C", "9H 8H"))) == ("6S", "7C 10S JC 9H", "8H")


def test_a_joker_beats_an_ace():
    assert flip(position("AS", "JOKER")).last_trick.taker == 1


def test_only_the_tied_players_go_on_until_one_is_highest():
    state = flip(position("KS 6S 7S 9S", "QH AH", "KD 6D 8D"))
    assert piles(state) == ("9S", "AH", "KS 6S 7S QH KD 6D 8D")


def test_a_tied_player_without_enough_cards_is_out_and_the_other_lays_no_more():
    state = flip(position("KS AS", "KH 6H 7H", tie_down=1))
    assert (piles(state), state.laid) == (("", "6H 7H KS AS KH"), 3)


def test_two_who_can_afford_the_tie_break_play_it_without_the_third():
    assert piles(flip(position("KS", "KH 6H", "KD 7D"))) == ("", "", "KS KH 6H KD 7D")


def test_a_lot_decides_a_tie_that_nobody_can_afford():
    state = position("KS", "KH", "6D 7D")
    assert {flip(state, number=number).last_trick.taker for number in range(30)} == {0, 1}


def test_won_cards_are_shuffled():
    state = position("AS", "7H", "8H", pickup="shuffled")
    assert len({flip(state, number=number).piles[0] for number in range(60)}) == 6


def test_face_down_cards_decide_nothing_and_are_not_shown():
    state = flip(position("KS AS AH 6S", "KH 6H 6D 7H", tie_down=2))
    assert state.last_trick.showings == (((0, "KS"), (1, "KH")), ((0, "6S"), (1, "7H")))
    assert state.last_trick.taker == 1


def test_players_are_placed_by_how_long_they_lasted():
    state = flip(position("6S", "AS AH", "7S", "8S 9S"), times=2)
    assert (war.turn(state), war.places(state)) == (None, (3, 1, 3, 2))


def test_two_survivors_can_share_first_place():
    state = flip(position("6S", "AS AH", "8S 9S", winners=2))
    assert (war.turn(state), war.places(state)) == (None, (3, 1, 1))


def test_two_winners_need_three_players():
    with pytest.raises(CannotDeal, match="three"):
        GAME.configure({"winners": 2}, 2)


@pytest.mark.parametrize(
    ("hands", "deck", "taker"),
    [
        (("AS", "6H", "AD"), 36, 1),
        (("KS", "6H"), 36, 0),
        (("AS", "6H"), 52, 0),
        (("AS", "2H", "JOKER"), 54, 2),
        (("AS", "6H 7H", "6D 8D"), 36, 2),
        (("KS AS", "KH 6H"), 36, 1),
    ],
)
def test_the_lowest_rank_beats_aces_at_every_comparison(hands, deck, taker):
    assert flip(position(*hands, deck=deck, low_beats_ace=True)).last_trick.taker == taker


def test_at_the_limit_those_still_in_are_placed_by_their_cards():
    state = flip(position("6S", "AS AH", "8S 9S", "7S 9H", max_tricks=1))
    assert (state.capped, war.places(state)) == (True, (4, 1, 2, 2))
