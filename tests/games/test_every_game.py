"""What must hold for any game, at any seat count, under any house rules."""

import random
from collections import Counter

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games import agents, durak, kings
from games.chance import Chance, computer_chance
from games.core import CannotDeal, IllegalMove
from games.record import Record, replay
from games.registry import GAMES

TABLES = [
    pytest.param(name, seats, marks=[pytest.mark.long] * (16 < seats < 50))
    for name, game in GAMES.items()
    for seats in range(game.min_seats, (game.max_seats or 50) + 1)
]
CANDIDATE_MOVES = (
    *("7H", "JS", "JS>H", "JS>X", "7H>H", "AS", "QS>", "8H>7H", "7D>next", "JOKER"),
    *("draw", "pass", "take", "take>7H", "flip", "", "9@7H", "@"),
)
# Cards are counted after every move; the dearer checks run on about this many states a match.
CLOSE_LOOKS = 6


def all_cards(state):
    groups = [*getattr(state, "hands", ()), *getattr(state, "piles", ())]
    groups += [getattr(state, name, ()) for name in ("stock", "pile", "leftover", "discards")]
    groups += getattr(state, "table", ())
    return Counter(card for group in groups for card in group if card)


def face_up(state):
    """Cards in the hands or the stock that everyone has seen there."""
    if isinstance(state, durak.State):
        return {state.trump, *sum(state.hands if state.over else state.known, ())}
    is_after_lot = isinstance(state, kings.State) and not state.tricks
    return {pile[-1] for pile in state.piles} if is_after_lot else set()


def with_hidden_cards_moved(state, viewer, rng):
    """The same state, but for where the cards that `viewer` cannot see are lying."""
    field = "hands" if hasattr(state, "hands") else "piles"
    spare = {name: getattr(state, name) for name in ("stock", "leftover") if hasattr(state, name)}
    own = viewer if field == "hands" else None
    holdings = dict(enumerate(getattr(state, field)))
    hidden = {key: cards for key, cards in (holdings | spare).items() if key != own}
    seen = face_up(state)
    pool = [card for cards in hidden.values() for card in cards if card not in seen]
    rng.shuffle(pool)
    moved = {
        key: tuple(c if c in seen else pool.pop() for c in cards) for key, cards in hidden.items()
    }
    changes = {name: moved[name] for name in spare}
    changes[field] = tuple(moved.get(seat, cards) for seat, cards in holdings.items())
    if getattr(state, "drawn", None) and viewer != state.turn:
        changes["drawn"] = changes[field][state.turn][0]
    return replace(state, **changes)


def look_closely(game, state, seats, rng):
    assert msgspec.json.decode(msgspec.json.encode(state), type=game.state) == state
    for move in set(CANDIDATE_MOVES) - set(game.moves(state)):
        with pytest.raises(IllegalMove) as refusal:
            game.play(state, move, Chance(b"", 0))
        assert refusal.value.reason
    for viewer in (None, game.turn(state), rng.randrange(seats)):
        other = with_hidden_cards_moved(state, viewer, rng)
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
        state, _ = game.play(state, moves[-1], Chance(seed, len(moves)))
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


@pytest.mark.parametrize("name", GAMES)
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
    game, seed, rng = GAMES[name], bytes(32), random.Random(1)
    seats = 3 + game.seats_missing(values, 3)
    state, number = game.start(seats, game.configure(values, seats), Chance(seed, 0)), 0
    while (seat := game.turn(state)) is not None:
        number += 1
        (move,) = {
            agents.choose(name, level, game.view(deal, seat), computer_chance(seed, number))
            for deal in (state, with_hidden_cards_moved(state, seat, rng))
        }
        assert move in game.moves(state)
        state, _ = game.play(state, move, Chance(seed, number))
