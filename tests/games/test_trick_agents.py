from itertools import islice

import pytest
from msgspec.structs import replace

from games import agents, hearts, thousand, tricks
from games.agents import hearts as hearts_agent
from games.agents import hearts_sketch, thousand_sketch
from games.agents import thousand as thousand_agent
from games.agents.tricks import imagined_deals
from games.cards import parse_cards
from games.chance import Chance
from games.registry import GAMES
from games.simulate import Setup, play_match
from tests.games import test_hearts, test_thousand
from tests.games.test_agents import choice

SEED = bytes(32)
THINKERS = ["normal", "hard"]


def deal_by(level, game, seats, number, **rules):
    """Yield each state of one deal, with the view of the seat on turn and its move, then None."""
    state = game.start(seats, game.configure(rules, seats), Chance(SEED, number))
    while not state.last_round:
        view = game.view(state, state.turn)
        move = agents.choose(game.name, level, view, Chance(SEED, number))
        yield state, view, move
        state, _ = game.play(state, move, Chance(SEED, 1))
    yield state, None, None


@pytest.mark.parametrize(
    ("name", "seats", "rules"),
    [("thousand", 3, {"rounds": 1}), ("hearts", 3, {"target": 50}), ("eights", 2, {})],
)
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
@pytest.mark.long
def test_each_level_wins_more_than_its_share_from_the_one_below(name, seats, rules, better, worse):
    levels = (better, *[worse] * (seats - 1))
    setup = Setup(name, GAMES[name].configure(rules, seats), levels, "test")
    assert sum(play_match(setup, index).places[0] == 1 for index in range(60)) > 60 / seats


@pytest.mark.parametrize("seats", [3, 4])
def test_the_sketch_of_thousand_scores_as_the_rules_do(seats):
    for number in range(12):
        *steps, (end, _, _) = deal_by("normal", thousand.GAME, seats, number, aces=True)
        for state, view, _ in steps:
            if view.phase == "playing":
                hands = [thousand_sketch.BITS.of(state.hands[seat]) for seat in view.players]
                points = thousand_sketch.play_out(thousand_agent._position(view), hands)
                assert points == [end.last_round.points[seat] for seat in view.players]


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_sketch_of_hearts_scores_as_the_rules_do(seats):
    bits = hearts_sketch.BITS
    for number in range(4):
        *steps, (end, _, _) = deal_by("normal", hearts.GAME, seats, number)
        for state, view, move in steps[3 * seats :]:
            hands = list(map(bits.of, state.hands))
            taken = hearts_sketch.play_out(hearts_agent._position(view), hands, bits.bit[move])
            assert tuple(map(hearts_sketch.penalty, taken)) == end.last_round.points


def test_imagined_hands_agree_with_the_suits_that_each_seat_lacks():
    bits, voids = hearts_sketch.BITS, 0
    for state, view, _ in list(deal_by("normal", hearts.GAME, 5, 0))[15:-1]:
        lacking, own = bits.lacking(view), {view.seat: bits.of(view.hand)}
        everything = bits.of(sum(state.hands, ()))
        for hands in islice(imagined_deals(view, everything, own, lacking, Chance(SEED, 0)), 5):
            assert (sum(hands), tuple(map(int.bit_count, hands))) == (everything, view.counts)
            assert not any(map(int.__and__, hands, lacking))
        voids += any(lacking)
    assert voids


@pytest.mark.parametrize("level", THINKERS)
def test_a_computer_bids_on_a_strong_hand_and_passes_on_a_weak_one(level):
    strong = test_thousand.position(*test_thousand.HANDS, declarer=2, turn=0)
    weak = test_thousand.position(turn=2)
    assert choice("thousand", level, thousand.view(strong, 0)) == "bid>105"
    assert choice("thousand", level, thousand.view(weak, 2)) == "pass"


@pytest.mark.parametrize("level", THINKERS)
def test_a_declarer_keeps_its_marriage_and_its_aces_and_makes_a_higher_contract(level):
    state = test_thousand.after(test_thousand.position(), "pass pass")
    while not state.last_round:
        view = thousand.view(state, state.turn)
        state = test_thousand.after(
            state, choice("thousand", "normal" if view.seat else level, view)
        )
        assert not {"KH", "QH", "AH", "AS", "AD"} & set(state.gifts.values())
    assert state.totals[0] >= 160


@pytest.mark.parametrize("level", THINKERS)
def test_the_queen_of_spades_is_dropped_under_the_king(level):
    state = test_hearts.after(test_hearts.position("KS 3C 4C", "2S QS AS", "3S 5C 6C"), "KS")
    assert choice("hearts", level, hearts.view(state, 1)) == "QS"


@pytest.mark.parametrize("level", THINKERS)
def test_bare_high_spades_are_passed_and_low_ones_kept(level):
    state = test_hearts.dealt()
    hand = parse_cards("2S QS KS AS 2H 3H 9H 3D 4D KD 2C 5C AC")
    state = replace(state, hands=(hand, *state.hands[1:]))
    for _ in range(3):
        state = test_hearts.after(state, choice("hearts", level, hearts.view(state, 0)))
    assert set(state.aside[0]) == {"QS", "KS", "AS"}


@pytest.mark.long
def test_hard_never_leads_or_plays_the_queen_to_take_her_itself_by_choice():
    chances = 0
    for number in range(12):
        for _, view, _ in list(deal_by("normal", hearts.GAME, 4, number))[12:-1]:
            is_safe = view.trick.led and (
                view.trick.led != "S" or {"KS", "AS"} & {*view.trick.cards}
            )
            is_forced_on_others = len(tricks.of_suit(view.hand + tricks.played(view), "S")) >= 11
            if "QS" in view.moves and len(view.moves) > 1 and not is_forced_on_others:
                chances += 1
                assert is_safe or choice("hearts", "hard", view) != "QS"
    assert chances
