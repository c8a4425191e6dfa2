"""Playing Durak out on a sketch of the rules that is many times quicker than they are.

The sketch only ever ranks moves that the rules proper have allowed.
"""

from functools import lru_cache
from typing import NamedTuple

from games import durak, notation
from games.agents.durak_bits import bits_for
from games.cards import SUIT
from games.core import PASS, Move, Seat, in_turn_after
from games.durak import HAND, NEXT, ROOM, ROOM_BEFORE_DISCARDS, TAKE, View

MAX_BOUTS = 100  # Transfers can lead round in a circle.


class _Roles(NamedTuple):
    defended: Seat
    defender: Seat
    following: Seat  # A transfer would go to this seat.
    throwers: tuple[Seat, ...]  # The leader is first.
    drawers: tuple[Seat, ...]


@lru_cache(maxsize=512)
def _roles(
    count: int, still_in: tuple[Seat, ...], teams: bool, neighbours: bool
) -> tuple[_Roles, ...]:
    """Return the roles for each seat that might lead, or none if the match is over."""

    def player_of(seat: Seat) -> Seat:
        onward = in_turn_after(seat % count - 1, still_in)
        return next(other for other in onward if not teams or other % 2 == seat % 2)

    if len({seat % 2 if teams else seat for seat in still_in}) < 2:
        return ()
    roles = []
    for seat in range(count):
        leader = player_of(seat)
        defended = (seat + 1) % count if teams else player_of(leader + 1)
        defender, following = player_of(defended), player_of(defended + 1)
        others = [other for other in in_turn_after(leader - 1, still_in) if other != defender]
        throwers = [other for other in others if not teams or other % 2 == leader % 2]
        if neighbours:
            throwers = [other for other in throwers if other in (leader, following)]
        roles.append(_Roles(defended, defender, following, tuple(throwers), (*others, defender)))
    return tuple(roles)


class Sketch:
    """A sketch plays the match out from just after one move, on any deal of the hidden cards."""

    def __init__(self, view: View, move: Move) -> None:
        assert view.seat is not None
        self.work = 0  # It grows roughly in proportion to the time spent.
        self._view, self._seat, self._bits = view, view.seat, bits_for(SUIT[view.trump])
        card, target = notation.split(move)
        laid = () if move in (PASS, TAKE) else (card,)
        table = durak.cards_of(view.table) + laid
        beating = target not in ("", NEXT)
        unbeaten = {*durak.unbeaten(view.table), *(() if beating else laid)} - {target}
        defended = view.defender if view.defending_seat is None else view.defending_seat
        leading = defended - 1 if view.options.teams else view.leader
        self._laid, self._leading = self._bits.of(laid), defended if target == NEXT else leading
        self._still_in = tuple(n for n in range(len(view.counts)) if n not in view.finished)
        self._table, self._ranks = self._bits.of(table), self._bits.ranks(table)
        self._unbeaten, self._attacks = self._bits.of(unbeaten), (len(table) + len(unbeaten)) // 2
        self._taking, self._passed = view.taking or move == TAKE, view.seat if move == PASS else -1

    def play_out(self, hands: list[int], stock: list[int]) -> list[int]:
        """Return the final hands if everyone plays as `normal`. The stock's top card is last."""
        hands, stock, rules = hands.copy(), stock.copy(), self._view.options
        hands[self._seat] ^= self._laid
        _, beaters, same_rank, _, cheap = self._bits
        table, ranks, unbeaten, attacks = self._table, self._ranks, self._unbeaten, self._attacks
        taking, passed, leading, still_in = (
            self._taking,
            self._passed,
            self._leading,
            self._still_in,
        )
        count, room = len(hands), ROOM if self._view.discards else ROOM_BEFORE_DISCARDS
        roles = _roles(count, still_in, rules.teams, rules.neighbours)
        transfer, work = rules.transfer and self._view.bout > 1, 0
        for _ in range(MAX_BOUTS):
            defended, defender, following, throwers, drawers = roles[leading]
            spare, hand = cheap if stock else -1, hands[defender]
            while True:
                if unbeaten and not taking:
                    if (
                        transfer
                        and table == unbeaten
                        and (choice := hand & ranks & spare)
                        and hands[following].bit_count() > attacks
                    ):
                        card = choice & -choice
                        hands[defender] = hand ^ card
                        table = unbeaten = table | card
                        defended, defender, following, throwers, drawers = roles[defended]
                        hand, attacks = hands[defender], attacks + 1
                        continue
                    kept, left, shown = hand, unbeaten, ranks
                    while left:
                        attack = 1 << left.bit_length() - 1
                        if not (choice := kept & beaters[attack]):
                            taking = True
                            break
                        card = choice & -choice
                        kept, left, shown = kept ^ card, left ^ attack, shown | same_rank[card]
                    else:
                        table, hand, unbeaten, ranks = table | hand ^ kept, kept, 0, shown
                if (
                    attacks >= room
                    or not hand
                    or (taking and unbeaten.bit_count() >= hand.bit_count())
                ):
                    break
                wanted = ranks & spare if table else -1
                for seat in throwers:
                    if (choice := hands[seat] & wanted) and seat != passed:
                        break
                else:
                    break
                card = choice & -choice
                hands[seat] ^= card
                table, ranks, unbeaten = table | card, ranks | same_rank[card], unbeaten | card
                attacks += 1
                if not taking:
                    passed = -1

            if taking:
                hands[defender], leading = hand | table, (defended + 1) % count
            else:
                hands[defender], leading, room = hand, defended, ROOM
            work += 6 + 3 * attacks + len(drawers)
            if stock:
                for seat in drawers:
                    while stock and hands[seat].bit_count() < HAND:
                        hands[seat] |= stock.pop()
            if not stock and hands.count(0) + len(still_in) > count:
                still_in = tuple([seat for seat in still_in if hands[seat]])
                if not (roles := _roles(count, still_in, rules.teams, rules.neighbours)):
                    break
            table = ranks = unbeaten = attacks = 0
            taking, passed, transfer = False, -1, rules.transfer
        self.work += work + 20
        return hands
