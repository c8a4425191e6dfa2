"""What must hold for any game, at any seat count, under any house rules."""

import random
from collections import Counter

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from games import agents, durak
from games.chance import Chance, computer_chance
from games.core import CannotDeal, IllegalMove
from games.record import Record, replay
from games.registry import GAMES

TABLES = [
    pytest.param(name, seats, marks=[pytest.mark.long] if 16 < seats < 50 else [])
    for name, game in GAMES.items()
    for seats in range(game.min_seats, (game.max_seats or 50) + 1)
]
LONG_MATCHES = ("thousand", "hearts", "eights")
CANDIDATE_MOVES = (
    *("7H", "JS", "JS>H", "JS>X", "7H>H", "AS", "QS>", "8H>7H", "7D>next", "JOKER"),
    *("draw", "pass", "take", "take>7H", "flip", "", "9@7H", "@"),
    *("bid>100", "bid>121", "bid>995", "bid>", "bid", "bid>²", "concede", "9H>9", "9H>"),
)
# Cards are counted after every move; the dearer checks run on about this many states a match.
CLOSE_LOOKS = 6
MOVES_TRACED = 60


def all_cards(state):
    return Counter(card for cards in state.layout().values() for card in cards)


def with_hidden_cards_moved(game, state, viewer, rng):
    """Return the same state, but for where the cards that `viewer` cannot see are lying."""
    places, known = state.layout(), set(state.known_to_all())
    own = places.pop(f"seat {viewer + 1}") if game.has_hands and viewer is not None else ()
    pool = [card for cards in places.values() for card in cards if card not in known]
    shuffled = rng.sample(pool, len(pool))
    instead = {old: new for old, new in zip(pool, shuffled, strict=True) if old not in own}
    cards_left = iter(shuffled)
    # A layout holds the state's own tuples, so they can be found in any field by their identity.
    moved = {
        id(cards): tuple(card if card in known else next(cards_left) for card in cards)
        for cards in places.values()
    }

    def changed(value):
        if isinstance(value, str):  # A field may name a hidden card, such as one just drawn.
            return instead.get(value, value)
        if isinstance(value, tuple):
            return moved.get(id(value)) or tuple(moved.get(id(each), each) for each in value)
        return value

    other = replace(state, **{name: changed(value) for name, value in asdict(state).items()})
    assert all_cards(other) == all_cards(state)
    assert all(other.layout()[name] == moved[id(cards)] for name, cards in places.items())
    return other


def check_movements(game, before, after, events):
    """Check that the events account for each card that a seat gained or lost."""
    old, new = (game.view(state, None) for state in (before, after))
    if old.last_round != new.last_round:
        return  # The cards were dealt again.
    counts = list(old.counts)
    for movement in (each for event in events for each in event.movements):
        assert movement.count > 0 and len(movement.cards) in (0, movement.count)
        if isinstance(movement.source, int):
            counts[movement.source] -= movement.count
            assert set(movement.cards) <= set(before.layout()[f"seat {movement.source + 1}"])
        if isinstance(movement.destination, int):
            counts[movement.destination] += movement.count
    assert tuple(counts) == new.counts


def check_sheet(before, after):
    """Check that the round's result accounts for each change in a total."""
    for seat, (old, new) in enumerate(zip(before.totals, after.totals, strict=True)):
        assert new - old == sum(c.points for c in after.last_round.changes if c.seat == seat)


def look_closely(game, state, seats, rng):
    assert msgspec.json.decode(msgspec.json.encode(state), type=game.state) == state
    for move in set(CANDIDATE_MOVES) - set(game.moves(state)):
        with pytest.raises(IllegalMove) as refusal:
            game.play(state, move, Chance(b"", 0))
        assert refusal.value.reason
    for viewer in (None, game.turn(state), rng.randrange(seats)):
        other = with_hidden_cards_moved(game, state, viewer, rng)
        assert game.view(other, viewer) == game.view(state, viewer)


def check_a_match(name, seats, values, seed):
    game, rng = GAMES[name], random.Random(seed)
    options = game.configure(values, seats)
    state = game.start(seats, options, Chance(seed, 0))
    cards, moves = all_cards(state), []
    stride = 1 + game.typical_moves(seats, options) // CLOSE_LOOKS
    while (seat := game.turn(state)) is not None:
        if len(moves) % stride == 0:
            look_closely(game, state, seats, rng)
            assert game.view(state, seat).moves == game.moves(state)
        if game.stage:
            seat = rng.choice([each for each in range(seats) if game.moves_of(state, each)])
        moves.append(game.written(seat, rng.choice(game.moves_of(state, seat))))
        before = state
        state, events = game.play(state, moves[-1], Chance(seed, len(moves)))
        if len(moves) <= MOVES_TRACED:
            check_movements(game, before, state, events)
        if name in ("thousand", "hearts") and state.last_round is not before.last_round:
            check_sheet(before, state)
        assert all_cards(state).items() == cards.items()
        assert len(moves) < 50_000
    look_closely(game, state, seats, rng)
    assert (len(game.places(state)), min(game.places(state))) == (seats, 1)
    for replayed, _ in replay(Record(name, seats, values, seed, tuple(moves))):  # noqa: B007
        pass
    assert replayed == state


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_the_default_game(name, seats):
    check_a_match(name, seats, {}, seats.to_bytes(32))


def house_rules(game):
    options = game.house_rules.values()
    return st.fixed_dictionaries(
        {
            option.name: st.integers(1, 300)
            if option.any_number
            else st.sampled_from(option.choices)
            for option in options
        }
    )


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.long] if name in LONG_MATCHES else [])
        for name in GAMES
    ],
)
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(data=st.data(), seed=st.binary(min_size=32, max_size=32))
def test_any_house_rules(name, data, seed):
    game = GAMES[name]
    seats = data.draw(st.integers(game.min_seats, game.max_seats or 50))
    try:
        check_a_match(name, seats, data.draw(house_rules(game)), seed)
    except CannotDeal:
        assume(False)


@pytest.mark.parametrize("seats", [4, 6, 8])
@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(values=house_rules(durak.GAME), seed=st.binary(min_size=32, max_size=32))
def test_durak_in_teams(seats, values, seed):
    first = values["first"] and values["first"] % seats
    check_a_match("durak", seats, values | {"teams": True, "first": first}, seed)


@pytest.mark.parametrize("level", agents.LEVELS)
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("maumau", {"target": 1}),
        ("maumau", {"target": 1, "nine_reverses": True, **GAMES["maumau"].presets["german"]}),
        ("hundred", {"exact_wins": True, "low_cards_zero": True}),
        ("hundred", {"knockout": True}),
        ("durak", {"deck": 24, "transfer": True}),
        ("durak", {"deck": 24, "teams": True}),
        ("101", {"target": 1}),
    ],
)
def test_a_computer_plays_legally_and_the_same_wherever_the_hidden_cards_lie(name, values, level):
    check_a_computer(name, 3 + GAMES[name].seats_missing(values, 3), values, level)


@pytest.mark.parametrize("level", ["easy", "normal", pytest.param("hard", marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("name", "seats", "values"),
    [
        ("thousand", 3, {"rounds": 1}),
        ("thousand", 4, {"rounds": 1, "aces": True, "concede": "half"}),
        ("hearts", 3, {"target": 1, "queen_breaks": True}),
        ("hearts", 5, {"target": 1, "jack_bonus": True}),
        ("eights", 3, {"target": 1, **GAMES["eights"].presets["action"]}),
    ],
)
def test_a_computer_plays_the_longer_games_from_its_own_view(name, seats, values, level):
    check_a_computer(name, seats, values, level)


def check_a_computer(name, seats, values, level):
    game, seed, rng = GAMES[name], bytes(32), random.Random(1)
    state, number = game.start(seats, game.configure(values, seats), Chance(seed, 0)), 0
    while (seat := game.turn(state)) is not None:
        number += 1
        (move,) = {
            agents.choose(name, level, game.view(deal, seat), computer_chance(seed, number))
            for deal in (state, with_hidden_cards_moved(game, state, seat, rng))
        }
        assert move in game.moves(state)
        state, _ = game.play(state, move, Chance(seed, number))
