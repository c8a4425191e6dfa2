from games import agents, hundred, maumau
from games.chance import Chance
from games.registry import GAMES
from games.simulate import Setup, simulate
from tests.games import test_hundred, test_maumau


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
