"""Computer players for Mau-Mau."""

from collections.abc import Sequence
from functools import cache
from math import tanh

from games import notation
from games.agents.sampling import imagine, unseen
from games.cards import POINTS, RANK, SUIT, SUITS, Card, Suit, pack
from games.chance import Chance
from games.core import DRAW, PASS, Move
from games.maumau import Options, View, mismatch, points

MAX_SAMPLES = 200
# Samples times candidate moves times cards in play. It bounds a move's time at big tables.
EFFORT = 7000
MAX_PLAYOUT_TURNS = 150
# The lead, in points, that is worth about three quarters of the way from level to won.
SAFE_LEAD = 80
SAFE_FINAL_LEAD = 5

_SEVENS = frozenset(f"7{suit}" for suit in SUITS)


def normal(view: View, chance: Chance) -> Move:
    """Keep jacks; shed long suits and high points."""
    playable = [notation.split(move)[0] for move in view.moves if move not in (DRAW, PASS)]
    if not playable:
        return view.moves[0]
    card = _favourite(view.hand, playable)
    return card if card in view.moves else notation.aimed(card, _longest_suit(view.hand))


def hard(view: View, chance: Chance) -> Move:
    """The move that does best when the round is played out on imagined deals."""
    # The usual move comes first, so that it wins a tie.
    worth = dict.fromkeys((normal(view, chance), *view.moves), 0.0)
    hidden = unseen(pack(view.options.deck), view.hand, view.pile)
    lacking = {seat: _fitting(*on, view.options.jack_on_jack) for seat, on in view.stuck.items()}
    for _ in range(min(MAX_SAMPLES, max(1, EFFORT // (len(worth) * sum(view.counts))))):
        hands, stock = imagine(view, hidden, lacking, chance)
        for move in worth:
            copies = [list(hand) for hand in hands]
            last_card = _play_out(view, copies, stock.copy(), move)
            worth[move] += _outlook(view, copies, last_card)
    return max(worth, key=worth.__getitem__)


def _favourite(hand: Sequence[Card], playable: list[Card]) -> Card:
    if len(playable) == 1:
        return playable[0]
    suits = [SUIT[card] for card in hand if RANK[card] != "J"]
    return max(
        playable,
        key=lambda card: -1 if RANK[card] == "J" else 6 * suits.count(SUIT[card]) + POINTS[card],
    )


def _longest_suit(hand: Sequence[Card]) -> Suit:
    weights = dict.fromkeys(SUITS, 0)
    for card in hand:
        if RANK[card] != "J":
            weights[SUIT[card]] += 20 + POINTS[card]
    return max(weights, key=weights.__getitem__)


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
            called = (call or _longest_suit(hand)) if rank == "J" else None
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
    """From -1, the match lost, to 1, the match won."""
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
