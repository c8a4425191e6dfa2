"""Hearts on sets of bits: the card that `normal` lays, and a deal played out that way.

This is many times quicker than the rules proper. It only ever ranks moves that they have allowed.
"""

from functools import lru_cache
from typing import NamedTuple

from games import hearts
from games.agents.tricks import Bits, highest, lowest
from games.cards import STRENGTH, SUIT
from games.core import Seat

BITS = Bits({card: STRENGTH[card] for card in SUIT})
HEARTS, SPADES = BITS.suit["H"], BITS.suit["S"]
QUEEN, JACK = BITS.bit[hearts.QUEEN], BITS.bit[hearts.JACK]
ABOVE_QUEEN = BITS.of(("KS", "AS"))
PENALTIES = HEARTS | QUEEN
# While others hold this many of a suit, they can probably all follow it.
FRESH_SUIT = 9


class Position(NamedTuple):
    seat: Seat
    trick: tuple[tuple[Seat, int], ...]
    taken: tuple[int, ...]
    is_broken: bool
    breakers: int  # Once one of these is played, hearts may be led.
    prize: int  # It is the jack of diamonds, if that has a bonus.


def lead(allowed: int, out: int, prize: int) -> int:
    """Lead the card least likely to take a costly trick. Others hold the cards that are `out`."""
    if allowed & prize and out & BITS.suit_of[prize] < prize:
        return prize
    allowed = allowed & ~prize or allowed
    _, card = min([_lead_risk(allowed & suit, out & suit) for suit in BITS.suits if allowed & suit])
    return card


def follow(cards: int, out: int, trick: int, best: int, is_last: bool, prize: int) -> int:
    """Duck as high as possible, or get rid of a high card on a trick that is clean."""
    under = cards & (best - 1)
    if under & QUEEN:
        return QUEEN
    if prize and not trick & QUEEN:
        if cards & prize > best and (is_last or out & BITS.suit_of[prize] < prize):
            return prize
        if trick & prize and cards > best:
            return highest(cards & ~QUEEN or cards)
    cards = cards & ~(QUEEN | prize) or cards
    if not trick & PENALTIES:
        if is_last:
            return highest(cards)
        if not cards & SPADES and (out & BITS.suit_of[best]).bit_count() >= FRESH_SUIT - 1:
            return highest(cards)
    if under & cards:
        return highest(under & cards)
    if out & QUEEN and cards & SPADES:
        return highest(cards & ~ABOVE_QUEEN or cards)
    can_be_overtaken = not is_last and out & BITS.suit_of[best] > lowest(cards)
    return lowest(cards) if can_be_overtaken else highest(cards)


def discard(allowed: int, out: int, prize: int) -> int:
    if allowed & QUEEN:
        return QUEEN
    if out & QUEEN and allowed & ABOVE_QUEEN:
        return highest(allowed & ABOVE_QUEEN)
    allowed = allowed & ~prize or allowed
    _, card = max([_danger(allowed & suit, out & suit) for suit in BITS.suits if allowed & suit])
    return card


def play_out(position: Position, hands: list[int], card: int) -> list[int]:
    """Finish the deal from this card, everyone playing `normal`. Return what each seat took."""
    seat, laid, already_taken, is_broken, breakers, prize = position
    seats, taken, suit_of = len(hands), list(already_taken), BITS.suit_of
    unplayed, count = sum(hands), len(laid)
    trick, best, taker = standing(laid)
    while True:
        hands[seat] ^= card
        unplayed ^= card
        if not count or (card > best and card & suit_of[best]):
            best, taker = card, seat
        trick |= card
        count += 1
        seat = (seat + 1) % seats
        if count == seats:
            taken[taker] |= trick
            if not unplayed & (PENALTIES | prize):
                return taken
            is_broken = is_broken or bool(trick & breakers)
            seat, count, trick = taker, 0, 0
        hand = hands[seat]
        out = unplayed ^ hand
        if not count:
            card = lead(hand if is_broken else hand & ~HEARTS or hand, out, prize)
        elif cards := hand & suit_of[best]:
            is_last = count == seats - 1
            card = follow(cards, out, trick, best, is_last, prize) if cards & (cards - 1) else cards
        else:
            card = discard(hand if any(taken) else hand & ~PENALTIES or hand, out, prize)


def standing(laid: tuple[tuple[Seat, int], ...]) -> tuple[int, int, Seat]:
    """Return the cards of an open trick, the best of them, and who laid that."""
    if not laid:
        return 0, 0, 0
    led = BITS.suit_of[laid[0][1]]
    best, taker = max((card, seat) for seat, card in laid if card & led)
    return sum(card for _, card in laid), best, taker


def penalty(taken: int) -> int:
    return (taken & HEARTS).bit_count() + (13 if taken & QUEEN else 0)


@lru_cache(maxsize=2**13)
def _lead_risk(mine: int, out: int) -> tuple[float, int]:
    """Return the risk of leading one suit, and its best card."""
    card = lowest(mine & ~QUEEN or mine)
    below, others = (out & (card - 1)).bit_count(), out.bit_count()
    if card == QUEEN:
        return (-1 if out and not below else 40), card
    if out & QUEEN and card > QUEEN:
        return 30, card
    if below == others:
        return 20 - others, card
    risk = 10 * below / others + 0.5 * mine.bit_count()
    if mine & QUEEN or (out & QUEEN and mine & ABOVE_QUEEN):
        return risk + 6, card  # The low spades are needed as guards.
    if out & QUEEN:
        return -2, highest(mine)  # This draws the queen out, and cannot take her.
    if others >= FRESH_SUIT and not mine & HEARTS:
        return risk / 2, highest(mine)
    return risk, card


@lru_cache(maxsize=2**13)
def _danger(mine: int, out: int) -> tuple[float, int]:
    """Return how likely one suit is to take tricks later, and its highest card."""
    card = highest(mine)
    if not out or out & QUEEN:
        return -10, card
    beaten = (out & (card - 1)).bit_count() + (out & (lowest(mine) - 1)).bit_count()
    return 5 * beaten / out.bit_count() - 0.5 * mine.bit_count() + bool(mine & HEARTS), card
