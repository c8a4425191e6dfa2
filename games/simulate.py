"""Computers playing each other, for statistics and for replaying published deals."""

import hashlib
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import monotonic

from games import agents
from games.cards import Cards
from games.chance import Chance, computer_chance
from games.core import sole_winners
from games.options import Options
from games.registry import GAMES
from games.workers import NO_PROCESSES, serve_parent

# Shorter runs would spend longer starting other processes than playing.
SECONDS_BEFORE_SPREADING = 0.5
CHUNKS_A_WAVE = 32


@dataclass(frozen=True)
class Setup:
    game: str
    options: Options
    levels: tuple[str, ...]
    seed: str
    piles: tuple[Cards, ...] = ()


@dataclass(frozen=True)
class Outcome:
    places: tuple[int, ...]
    moves: int
    cards: int
    capped: bool
    drawn: bool = False


@dataclass(frozen=True)
class Summary:
    games: int
    wins: list[int]
    losses: list[int]
    capped: int
    mean_moves: float
    mean_cards: float


def play_match(setup: Setup, index: int) -> Outcome:
    game = GAMES[setup.game]
    # Each match has a seed of its own, so the result does not depend on which core plays it.
    seed = hashlib.sha256(f"{setup.seed}:{index}".encode(errors="replace")).digest()
    if setup.piles and game.start_from:
        state = game.start_from(setup.piles, setup.options)
    else:
        state = game.start(len(setup.levels), setup.options, Chance(seed, 0))
    number = 0
    while (seat := game.turn(state)) is not None:
        number += 1
        move, *others = game.moves(state)
        if others:
            view = game.view(state, seat)
            move = agents.choose(game.name, setup.levels[seat], view, computer_chance(seed, number))
        state, _ = game.play(state, move, Chance(seed, number))
    return Outcome(game.places(state), number, state.laid, state.capped, game.is_drawn(state))


def simulate(setup: Setup, games: int, on_match: Callable[[], object] = lambda: None) -> Summary:
    wins, losses = [0] * len(setup.levels), [0] * len(setup.levels)
    capped = moves = cards = 0
    sides = GAMES[setup.game].sides(len(setup.levels), setup.options)
    for outcome in _outcomes(setup, games):
        last, winners = max(outcome.places), sole_winners(outcome.places, sides)
        for seat, place in enumerate(outcome.places):
            wins[seat] += seat in winners
            losses[seat] += place == last != 1 and not outcome.drawn
        capped += outcome.capped
        moves += outcome.moves
        cards += outcome.cards
        on_match()
    return Summary(games, wins, losses, capped, moves / games, cards / games)


def _outcomes(setup: Setup, games: int) -> Iterator[Outcome]:
    play = partial(play_match, setup)
    started, done = monotonic(), 0
    while done < games and monotonic() - started < SECONDS_BEFORE_SPREADING:
        yield play(done)
        done += 1
    if done == games:
        return
    try:
        cores, pool = os.cpu_count() or 1, ProcessPoolExecutor(initializer=serve_parent)
    except NO_PROCESSES:
        yield from map(play, range(done, games))
        return
    try:
        chunk = max(1, min(done, (games - done) // (4 * cores)))
        # In waves, since `map` would queue every match at once.
        wave = chunk * cores * CHUNKS_A_WAVE
        for first in range(done, games, wave):
            yield from pool.map(play, range(first, min(games, first + wave)), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)
