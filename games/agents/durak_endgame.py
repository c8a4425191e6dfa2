"""Durak with two players left and no stock: every card is known, so it can be searched to the end.

Teams change nothing here, since each of the two plays every seat of a side.
"""

from functools import lru_cache
from itertools import combinations

from games import durak
from games.agents.durak_bits import bits_for
from games.cards import SUIT
from games.core import Seat
from games.durak import ROOM, ROOM_BEFORE_DISCARDS, State


class _TooLong(Exception):
    pass


class Endgame:
    """A search answers yes or no, which prunes far more than asking for a value would.

    The private methods say whether the attacker gets their way. `draw` is whether a draw is that,
    and `room` is how many more cards may be thrown in.
    """

    def __init__(self, state: State, seat: Seat, *, or_draws: bool = False) -> None:
        self.work = 0
        self._seat, self._or_draws, self._limit = seat, or_draws, 0
        self._bits = bits = bits_for(SUIT[state.trump])
        self._beaters, self._same_rank, self._plain = bits.beaters, bits.same_rank, bits.plain
        self._transfer = state.options.transfer
        in_play = sum(map(bits.of, (*state.hands, durak.cards_of(state.table))))
        self._before_discards = 0 if state.discards else in_play
        self._known: dict[tuple[int, int, bool], bool] = {}

    def wins(self, state: State, effort: int) -> bool | None:
        """Return whether the seat wins against best play, or None if the effort runs out."""
        if state.over:
            return not state.hands[self._seat] if any(state.hands) else self._or_draws
        self._limit, bits, attacking = self.work + effort, self._bits, self._seat == state.leader
        mine, theirs = bits.of(state.hands[state.leader]), bits.of(state.hands[state.defender])
        cards, draw = durak.cards_of(state.table), self._or_draws == attacking
        table, ranks = bits.of(cards), bits.ranks(cards)
        unbeaten = bits.of(durak.unbeaten(state.table))
        room = min(
            (ROOM if state.discards else ROOM_BEFORE_DISCARDS) - len(state.table),
            theirs.bit_count() - unbeaten.bit_count(),
        )
        try:
            if not table:
                found = self._lead(mine, theirs, draw)
            elif state.taking:
                found = self._pile_on(mine, theirs | table, ranks, room, draw)
            elif unbeaten:
                found = self._defend(mine, theirs, table, ranks, unbeaten, room, draw)
            else:
                found = self._throw(mine, theirs, table, ranks, room, draw)
        except _TooLong:
            return None
        return found == attacking

    def _room(self, attacker: int, defender: int, table: int) -> int:
        first = attacker | defender | table == self._before_discards
        return min(ROOM_BEFORE_DISCARDS if first else ROOM, defender.bit_count())

    def _lead(self, attacker: int, defender: int, draw: bool) -> bool:
        key = (attacker, defender, draw)
        if (found := self._known.get(key)) is not None:
            return found
        self._known[key] = draw  # Transfers can lead round in a circle.
        room, found = self._room(attacker, defender, 0) - 1, False
        try:
            for card in _each(attacker):
                ranks = self._same_rank[card]
                if found := self._defend(attacker ^ card, defender, card, ranks, card, room, draw):
                    break
        except _TooLong:
            del self._known[key]
            raise
        self._known[key] = found
        return found

    def _defend(
        self,
        attacker: int,
        defender: int,
        table: int,
        ranks: int,
        unbeaten: int,
        room: int,
        draw: bool,
    ) -> bool:
        if not attacker and defender.bit_count() > unbeaten.bit_count():
            return True
        self.work += 1
        if self.work > self._limit:
            raise _TooLong
        attack = unbeaten & -unbeaten
        if self._transfer and table == unbeaten and attacker.bit_count() > table.bit_count():
            left = self._room(defender, attacker, table) - table.bit_count() - 1
            for card in _each(defender & ranks):
                both = table | card
                if self._defend(defender ^ card, attacker, both, ranks, both, left, not draw):
                    return False
        for card in _each(defender & self._beaters[attack]):
            hand, shown = defender ^ card, ranks | self._same_rank[card]
            if not (
                self._throw(attacker, hand, table | card, shown, room, draw)
                if unbeaten == attack
                else self._defend(
                    attacker, hand, table | card, shown, unbeaten ^ attack, room, draw
                )
            ):
                return False
        return self._pile_on(attacker, defender | table, ranks, room, draw)

    def _throw(
        self, attacker: int, defender: int, table: int, ranks: int, room: int, draw: bool
    ) -> bool:
        if not attacker or not defender:
            return bool(defender) or (draw and not attacker)
        self.work += 1
        for card in _each(attacker & ranks) if room else ():
            if self._defend(attacker ^ card, defender, table | card, ranks, card, room - 1, draw):
                return True
        return not self._lead(defender, attacker, not draw)

    def _pile_on(self, attacker: int, defender: int, ranks: int, room: int, draw: bool) -> bool:
        fitting = attacker & ranks
        if fitting == attacker and attacker.bit_count() <= room:
            return True
        for cards in _gifts(fitting, room, self._plain):
            self.work += 1
            if self._lead(attacker ^ cards, defender | cards, draw):
                return True
        return False


@lru_cache(maxsize=4096)
def _each(cards: int) -> list[int]:
    each = []
    while cards:
        each.append(card := cards & -cards)
        cards ^= card
    return each


@lru_cache(maxsize=1024)
def _gifts(cards: int, room: int, plain: int) -> list[int]:
    """Return the sets that may be thrown to a taker, those with most plain cards first."""
    sets = [sum(some) for size in range(room + 1) for some in combinations(_each(cards), size)]
    return sorted(sets, key=lambda some: (some & ~plain).bit_count() - (some & plain).bit_count())
