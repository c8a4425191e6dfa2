"""Computer players for Durak."""

from functools import cache

from games import durak, notation
from games.agents import durak_search
from games.agents.sampling import unseen
from games.cards import RANK, STRENGTH, SUIT, Card, Cards, pack
from games.chance import Chance
from games.core import PASS, Move
from games.durak import NEXT, TAKE, State, View

MAX_SAMPLES = 40
# Samples times candidate moves times cards still to be played. It bounds a move's time.
EFFORT = 3600
MAX_CANDIDATES = 7
# A move other than the usual one must look better by this much a sample, since samples are few.
DOUBT = 0.03


def normal(view: View, chance: Chance) -> Move:
    """The cheapest card; while there is a stock, trumps and aces are not thrown in."""
    cheapest = _by_cost(view)[0]
    card, _ = notation.split(cheapest)
    if TAKE in view.moves:
        if transfers := [m for m in _by_cost(view) if m.endswith(NEXT) and not _is_dear(view, m)]:
            return transfers[0]
        return _defence(view)
    return PASS if PASS in view.moves and card != PASS and _is_dear(view, card) else cheapest


def hard(view: View, chance: Chance) -> Move:
    """Searches an endgame of two, and otherwise plays the game out on imagined deals."""
    assert view.seat is not None
    usual = normal(view, chance)
    candidates = list(dict.fromkeys((usual, *_by_cost(view)[: MAX_CANDIDATES - 1], view.moves[-1])))
    hidden = unseen(
        pack(view.options.deck),
        *(view.hand, view.discards, durak.cards_of(view.table), (view.trump,) * bool(view.stock)),
        *(cards for seat, cards in enumerate(view.known) if seat != view.seat),
    )
    samples = min(
        MAX_SAMPLES, max(1, EFFORT // (len(candidates) * (view.stock + sum(view.counts))))
    )
    if not view.stock and len(view.counts) - len(view.finished) == 2:
        state, samples = _imagine(view, hidden), 1  # every card is known
        candidates = (
            durak_search.best_moves(state, view.seat, list(dict.fromkeys((usual, *_by_cost(view)))))
            or candidates
        )
    worth = dict.fromkeys(candidates, 0.0)
    worth[candidates[0]] = DOUBT * samples
    for _ in range(samples if len(candidates) > 1 else 0):
        state = _imagine(view, chance.shuffled(hidden))
        for move in candidates:
            after, _ = durak.play(state, view.seat, move, chance)
            fool = durak_search.play_out(after)
            worth[move] += 0.5 if fool is None else fool != view.seat
    return max(worth, key=worth.__getitem__)


def _defence(view: View) -> Move:
    """Beat the dearest card first, and take at once if any cannot be beaten."""
    hand = sorted(view.hand, key=lambda card: _cost(card, view.trump))
    attacks = sorted(durak.unbeaten(view.table), key=lambda card: -_cost(card, view.trump))
    plan = []
    for attack in attacks:
        card = next((card for card in hand if durak.beats(card, attack, view.trump)), None)
        if card is None:
            return TAKE
        hand.remove(card)
        plan.append(notation.aimed(card, attack))
    return plan[0]


def _by_cost(view: View) -> list[Move]:
    return sorted(view.moves, key=lambda move: _cost(notation.split(move)[0], view.trump))


@cache
def _cost(card: str, trump: Card) -> int:
    if card not in SUIT:
        return 100  # Take and Pass come last
    return STRENGTH[card] + 20 * (SUIT[card] == SUIT[trump])


def _is_dear(view: View, move: Move) -> bool:
    card, _ = notation.split(move)
    return bool(view.stock) and (SUIT[card] == SUIT[view.trump] or RANK[card] == "A")


def _imagine(view: View, hidden: Cards) -> State:
    hands = []
    for seat, (count, known) in enumerate(zip(view.counts, view.known, strict=True)):
        wanted = 0 if seat == view.seat else count - len(known)
        hands.append(view.hand if seat == view.seat else known + hidden[:wanted])
        hidden = hidden[wanted:]
    return State(
        options=view.options,
        hands=tuple(hands),
        stock=hidden + (view.trump,) * bool(view.stock),
        trump=view.trump,
        leader=view.leader,
        defender=view.defender,
        known=view.known,
        table=view.table,
        taking=view.taking,
        discards=view.discards,
        bout=view.bout,
        out_in_bout=dict.fromkeys(view.finished, 0),
    )
