"""Looking ahead in Durak, on a sketch of the rules that is many times quicker than they are.

A set of cards is an integer with a bit for each, the cheapest lowest. The sketch only ever ranks
moves that the rules proper have allowed.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from games import durak
from games.cards import RANK, STRENGTH, SUIT, Card, Suit
from games.chance import Chance
from games.core import Move, Seat
from games.durak import HAND, ROOM, ROOM_BEFORE_DISCARDS, State

MAX_BOUTS = 100
MAX_POSITIONS = 12_000
WON, DRAWN, LOST = 1, 0, -1


class _Bits(NamedTuple):
    of_card: dict[Card, int]
    beaters: dict[int, int]
    same_rank: dict[int, int]
    cheap: int  # all but trumps and aces

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.of_card.__getitem__, cards))

    def ranks(self, cards: int) -> int:
        ranks = 0
        for card in _each(cards):
            ranks |= self.same_rank[card]
        return ranks


@cache
def _bits(trumps: Suit) -> _Bits:
    by_cost = sorted(SUIT, key=lambda card: (SUIT[card] == trumps, STRENGTH[card]))
    bit = {card: 1 << position for position, card in enumerate(by_cost)}
    return _Bits(
        bit,
        {bit[c]: sum(bit[o] for o in bit if durak.beats(o, c, "A" + trumps)) for c in bit},
        {bit[c]: sum(bit[o] for o in bit if RANK[o] == RANK[c]) for c in bit},
        sum(bit[card] for card in bit if SUIT[card] != trumps and RANK[card] != "A"),
    )


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


def play_out(state: State) -> Seat | None:
    """The fool, if everyone plays on much as `normal` does."""
    bits = _bits(SUIT[state.trump])
    beaters, same_rank = bits.beaters, bits.same_rank
    hands = [bits.of(hand) for hand in state.hands]
    stock = [bits.of_card[card] for card in reversed(state.stock)]
    # Those still in, from the leader round the table, so the defender is second.
    seats = [s for s in range(len(hands)) if s not in state.out_in_bout]
    seats = sorted(seats, key=lambda seat: (seat < state.leader, seat))
    table, attacks = bits.of(durak.cards_of(state.table)), len(state.table)
    unbeaten = sorted(bits.of_card[card] for card in durak.unbeaten(state.table))
    ranks, taking, passed = bits.ranks(table), state.taking, state.passed
    room = ROOM if state.discards else ROOM_BEFORE_DISCARDS
    for bout in range(state.bout, state.bout + MAX_BOUTS * (not state.over)):
        allowed = bits.cheap if stock else -1
        while True:
            defender = seats[1]
            if unbeaten and not taking:
                may_transfer = state.options.transfer and bout > 1 and attacks == len(unbeaten)
                if (
                    may_transfer
                    and (twins := hands[defender] & ranks & allowed)
                    and hands[seats[2 % len(seats)]].bit_count() > attacks
                ):
                    seats = seats[1:] + seats[:1]
                    mover, card = defender, twins & -twins
                else:
                    choice = hands[defender] & beaters[unbeaten[-1]]
                    card, taking, passed = choice & -choice, not choice, ()
                    if card:
                        unbeaten.pop()
                        hands[defender] ^= card
                        table, ranks = table | card, ranks | same_rank[card]
                    continue
            elif attacks >= room or len(unbeaten) >= hands[defender].bit_count():
                break
            else:
                throwers = {seats[0], seats[2 % len(seats)]} if state.options.neighbours else seats
                wanted = ranks & allowed if table else -1
                for mover in seats:
                    choice = hands[mover] & wanted
                    if choice and mover != defender and mover in throwers and mover not in passed:
                        break
                else:
                    break
                card = choice & -choice
            hands[mover] ^= card
            table, ranks, attacks = table | card, ranks | same_rank[card], attacks + 1
            unbeaten.append(card)

        if taking:
            hands[defender] |= table
        else:
            room = ROOM
        for seat in (seats[0], *seats[2:], defender) if stock else ():
            for _ in range(min(len(stock), HAND - hands[seat].bit_count())):
                hands[seat] |= stock.pop()
        first = 2 if taking else 1
        seats = [seat for seat in seats[first:] + seats[:first] if hands[seat]]
        if len(seats) < 2:
            break
        table, ranks, attacks, unbeaten, taking, passed = 0, 0, 0, [], False, ()
    return seats[0] if len(seats) == 1 else None


class _TooLong(Exception):
    pass


def best_moves(state: State, seat: Seat, moves: list[Move]) -> list[Move]:
    """With two left and no stock: those that do best against best play. None, if too deep."""
    search, worth = _Endgame(state), {}
    try:
        for move in moves:
            worth[move] = search.worth(durak.play(state, seat, move, Chance(b"", 0))[0], seat)
            if worth[move] == WON:
                return [move]
    except _TooLong:
        return []
    return [move for move in moves if worth[move] == max(worth.values())]


class _Endgame:
    def __init__(self, state: State) -> None:
        self._bits = _bits(SUIT[state.trump])
        self._transfer = state.options.transfer
        self._room = ROOM if state.discards else ROOM_BEFORE_DISCARDS
        self._known: dict[tuple[int, int, int, int, bool], int] = {}

    def worth(self, state: State, seat: Seat) -> int:
        if state.over:
            return LOST if state.hands[seat] else WON if any(state.hands) else DRAWN
        cards = (state.hands[state.leader], state.hands[state.defender])
        lying = (durak.cards_of(state.table), durak.unbeaten(state.table))
        attacker, defender, table, unbeaten = map(self._bits.of, (*cards, *lying))
        worth = self._search(attacker, defender, table, unbeaten, state.taking)
        return worth if seat == state.leader else -worth

    def _search(self, attacker: int, defender: int, table: int, unbeaten: int, taking: bool) -> int:
        """What the position is worth to the attacker."""
        key = (attacker, defender, table, unbeaten, taking)
        if key not in self._known:
            if len(self._known) >= MAX_POSITIONS:
                raise _TooLong
            self._known[key] = DRAWN  # transfers can lead round in a circle
            defending = bool(unbeaten) and not taking
            ideal = LOST if defending else WON
            best = -ideal
            for worth in (self._defences if defending else self._attacks)(*key):
                best = min(best, worth) if defending else max(best, worth)
                if best == ideal:
                    break
            self._known[key] = best
        return self._known[key]

    def _attacks(
        self, attacker: int, defender: int, table: int, unbeaten: int, taking: bool
    ) -> Iterator[int]:
        attacks = (table.bit_count() + unbeaten.bit_count()) // 2
        if attacks < self._room and unbeaten.bit_count() < defender.bit_count():
            for card in _each(attacker & self._bits.ranks(table) if table else attacker):
                yield self._search(attacker ^ card, defender, table | card, unbeaten | card, taking)
        if taking:
            yield self._search(attacker, defender | table, 0, 0, False) if attacker else WON
        elif table and attacker and defender:
            yield -self._search(defender, attacker, 0, 0, False)
        elif table:
            yield WON if defender else LOST if attacker else DRAWN

    def _defences(
        self, attacker: int, defender: int, table: int, unbeaten: int, _: bool
    ) -> Iterator[int]:
        attack = unbeaten & -unbeaten
        for card in _each(defender & self._bits.beaters[attack]):
            yield self._search(attacker, defender ^ card, table | card, unbeaten ^ attack, False)
        if self._transfer and table == unbeaten and attacker.bit_count() > table.bit_count():
            for card in _each(defender & self._bits.same_rank[attack]):
                yield -self._search(defender ^ card, attacker, table | card, table | card, False)
        yield self._search(attacker, defender, table, unbeaten, True)
