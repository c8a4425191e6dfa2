"""Crazy Eights.

It is Mau-Mau with a pack of 52, in which an eight goes on anything and calls a suit. With nothing
to lay, draw until a card fits, and play it.
"""

from typing import Literal

from games import core
from games import maumau_family as family
from games.cards import POINTS, RANK, Card
from games.chance import Chance
from games.core import DRAW, Seat
from games.maumau_family import moves, places, play, turn

WILD = "8"
_POINTS_OF_RANK = {WILD: 50, "K": 10, "Q": 10, "J": 10, "A": 1}


class Options(family.Options, frozen=True):
    target: Literal[1, 100, 200] = 100
    draw_one: bool = False
    two_draws_two: bool = False
    queen_skips: bool = False
    ace_reverses: bool = False

    @property
    def rules(self) -> family.Rules:
        return family.Rules(
            deck=52,
            target=self.target,
            wild=WILD,
            draws_two="2" if self.two_draws_two else None,
            skips="Q" if self.queen_skips else None,
            reverses="A" if self.ace_reverses else None,
            draws_to_fit=not self.draw_one,
        )

    def hand_size(self, seats: int) -> int:
        return 7 if seats == 2 else 5

    def points(self, card: Card) -> int:
        return _POINTS_OF_RANK.get(RANK[card], POINTS[card])


class State(family.State, frozen=True, kw_only=True, tag="eights"):
    options: Options


class View(family.View, frozen=True, kw_only=True):
    options: Options


def start(seats: int, rules: Options, chance: Chance) -> State:
    return family.start(State, seats, rules, chance)


def view(state: State, seat: Seat | None) -> View:
    return View(**family.seen_by(state, seat))


def typical_moves(seats: int, rules: Options) -> int:
    a_round = 32 + 4 * seats
    return max(a_round, 4 * a_round * rules.target // 100)


GAME = core.Game(
    name="eights",
    min_seats=2,
    max_seats=8,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"quick": {"target": 1}, "classic": {"target": 100}, "long": {"target": 200}},
    presets={"action": {"two_draws_two": True, "queen_skips": True, "ace_reverses": True}},
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    record_format=4,
    routine_move=DRAW,
    is_routine=family.draw_is_routine,
)
