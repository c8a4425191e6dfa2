"""Computer players for «101»."""

from collections.abc import Sequence
from functools import cache
from math import tanh

from games import notation
from games.agents import shedding
from games.cards import POINTS, RANK, SUIT, Card, Suit
from games.chance import Chance
from games.core import DRAW, Move
from games.hundred_and_one import (
    LIMIT,
    ONE_ROUND,
    PENALTIES,
    WILD,
    View,
    hand_points,
    mismatch,
    queen_points,
)

_QUEENS = frozenset(card for card in SUIT if RANK[card] == WILD)


def easy(view: View, chance: Chance) -> Move:
    return shedding.any_card(view, WILD, chance)


def normal(view: View, chance: Chance) -> Move:
    """Keep queens; shed nines that can be covered, then attacks, long suits and high points."""
    playable = [notation.split(move)[0] for move in view.moves if move != DRAW]
    if not playable:
        return DRAW
    card = _favourite(view.hand, playable)
    return (
        card if card in view.moves else notation.aimed(card, shedding.longest_suit(view.hand, WILD))
    )


def hard(view: View, chance: Chance) -> Move:
    """Play the move that does best when the round is played out on imagined deals."""
    # Someone who drew may have been saving a queen.
    lacking = {seat: _fitting(*on) - _QUEENS for seat, on in view.stuck.items()}

    def trial(hands: list[list[Card]], stock: list[Card], move: Move) -> float:
        return _outlook(view, hands, *_play_out(view, hands, stock, move))

    deck, usual = view.options.deck, normal(view, chance)
    return shedding.best_on_imagined_deals(view, deck, lacking, usual, trial, chance)


def _favourite(hand: Sequence[Card], playable: list[Card]) -> Card:
    if len(playable) == 1:
        return playable[0]
    suits = [SUIT[card] for card in hand if card not in _QUEENS]

    def appeal(card: Card) -> int:
        length = suits.count(SUIT[card])
        if RANK[card] == "9":
            return 100 if length > 1 else -2
        if card in _QUEENS:
            return -1
        return 6 * length + POINTS[card] + (8 if card in PENALTIES else 0)

    return max(playable, key=appeal)


@cache
def _fitting(top: Card, called: Suit | None) -> frozenset[Card]:
    return frozenset(card for card in SUIT if not mismatch(card, top, called))


def _play_out(
    view: View, hands: list[list[Card]], stock: list[Card], first: Move
) -> tuple[int, Card | None]:
    """Finish the round in place, everyone playing `normal`; return who went out, and on what.

    This is a sketch of the rules on plain lists, several times quicker than the rules proper.
    It only ever ranks moves that those rules have allowed.
    """
    seats = [seat for seat in range(len(hands)) if seat not in view.finished]
    at, pile, covering = seats.index(view.seat or 0), list(view.pile), view.covering
    fits, (card, call) = _fitting(pile[-1], view.called), notation.split(first)

    def draw(hand: list[Card]) -> Card:
        if not stock:
            stock[:], pile[:-1] = pile[:-1], []
        hand += stock[-1:]
        return stock.pop() if stock else ""

    for _ in range(shedding.MAX_PLAYOUT_TURNS):
        hand, step = hands[seats[at]], 1
        if card == DRAW:
            while (card := draw(hand)) and covering and card not in fits:
                pass
        covering = False
        if card in fits:
            hand.remove(card)
            pile.append(card)
            called = (call or shedding.longest_suit(hand, WILD)) if card in _QUEENS else None
            fits, covering = _fitting(card, called), RANK[card] == "9"
            if covering:
                step = 0
            elif card in PENALTIES:
                step = 2
            for _ in range(PENALTIES.get(card, 0)):
                draw(hands[seats[(at + 1) % len(seats)]])
            if not hand and not covering:
                return seats[at], card
        at = (at + step) % len(seats)
        playable = [held for held in hands[seats[at]] if held in fits]
        card, call = _favourite(hands[seats[at]], playable) if playable else DRAW, ""
    return 0, None


def _outlook(view: View, hands: list[list[Card]], went_out: int, last_card: Card | None) -> float:
    """Return a value from -1, for a lost match, to 1, for a won one."""
    totals = {}
    for seat, hand in enumerate(hands):
        if seat not in view.finished:
            total = view.scores[seat] + hand_points(hand)
            if seat == went_out:
                total -= queen_points(last_card)
            totals[seat] = 0 if total == LIMIT else total
    over = view.options.target == ONE_ROUND or max(totals.values()) > LIMIT
    lead = -totals.pop(view.seat or 0) + min(totals.values())
    return tanh(lead / (shedding.SAFE_FINAL_LEAD if over else shedding.SAFE_LEAD))
