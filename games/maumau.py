"""Mau-Mau.

Lay one card of the top card's suit or rank. A jack goes on anything and calls a suit. With
nothing to lay, draw one card, and play it if it fits. When someone lays their last card, the
others add up their hands. Once a total reaches the target, the lowest total wins.
"""

from typing import Literal

from msgspec.structs import replace

from games import core, shedding
from games import maumau_family as family
from games.cards import POINTS, RANK, Card
from games.chance import Chance
from games.core import DRAW, Seat
from games.maumau_family import moves, places, play, turn

PACKS = (32, 36, 52, 104)
WILD = "J"


class Options(family.Options, frozen=True):
    deck: Literal[32, 36, 52, 104] = 32
    hand: Literal[4, 5, 6, 7] = 5
    target: Literal[1, 50, 100, 200] = 100
    seven_draws_two: bool = False
    eight_skips: bool = False
    nine_reverses: bool = False
    jack_on_jack: bool = True
    jack_points: Literal[2, 20] = 2
    jack_doubles: bool = False
    free_draw: bool = False
    exact_resets: bool = False

    @property
    def rules(self) -> family.Rules:
        return family.Rules(
            deck=self.deck,
            target=self.target,
            wild=WILD,
            draws_two="7" if self.seven_draws_two else None,
            skips="8" if self.eight_skips else None,
            reverses="9" if self.nine_reverses else None,
            wild_on_wild=self.jack_on_jack,
            wild_doubles=self.jack_doubles,
            free_draw=self.free_draw,
            exact_resets=self.exact_resets,
        )

    def hand_size(self, seats: int) -> int:
        return self.hand

    def points(self, card: Card) -> int:
        return self.jack_points if RANK[card] == WILD else POINTS[card]


class State(family.State, frozen=True, kw_only=True, tag="maumau"):
    options: Options


class View(family.View, frozen=True, kw_only=True):
    options: Options


def fit(seats: int, rules: Options) -> Options:
    return replace(rules, deck=shedding.pack_for(seats, rules.hand, rules.deck, PACKS))


def start(seats: int, rules: Options, chance: Chance) -> State:
    return family.start(State, seats, rules, chance)


def view(state: State, seat: Seat | None) -> View:
    return View(**family.seen_by(state, seat))


def typical_moves(seats: int, rules: Options) -> int:
    at_hundred = (90 + 20 * max(4, seats)) * rules.hand // 5
    return max(rules.hand * (seats + 1), at_hundred * rules.target // 100)


GAME = core.Game(
    name="maumau",
    min_seats=2,
    max_seats=12,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"quick": {"target": 1}, "classic": {"target": 100}, "long": {"target": 200}},
    presets={
        "german": {
            "seven_draws_two": True,
            "eight_skips": True,
            "jack_on_jack": False,
            "jack_points": 20,
            "jack_doubles": True,
            "free_draw": True,
        }
    },
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    fit=fit,
    routine_move=DRAW,
    is_routine=family.draw_is_routine,
    is_secret=lambda state: state.options.free_draw and state.drawn is not None,
)
