"""Showdown, a game for tests only: both seats lay a card at once, and the higher takes a point."""

import pytest
from msgspec.structs import replace

import locales
from bot.telegram.incoming import game_names
from bot.wording.centre import Spread
from bot.wording.games import WORDS, words
from games import core, notation, options
from games.cards import STRENGTH, Cards, deal, pack, without
from games.core import Event, IllegalMove, with_item
from games.registry import GAMES

TEXTS = """
game = Showdown
alias = show
short-rules = Both lay a card at once.
intro = Lay any card.
rules = Both lay a card at once, and the higher takes a point.
score = Points: { $first } to { $second }
event-ready = { $name } has chosen
event-point = { $name } takes the point with { $card }
illegal-already-chosen = Wait for the other player.
"""


class Options(options.Options, frozen=True):
    pass


class State(core.State, frozen=True, kw_only=True, tag="showdown"):
    hands: tuple[Cards, ...]
    chosen: tuple[str, ...] = ("", "")
    points: tuple[int, ...] = (0, 0)


def awaited(state):
    return tuple(seat for seat in (0, 1) if state.hands[seat] and not state.chosen[seat])


def moves(state, seat):
    return state.hands[seat] if seat in awaited(state) else ()


def turn(state):
    return next(iter(awaited(state)), None)


def play(state, written, chance):
    seat, move = notation.unseated(written)
    seat = turn(state) if seat is None else seat
    if move not in moves(state, seat):
        raise IllegalMove("already-chosen" if state.chosen[seat] else "not-in-hand")
    hands = with_item(state.hands, seat, without(state.hands[seat], move))
    chosen = with_item(state.chosen, seat, move)
    if not all(chosen):
        return replace(state, hands=hands, chosen=chosen), (Event("ready", seat),)
    winner = max((0, 1), key=lambda each: STRENGTH[chosen[each]])
    points = with_item(state.points, winner, state.points[winner] + 1)
    return State(hands=hands, points=points), (Event("point", winner, chosen[winner]),)


def view(state, seat):
    return core.View(
        seat=seat,
        turn=None,
        counts=tuple(map(len, state.hands)),
        scores=state.points,
        moves=() if seat is None else moves(state, seat),
        hand=() if seat is None else state.hands[seat],
    )


GAME = core.Game(
    name="showdown",
    min_seats=2,
    max_seats=2,
    has_hands=True,
    options=Options,
    state=State,
    lengths={},
    start=lambda seats, _, chance: State(hands=deal(chance.shuffled(pack(24))[:6], seats, 0)),
    turn=turn,
    moves=lambda state: moves(state, turn(state)),
    play=play,
    stage=lambda state: sum(state.points),
    also_awaited=lambda state: awaited(state)[1:],
    view=view,
    places=lambda state: core.ranking([-points for points in state.points]),
    typical_moves=lambda seats, _: 6,
)


class Words(words.Words):
    emoji = "🤠"

    def centre_text(self, t, view, names):
        return t.html("score", first=view.scores[0], second=view.scores[1])

    def centre(self, t, view):
        return Spread()


@pytest.fixture
def showdown(monkeypatch):
    """Adds it as any game is added: its rules, its words and its texts."""
    real = locales.game_source
    monkeypatch.setitem(GAMES, GAME.name, GAME)
    monkeypatch.setitem(WORDS, GAME.name, Words())
    monkeypatch.setattr(
        locales, "game_source", lambda code, game: TEXTS if game == GAME.name else real(code, game)
    )
    game_names._games_by_name.cache_clear()
    yield GAME
    game_names._games_by_name.cache_clear()
