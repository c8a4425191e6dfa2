"""Two matches with the same moves, which differ only in cards that seat 0 has no way to know.

What it could know is worked out here from what was dealt and laid, and not asked of the game.
"""

import random
import re
from contextlib import contextmanager, suppress

import msgspec
import pytest

from bot.tables.policy import flips, turns
from games.chance import Chance
from games.core import IllegalMove
from games.registry import GAMES
from tests.harness.tables import lobby

CARD = re.compile(r'"((?:10|[2-9JQKA])[SHDC])"')
# These games would be over, or leave too few cards unseen, after the usual number of moves.
MOVES = {"war": 3, "kings": 3, "thousand": 14}


def cards_in(anything):
    return set(CARD.findall(msgspec.json.encode(anything).decode()))


def _told(step):
    """Leave movements out, so that a hidden card which one of them names still counts as hidden."""
    return step and [msgspec.structs.replace(event, movements=()) for event in step.events]


@contextmanager
def swapping(swaps):
    """Meanwhile, every shuffle comes out with these cards in each other's places."""
    shuffled = Chance.shuffled
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Chance, "shuffled", lambda *it: tuple(swaps.get(c, c) for c in shuffled(*it)))
        yield


class Twins:
    def __init__(self, name, options, seed, *, sees_own=True):
        self.game, self.options, self.seed = GAMES[name], options, seed
        self.seats = 4 if "teams" in options else min(3, self.game.max_seats or 3)
        self.moves, seen, hidden = [], set(), set()
        for table, step in self._play({}, at_random=True):
            state = table.match.state
            self.moves += [(step.seat, step.move)] if step else []
            face_up = [getattr(state, each, None) for each in ("trump", "pile", "last_trick")]
            face_up.append(
                [pile[-1] for pile in state.piles] if name == "kings" and not step else ()
            )
            face_up.append(state.widow if name == "thousand" and state.phase != "bidding" else ())
            own = state.hands[0] if sees_own and self.game.has_hands else ()
            seen |= cards_in([face_up, own, _told(step)])
            hidden |= cards_in(state)
        # Two cards of one hand may change places without changing the deal.
        tries = (self._find_swaps(sorted(hidden - seen), n) for n in range(1, 10))
        self.swaps = next(swaps for swaps in tries if self._deal(swaps) != self._deal({}))

    def tables(self, swaps, prepare):
        """Yield the table after the deal, and after each move."""
        return (table for table, _ in self._play(swaps, prepare=prepare))

    def moves_under(self, swaps):
        """A card that was given or passed unseen is another card in the twin."""
        return [
            (seat, ">".join(swaps.get(part, part) for part in move.split(">")))
            for seat, move in self.moves
        ]

    def _deal(self, swaps):
        table, _ = next(self._play(swaps))
        return table.match.state

    def _find_swaps(self, hidden, seed):
        random.Random(seed).shuffle(hidden)
        real, swaps = self._course({}), {}
        for one, other in zip(hidden[::2], hidden[1::2], strict=False):
            more = swaps | {one: other, other: one}
            with suppress(IllegalMove):  # what someone could not have played is known too
                if self._course(more) == real:
                    swaps = more
        return swaps

    def _course(self, swaps):
        """Return what plainly happens before everyone's eyes."""
        return [(self.game.turn(t.match.state), _told(s)) for t, s in self._play(swaps)]

    def _play(self, swaps, *, at_random=False, prepare=lambda table: table):
        game, names = self.game, "Ann Bob Cat Dan"[: 4 * self.seats]
        table = lobby(game.name, names, options=self.options)
        with swapping(swaps):
            turns.deal(table, game.configure(self.options, self.seats), self.seed, 0)
        yield prepare(table), None
        moves = self.moves_under(swaps)
        for number in range(MOVES.get(game.name, 24) if at_random else len(moves)):
            position = turns.position(table)
            if at_random:
                step = position.computers_step(game.turn(position.state), "random")
            else:
                step = position.after(turns.Mover.COMPUTER, *moves[number])
            if not game.awaited(step.state) or getattr(step.state, "last_round", None):
                return  # hands are turned up
            (flips if game.only_move else turns).apply(table, step, number)
            yield table, step
