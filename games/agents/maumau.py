"""Computer players for Mau-Mau."""

from collections.abc import Sequence
from functools import cache
from math import tanh

from games import notation
from games.agents.shedding import (
    MAX_PLAYOUT_TURNS,
    SAFE_FINAL_LEAD,
    SAFE_LEAD,
    any_card,
    best_on_imagined_deals,
    longest_suit,
)
from games.cards import POINTS, RANK, SUIT, SUITS, Card, Suit
from games.chance import Chance
from games.core import DRAW, PASS, Move
from games.maumau import WILD, Options, View, mismatch, points

_SEVENS = frozenset(f"7{suit}" for suit in SUITS)


def easy(view: View, chance: Chance) -> Move:
    return any_card(view, WILD, chance)


def normal(view: View, chance: Chance) -> Move:
    """Keep jacks; shed long suits and high points."""
    playable = [notation.split(move)[0] for move in view.moves if move not in (DRAW, PASS)]
    if not playable:
        return view.moves[0]
    card = _favourite(view.hand, playable)
    return card if card in view.moves else notation.aimed(card, longest_suit(view.hand, WILD))


def hard(view: View, chance: Chance) -> Move:
    """Play the move that does best when the round is played out on imagined deals."""
    lacking = {seat: _fitting(*on, view.options.jack_on_jack) for seat, on in view.stuck.items()}

    def trial(hands: list[list[Card]], stock: list[Card], move: Move) -> float:
        return _outlook(view, hands, _play_out(view, hands, stock, move))

    deck, usual = view.options.deck, normal(view, chance)
    return best_on_imagined_deals(view, deck, lacking, usual, trial, chance)


def _favourite(hand: Sequence[Card], playable: list[Card]) -> Card:
    if len(playable) == 1:
        return playable[0]
    suits = [SUIT[card] for card in hand if RANK[card] != "J"]
    return max(
        playable,
        key=lambda card: -1 if RANK[card] == "J" else 6 * suits.count(SUIT[card]) + POINTS[card],
    )


@cache
def _fitting(top: Card, called: Suit | None, jack_on_jack: bool) -> frozenset[Card]:
    rules = Options(jack_on_jack=jack_on_jack)
    return frozenset(card for card in SUIT if not mismatch(card, top, called, rules))


def _play_out(view: View, hands: list[list[Card]], stock: list[Card], first: Move) -> Card | None:
    """Finish the round in place, everyone playing `normal`; return the card that went out.

    This is a sketch of the rules on plain lists, several times quicker than the rules proper.
    It only ever ranks moves that those rules have allowed.
    """
    assert view.seat is not None
    rules, seat, direction, owed = view.options, view.seat, view.direction, view.owed
    pile = list(view.pile)
    fits = _SEVENS if owed else _fitting(pile[-1], view.called, rules.jack_on_jack)
    card, call = notation.split(first)
    for _ in range(MAX_PLAYOUT_TURNS):
        hand = hands[seat]
        if card == DRAW:
            if len(stock) < (owed or 1):
                stock[:0], pile = pile[:-1], pile[-1:]
            drawn = [stock.pop() for _ in range(min(owed or 1, len(stock)))]
            hand += drawn
            card = drawn[0] if drawn and not owed and drawn[0] in fits else PASS
            if owed:
                owed, fits = 0, _fitting(pile[-1], None, rules.jack_on_jack)
        if card != PASS:
            hand.remove(card)
            if not hand:
                return card
            pile.append(card)
            rank = RANK[card]
            called = (call or longest_suit(hand, WILD)) if rank == "J" else None
            fits = _fitting(card, called, rules.jack_on_jack)
            if rank == "7" and rules.seven_draws_two:
                owed, fits = owed + 2, _SEVENS
            elif rank == "8" and rules.eight_skips:
                seat += direction
            elif rank == "9" and rules.nine_reverses:
                direction = -direction
        seat = (seat + direction) % len(hands)
        playable = [held for held in hands[seat] if held in fits]
        card, call = _favourite(hands[seat], playable) if playable else DRAW, ""
    return None


def _outlook(view: View, hands: list[list[Card]], last_card: Card | None) -> float:
    """Return a value from -1, for a lost match, to 1, for a won one."""
    assert view.seat is not None
    rules = view.options
    factor = 2 if rules.jack_doubles and last_card and RANK[last_card] == "J" else 1
    totals = [
        total + factor * sum(points(card, rules) for card in hand)
        for total, hand in zip(view.scores, hands, strict=True)
    ]
    over = max(totals) >= rules.target
    mine = totals.pop(view.seat)
    return tanh((min(totals) - mine) / (SAFE_FINAL_LEAD if over else SAFE_LEAD))
