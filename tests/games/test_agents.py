import pytest

from games import agents, durak, hundred, maumau
from games.cards import pack
from games.chance import Chance
from games.registry import GAMES
from games.simulate import Setup, simulate
from tests.bench import durak as bench
from tests.games import test_durak, test_hundred, test_maumau


def choice(name, level, view):
    return agents.choose(name, level, view, Chance(bytes(32), 1))


def results(name, levels, games, **values):
    options = GAMES[name].configure(values, len(levels))
    return simulate(Setup(name, options, levels, "test"), games)


def test_normal_keeps_its_jack_and_sheds_its_long_suit():
    state = test_maumau.position("JD 9S 8S 7S AH", "QS")
    assert choice("maumau", "normal", maumau.view(state, 0)) == "9S"


def test_normal_calls_its_longest_suit():
    state = test_maumau.position("JD 7C 8C AS", "QS")
    assert choice("maumau", "normal", maumau.view(state, 0)) == "JD>C"


def test_hard_dumps_a_costly_jack_when_the_opponent_is_about_to_go_out():
    state = test_maumau.position("JD 7H 8S 10C QS", "QH", rules={"jack_points": 20})
    assert choice("maumau", "hard", maumau.view(state, 0)).startswith("JD>")


def test_normal_plays_the_highest_safe_card_in_hundred():
    state = test_hundred.position("JH 9H AH", "7S", "8S", total=90)
    assert choice("hundred", "normal", hundred.view(state, 0)) == "9H"


def test_normal_beats_random_at_maumau():
    assert results("maumau", ("normal", "random"), 50).wins[0] >= 40


def test_hard_loses_least_at_hundred():
    hard, *others = results("hundred", ("hard", "normal", "normal"), 40).losses
    assert hard <= 4 < min(others)


@pytest.mark.parametrize("name", ["maumau", "101", "durak"])
def test_easy_comes_between_random_and_normal(name):
    assert results(name, ("easy", "random"), 60).wins[0] > 30
    assert results(name, ("normal", "easy"), 60).wins[0] > 30


def test_easy_never_throws_in():
    state = test_durak.after(test_durak.position("7S 7C 8D", "9S 10C JD"), "7S 9S>7S")
    moves = [choice("durak", level, durak.view(state, 0)) for level in ("easy", "normal")]
    assert moves == ["pass", "7C"]


@pytest.mark.parametrize("rules", [{}, {"transfer": True}], ids=str)
def test_hard_wastes_no_trump_and_lets_no_won_endgame_go(rules):
    options = durak.GAME.configure(rules, 2)
    seen = [bench.watch(["hard", "miser"], options, bytes([n]) * 32, []) for n in range(4)]
    assert "had a won endgame" in set().union(*seen)
    assert not set().union(*seen) & {"wasted a trump", "took a lone card early", "let it go"}


def test_hard_finds_the_only_winning_lead_which_is_not_the_cheapest():
    hands = ("6S AC", "7S 8C")
    gone = [card for card in pack(36) if card not in " ".join(hands).split()]
    state = test_durak.position(*hands, discards=tuple(gone))
    moves = [choice("durak", level, durak.view(state, 0)) for level in ("normal", "hard")]
    assert moves == ["6S", "AC"]


def test_hard_plays_for_its_side():
    wins = results("durak", ("hard", "random") * 2, 3, teams=True).wins
    assert list(wins) == [3, 0, 3, 0]
