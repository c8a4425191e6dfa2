"""What the computer players of Mau-Mau's family and «101» share."""

from collections.abc import Callable, Mapping, Sequence, Set

from games import notation
from games.agents.sampling import imagine, unseen
from games.cards import POINTS, RANK, SUIT, SUITS, Card, Suit, pack
from games.chance import Chance
from games.core import Move, Seat
from games.shedding import View

MAX_SAMPLES = 200
# This bounds samples times candidate moves times cards in play, and so a move's time.
EFFORT = 7000
MAX_PLAYOUT_TURNS = 150
# A lead of this many points is worth about three quarters of the way from level to won.
SAFE_LEAD = 80
SAFE_FINAL_LEAD = 5

# A trial plays a round out from these hands, stock and first move, and says how good that was.
Trial = Callable[[list[list[Card]], list[Card], Move], float]


def any_card(view: View, wild: str, chance: Chance) -> Move:
    """Play any card that fits. A wild card calls the longest suit."""
    cards = [card for move in view.moves if (card := notation.split(move)[0]) in SUIT]
    if not cards:
        return view.moves[0]
    card = chance.choice(list(dict.fromkeys(cards)))
    return card if card in view.moves else notation.aimed(card, longest_suit(view.hand, wild))


def best_on_imagined_deals(
    view: View,
    deck: int,
    lacking: Mapping[Seat, Set[Card]],
    usual: Move,
    trial: Trial,
    chance: Chance,
    effort: int = EFFORT,
) -> Move:
    # The usual move comes first, so that it wins a tie.
    worth = dict.fromkeys((usual, *view.moves), 0.0)
    hidden = unseen(pack(deck), view.hand, view.pile)
    for _ in range(min(MAX_SAMPLES, max(1, effort // (len(worth) * sum(view.counts))))):
        hands, stock = imagine(view, hidden, lacking, chance)
        for move in worth:
            worth[move] += trial([list(hand) for hand in hands], stock.copy(), move)
    return max(worth, key=worth.__getitem__)


def longest_suit(hand: Sequence[Card], wild: str) -> Suit:
    weights = dict.fromkeys(SUITS, 0)
    for card in hand:
        if RANK[card] != wild:
            weights[SUIT[card]] += 20 + POINTS[card]
    return max(weights, key=weights.__getitem__)
