import random

import pytest
from msgspec.structs import replace

from games import hearts
from games.cards import deal, pack, parse_cards
from games.chance import Chance
from games.core import CENTRE, TRICKS, IllegalMove, Movement
from games.hearts import GAME, Options, State
from games.tricks import Trick
from tests.harness.openspiel import Mirror

SEED = bytes(32)
ALL_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH"


def position(*hands, taken=("2C",), rules=None, **fields):
    """Return a deal with seat 0 to lead, in which each seat has `taken` these cards."""
    won = [(seat, parse_cards(cards)) for seat, cards in enumerate(taken) if cards]
    return State(
        options=Options(**(rules or {})),
        hands=tuple(map(parse_cards, hands)),
        tricks=tuple(Trick(cards, (seat,) * len(cards), seat) for seat, cards in won),
        direction="none",
        aside=((),) * len(hands),
        **{"turn": 0, "dealer": 0, "totals": (0,) * len(hands)} | fields,
    )


def after(state, moves):
    for move in moves.split():
        state, _ = GAME.play(state, move, Chance(SEED, 1))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        after(state, move)
    return caught.value.reason


def dealt(seats=4, number=0, **rules):
    return hearts.start(seats, Options(**rules), Chance(SEED, number))


def having_passed(state):
    while hearts.choosing(state):
        state = after(state, GAME.moves(state)[0])
    return state


def played_out(state):
    before = state.last_round
    while state.last_round == before:
        state = after(state, GAME.moves(state)[0])
    return state


def ended(*taken, **fields):
    """Return the end of a deal for three whose last two tricks are clean."""
    return after(position("5C 6C", "7C 8C", "9C 10C", taken=taken, **fields), "5C 7C 9C")


@pytest.mark.parametrize(("seats", "left_out"), [(3, {"2D"}), (4, set()), (5, {"2D", "2C"})])
def test_the_short_pack_is_shuffled_and_all_dealt(seats, left_out):
    chance = Chance(SEED, 0)
    dealer = chance.below(seats)
    cards = chance.shuffled(card for card in pack(52) if card not in left_out)
    assert list(map(set, dealt(seats).hands)) == list(map(set, deal(cards, seats, dealer)))


def test_everyone_chooses_at_once_and_gets_nothing_until_all_have():
    first = dealt()
    state = after(first, " ".join(f"2@{card}" for card in first.hands[2][:3]))
    assert (GAME.awaited(first), GAME.awaited(state)) == ((0, 1, 2, 3), (0, 1, 3))
    assert (state.hands, hearts.view(state, 3).received) == (first.hands, ())
    assert GAME.stage(first) == GAME.stage(state) != GAME.stage(having_passed(state))
    assert refusal(state, f"2@{first.hands[2][3]}") == "has-chosen"


def test_three_different_cards_are_chosen_together():
    card = dealt().hands[1][0]
    state = after(dealt(), f"1@{card}")
    assert refusal(state, f"1@{card}") == "already-aside"
    assert [GAME.moves_at_once(state, seat) for seat in (0, 1)] == [3, 2]
    assert GAME.moves_at_once(having_passed(state), 0) == 1


def test_nobody_else_can_tell_which_cards_were_chosen():
    first = dealt()
    twins = [first, first]
    for pair in zip(first.hands[0][:3], first.hands[0][3:6], strict=True):
        steps = [GAME.play_as(s, 0, c, Chance(SEED, 1)) for s, c in zip(twins, pair, strict=True)]
        twins, events = zip(*steps, strict=True)
        assert events[0] == events[1]
        assert all(len({hearts.view(s, seat) for s in twins}) == 1 for seat in (None, 1, 2, 3))
    assert len({hearts.view(having_passed(state), 2) for state in twins}) == 1


@pytest.mark.parametrize(
    ("seats", "steps"), [(3, (1, -1, 0, 1)), (4, (1, -1, 2, 0, 1)), (5, (1, -1, 0, 1))]
)
def test_cards_go_left_right_across_and_nowhere_while_the_deal_moves_on(seats, steps):
    state = dealt(seats)
    for step in steps:
        passed = having_passed(state)
        assert set(state.hands[0][:3]) <= set(passed.hands[step])
        assert hearts.view(passed, step % seats).received == (state.hands[0][:3] if step else ())
        state = played_out(replace(passed, totals=(0,) * seats))
        assert state.dealer == (passed.dealer + 1) % seats


@pytest.mark.parametrize(("seats", "club"), [(3, "2C"), (4, "2C"), (5, "3C")])
def test_the_lowest_club_is_led_first(seats, club):
    state = having_passed(dealt(seats))
    hand = state.hands[state.turn]
    assert GAME.moves(state) == (club,) and club in hand
    assert refusal(state, hand[0]) == "lead-lowest-club"


def test_suit_is_followed_in_turn():
    state = after(position("5D 3C 4C", "2D AS KS", "AD 5C 6C"), "5D")
    assert (refusal(state, "AS"), refusal(state, "2@AD")) == ("follow-suit", "out-of-turn")


def test_the_highest_of_the_suit_led_takes_the_trick_which_stays_until_the_next_card():
    state = after(position("5D 3C 4C", "JD AS KS", "AH 5C 6C"), "5D JD")
    taken, (_, event) = GAME.play(state, "AH", Chance(SEED, 1))
    assert (event.kind, event.seat, event.count, taken.turn) == ("trick", 1, 1, 1)
    assert event.movements == (Movement(CENTRE, TRICKS, 3, ("5D", "JD", "AH")),)
    assert hearts.view(taken, None).trick == Trick(("5D", "JD", "AH"), (0, 1, 2), 1)
    assert hearts.view(after(taken, "AS"), None).trick == Trick(("AS",), (1,))


def test_no_points_go_on_the_first_trick_unless_the_hand_has_nothing_else():
    state = after(position("2C 3C 4C", "QS 2H 3D", "3H 4H 5H", taken=()), "2C")
    assert {refusal(state, card) for card in ("QS", "2H")} == {"no-points-on-first-trick"}
    assert GAME.moves(after(state, "3D")) == ("3H", "4H", "5H")


@pytest.mark.parametrize(
    ("hand", "taken", "rules", "leads"),
    [
        ("QS 2H", "2C", {}, "QS"),
        ("3S 2H", "2C 9H", {}, "3S 2H"),
        ("2H 3H", "2C", {}, "2H 3H"),
        ("3S 2H", "2C QS", {}, "3S"),
        ("3S 2H", "2C QS", {"queen_breaks": True}, "3S 2H"),
    ],
)
def test_when_a_heart_may_be_led(hand, taken, rules, leads):
    state = position(hand, "3C 4C", "5C 6C", taken=(taken,), rules=rules)
    assert GAME.moves(state) == parse_cards(leads)
    assert "2H" in leads or refusal(state, "2H") == "hearts-not-broken"


def test_the_last_trick_plays_itself_and_stays_in_sight():
    state = after(position("5C 6C", "7C 2H", "9C 10C", taken=("QS",)), "5C 7C")
    state, events = GAME.play(state, "9C", Chance(SEED, 1))
    assert [e.card or e.kind for e in events][2:] == ["last-trick", "10C", "6C", "2H", "trick"]
    assert hearts.view(state, None).trick == Trick(("10C", "6C", "2H"), (2, 0, 1), 2)


def test_a_heart_is_1_and_the_queen_13():
    assert ended("QS 2H", "3H 4H JD").totals == (14, 2, 0)


def test_whoever_takes_all_26_gives_them_to_everyone_else():
    state = ended("", f"QS {ALL_HEARTS}")
    assert (state.totals, state.last_round.ending.kind) == ((26, 0, 26), "moon")


@pytest.mark.parametrize(
    ("taken", "totals"),
    [
        (("QS", "JD"), (13, -10, 0)),
        ((f"QS {ALL_HEARTS}", "JD"), (0, 16, 26)),
        ((f"QS JD {ALL_HEARTS}",), (-10, 26, 26)),
    ],
)
def test_the_jack_takes_10_off_whatever_else_happens(taken, totals):
    assert ended(*taken, rules={"jack_bonus": True}).totals == totals


def test_the_match_ends_when_a_total_reaches_the_target_and_the_lowest_wins():
    assert ended("QS", totals=(86, 5, 5)).turn is not None
    state = ended("QS", totals=(87, 5, 5))
    assert (state.turn, GAME.places(state)) == (None, (3, 1, 1))


@pytest.mark.long
@pytest.mark.parametrize("rules", [{}, {"queen_breaks": True}, {"jack_bonus": True}], ids=str)
def test_openspiel_allows_the_same_cards_and_gives_the_same_scores(rules, lacking):
    try:
        import pyspiel
    except ImportError:
        lacking("OpenSpiel is not installed: pip install --no-deps open_spiel")
    rng, state, moons = random.Random(1), dealt(**rules), 0
    for number in range(1, 301):
        mirror, before = Mirror(pyspiel, state), state.last_round
        while state.last_round == before:
            assert mirror.state.current_player() == state.turn
            assert set(mirror.moves()) == set(GAME.moves(state))
            mirror.play(move := rng.choice(GAME.moves(state)))
            state, _ = GAME.play(state, move, Chance(SEED, number))
        while not mirror.state.is_terminal():
            mirror.play(*mirror.moves())
        assert [26 - score for score in mirror.state.returns()] == list(state.totals)
        moons += state.last_round.ending.kind == "moon"
        state = replace(state, totals=(0,) * 4)
    assert moons
