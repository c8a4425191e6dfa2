"""Computer players for Mau-Mau and Crazy Eights."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import tanh

from games import notation
from games.agents.shedding import (
    EFFORT,
    MAX_PLAYOUT_TURNS,
    SAFE_FINAL_LEAD,
    SAFE_LEAD,
    any_card,
    best_on_imagined_deals,
    longest_suit,
)
from games.cards import RANK, SUIT, Card, Suit
from games.chance import Chance
from games.core import DRAW, PASS, Move
from games.maumau_family import Options, Rules, View, mismatch


def easy(view: View, chance: Chance) -> Move:
    return any_card(view, view.options.rules.wild, chance)


def normal(view: View, chance: Chance) -> Move:
    """Keep wild cards; shed long suits and high points."""
    playable = [notation.split(move)[0] for move in view.moves if move not in (DRAW, PASS)]
    if not playable:
        return view.moves[0]
    wild = view.options.rules.wild
    card = _favourite(view.hand, playable, wild, _costs(view.options))
    return card if card in view.moves else notation.aimed(card, longest_suit(view.hand, wild))


def hard(view: View, chance: Chance) -> Move:
    """Play the move that does best when the round is played out on imagined deals."""
    rules = view.options.rules
    lacking = {seat: _fitting(*on, rules) for seat, on in view.stuck.items()}

    def trial(hands: list[list[Card]], stock: list[Card], move: Move) -> float:
        return _outlook(view, hands, _play_out(view, hands, stock, move))

    # Drawing until a card fits makes a round several times as long to play out.
    usual, effort = normal(view, chance), EFFORT // 3 if rules.draws_to_fit else EFFORT
    return best_on_imagined_deals(view, rules.deck, lacking, usual, trial, chance, effort)


def _favourite(
    hand: Sequence[Card], playable: list[Card], wild: str, costs: Mapping[Card, int]
) -> Card:
    if len(playable) == 1:
        return playable[0]
    suits = [SUIT[card] for card in hand if RANK[card] != wild]
    return max(
        playable,
        key=lambda card: -1 if RANK[card] == wild else 6 * suits.count(SUIT[card]) + costs[card],
    )


@lru_cache(maxsize=64)
def _costs(options: Options) -> dict[Card, int]:
    return {card: options.points(card) for card in SUIT}


@cache
def _of_rank(rank: str | None) -> frozenset[Card]:
    return frozenset(card for card in SUIT if RANK[card] == rank)


@lru_cache(maxsize=1024)
def _fitting(top: Card, called: Suit | None, rules: Rules) -> frozenset[Card]:
    return frozenset(card for card in SUIT if not mismatch(card, top, called, rules))


def _play_out(view: View, hands: list[list[Card]], stock: list[Card], first: Move) -> Card | None:
    """Finish the round in place, everyone playing `normal`; return the card that went out.

    This is a sketch of the rules on plain lists, several times quicker than the rules proper.
    It only ever ranks moves that those rules have allowed.
    """
    assert view.seat is not None
    rules, seat, direction, owed = view.options.rules, view.seat, view.direction, view.owed
    pile, costs = list(view.pile), _costs(view.options)
    fits = _of_rank(rules.draws_two) if owed else _fitting(pile[-1], view.called, rules)
    card, call = notation.split(first)
    for _ in range(MAX_PLAYOUT_TURNS):
        hand = hands[seat]
        if card == DRAW:
            if len(stock) < (owed or 1):
                stock[:0], pile = pile[:-1], pile[-1:]
            drawn = [stock.pop() for _ in range(min(owed or 1, len(stock)))]
            hand += drawn
            card = drawn[0] if drawn and not owed and drawn[0] in fits else PASS
            if rules.draws_to_fit and drawn and not owed and card == PASS:
                card = DRAW
                continue
            if owed:
                owed, fits = 0, _fitting(pile[-1], None, rules)
        if card != PASS:
            hand.remove(card)
            if not hand:
                return card
            pile.append(card)
            rank = RANK[card]
            called = (call or longest_suit(hand, rules.wild)) if rank == rules.wild else None
            fits = _fitting(card, called, rules)
            if rank == rules.draws_two:
                owed, fits = owed + 2, _of_rank(rules.draws_two)
            elif rank == rules.skips:
                seat += direction
            elif rank == rules.reverses:
                direction = -direction
        seat = (seat + direction) % len(hands)
        playable = [held for held in hands[seat] if held in fits]
        card = _favourite(hands[seat], playable, rules.wild, costs) if playable else DRAW
        call = ""
    return None


def _outlook(view: View, hands: list[list[Card]], last_card: Card | None) -> float:
    """Return a value from -1, for a lost match, to 1, for a won one."""
    assert view.seat is not None
    rules, costs = view.options.rules, _costs(view.options)
    factor = 2 if rules.wild_doubles and last_card and RANK[last_card] == rules.wild else 1
    totals = [
        total + factor * sum(costs[card] for card in hand)
        for total, hand in zip(view.scores, hands, strict=True)
    ]
    over = max(totals) >= rules.target
    mine = totals.pop(view.seat)
    return tanh((min(totals) - mine) / (SAFE_FINAL_LEAD if over else SAFE_LEAD))
