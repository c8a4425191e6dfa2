"""«Тысяча» on sets of bits: the cards that `normal` gives and lays, and a deal played that way.

This is many times quicker than the rules proper. It only ever ranks moves that they have allowed.
The three players are numbered from 0, in the order of play.
"""

from functools import lru_cache
from typing import NamedTuple

from games import thousand
from games.agents.tricks import Bits, each, highest, lowest
from games.cards import SUITS
from games.thousand import ACES_POINTS, PLAYERS

BITS = Bits(thousand.STRENGTH)
PACK = BITS.of(thousand.PACK)
POINTS = {BITS.bit[card]: points for card, points in thousand.CARD_POINTS.items()}
MARRIAGES = {BITS.of(cards): worth for cards, worth in thousand.MARRIAGES.items()}
ACES = BITS.of(thousand.ACES)
TENS = BITS.of("10" + suit for suit in SUITS)
COUPLES = sum(MARRIAGES)


class Position(NamedTuple):
    player: int
    with_aces: bool
    trick: tuple[tuple[int, int], ...] = ()
    points: tuple[int, ...] = (0, 0, 0)
    trumps: int = 0
    is_first_trick: bool = True


def married(hand: int) -> int:
    """Return the kings and queens that are held in pairs."""
    queens = hand & hand >> 1 & COUPLES & COUPLES >> 1
    return queens | queens << 1


def masters(hand: int, out: int) -> int:
    """Return the cards that none of their own suit can beat. Others hold those that are `out`."""
    found = 0
    for suit in BITS.suits:
        found |= hand & suit & -(1 << (out & suit).bit_length())
    return found


def lead(hand: int, out: int, trumps: int, is_first_trick: bool, with_aces: bool) -> int:
    """Take the tricks that are certain, and then declare the best marriage."""
    couples, winners = married(hand), masters(hand, out)
    if with_aces and hand & ACES == ACES:
        if not is_first_trick:
            return lowest(ACES & trumps or ACES)
        winners = winners & ~ACES or winners
    if out & trumps and not winners & trumps and couples:
        winners = 0  # A trump could take the lead away before the marriage is declared.
    elif couples and not is_first_trick:
        pair = next(pair for pair in MARRIAGES if couples & pair)
        # Winners in the new trumps keep, and so does a way back in for a second marriage.
        winners &= ~BITS.suit_of[lowest(pair)] if couples == pair else 0
    if winners := winners & ~couples:
        return highest(winners & trumps or winners & ACES or winners)
    if couples and not is_first_trick:
        return lowest(next(pair for pair in MARRIAGES if couples & pair))
    return cheapest(hand & ~trumps or hand, hand)


def follow(allowed: int, hand: int, out: int, best: int, trumps: int, is_last: bool) -> int:
    """Take the trick if that can be done without parting a marriage, or else play low."""
    suit = BITS.suit_of[best]
    winners = allowed & suit & -best if allowed & suit else allowed & trumps
    if winners := winners & ~married(hand):
        beaten = out & BITS.suit_of[lowest(winners)]
        if is_last or not allowed & suit:
            return winners & TENS if winners & TENS and beaten > winners else lowest(winners)
        if highest(winners) > beaten:
            return highest(winners)
        if winners & ~TENS:
            return lowest(winners)
    return cheapest(allowed, hand)


@lru_cache(maxsize=2**12)
def cheapest(allowed: int, hand: int) -> int:
    return min(each(allowed), key=lambda card: use_of(card, hand))


def use_of(card: int, hand: int) -> float:
    """Return roughly how many points it is worth to keep a card."""
    suit = hand & BITS.suit_of[card]
    if card & married(hand):
        return 30 + MARRIAGES[suit & COUPLES]
    if card & ACES:
        return 25
    length = suit.bit_count()
    if card & TENS:
        return 22 if suit & ACES else 6 + 3 * min(length, 3)
    guards_ten = suit & TENS and length == 2 and not suit & ACES
    may_run = length > 3 or (length == 3 and suit & ACES and suit & TENS) or married(suit)
    return POINTS[card] + 0.1 * length + (7 if guards_ten else 0) + (9 if may_run else 0)


def cost_of_giving(card: int, hand: int) -> float:
    """A king or a queen may also complete an opponent's marriage."""
    couple = BITS.suit_of[card] & COUPLES
    return use_of(card, hand) + (MARRIAGES[couple] / 12 if card & couple else 0)


def gift(hand: int) -> int:
    return min(each(hand), key=lambda card: cost_of_giving(card, hand))


def play_out(position: Position, hands: list[int], card: int = 0) -> list[int]:
    """Finish the deal, from this card if one is given. Return each player's points."""
    player, with_aces, laid, points_so_far, trumps, is_first_trick = position
    points, suit_of, unplayed, count = list(points_so_far), BITS.suit_of, sum(hands), len(laid)
    led = suit_of[laid[0][1]] if laid else 0
    best, taker = standing(laid, trumps)
    worth = sum(POINTS[each] for _, each in laid)
    while unplayed:
        hand = hands[player]
        if not count:
            card = card or lead(hand, unplayed ^ hand, trumps, is_first_trick, with_aces)
            led, best, taker = suit_of[card], card, player
            if not is_first_trick and card & married(hand):
                points[player] += MARRIAGES[led & COUPLES]
                trumps = led
            elif with_aces and not is_first_trick and card & ACES and hand & ACES == ACES:
                points[player] += ACES_POINTS
        else:
            card = card or hand & led or hand & trumps or hand
            if card & (card - 1):
                card = follow(card, hand, unplayed ^ hand, best, trumps, count == PLAYERS - 1)
            if card > best if card & suit_of[best] else card & trumps:
                best, taker = card, player
        hands[player] ^= card
        unplayed ^= card
        worth += POINTS[card]
        card, count, player = 0, count + 1, (player + 1) % PLAYERS
        if count == PLAYERS:
            points[taker] += worth
            player, count, worth, is_first_trick = taker, 0, 0, False
    return points


def standing(laid: tuple[tuple[int, int], ...], trumps: int) -> tuple[int, int]:
    """Return the best card of an open trick, and who laid it."""
    if not laid:
        return 0, 0
    suit = trumps if any(card & trumps for _, card in laid) else BITS.suit_of[laid[0][1]]
    return max((card, player) for player, card in laid if card & suit)
