"""What Mau-Mau's family and «101» share: a pile to match, a wild rank, and rounds."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from games import core, notation
from games.cards import RANK, SUIT, SUITS, Card, Cards, Suit, deal_to, in_order, pack, without
from games.chance import Chance
from games.core import CENTRE, STOCK, Event, Events, Move, Movement, RoundResult, Seat, with_item

MIN_STOCK = 5
MAX_ROUND_MOVES = 1000

# A player was seen to have nothing to play on this top card and called suit.
Stuck = tuple[Card, Suit | None]


class State(core.State, frozen=True, kw_only=True):
    hands: tuple[Cards, ...]
    stock: Cards  # The top card is first.
    pile: Cards  # The top card is last.
    dealer: Seat
    turn: Seat | None
    totals: tuple[int, ...]
    called: Suit | None = None
    drawn: Card | None = None  # The seat on turn has just drawn this card, and it is playable.
    stuck: dict[Seat, Stuck] = {}  # An attentive player would remember this.
    round_moves: int = 0
    last_round: RoundResult | None = None
    totals_by_round: tuple[tuple[int, ...], ...] = ()

    def layout(self) -> dict[str, Cards]:
        return core.by_seat(self.hands) | {"pile": self.pile, "stock": self.stock}

    def known_to_all(self) -> Cards:
        return self.pile


class View(core.View, frozen=True, kw_only=True):
    pile: Cards
    called: Suit | None
    stock: int
    stuck: dict[Seat, Stuck]


S = TypeVar("S", bound=State)


def pack_for(seats: int, hand: int, at_least: int, sizes: Iterable[int]) -> int:
    return next(size for size in sizes if size >= max(at_least, seats * hand + 1 + MIN_STOCK))


def deal(
    deck: int, hand: int, wild: str, dealer: Seat, order: Sequence[Seat], seats: int, chance: Chance
) -> dict[str, Any]:
    """Return the fields of a state that a new round sets."""
    cards, dealt = chance.shuffled(pack(deck)), len(order) * hand
    top = cards[dealt]
    return {
        "hands": deal_to(cards[:dealt], order, seats),
        "stock": cards[dealt + 1 :],
        "pile": (top,),
        "called": SUIT[top] if RANK[top] == wild else None,
        "dealer": dealer,
        "turn": order[0],
    }


def seen_by(state: State, seat: Seat | None) -> dict[str, Any]:
    """Return the fields of a view that these games fill alike."""
    return {
        "seat": seat,
        "turn": state.turn,
        "counts": tuple(map(len, state.hands)),
        "scores": state.totals,
        "hand": () if seat is None else state.hands[seat],
        "round": len(state.totals_by_round) + (state.turn is not None),
        "last_round": state.last_round,
        "scores_by_round": state.totals_by_round,
        "pile": state.pile,
        "called": state.called,
        "stock": len(state.stock),
        "stuck": state.stuck,
    }


def mismatch(card: Card, top: Card, called: Suit | None) -> str | None:
    """Return why a card that is not wild does not go on `top`, if it does not."""
    if called:
        return None if SUIT[card] == called else "suit-was-called"
    return None if SUIT[card] == SUIT[top] or RANK[card] == RANK[top] else "suit-or-rank"


def ways_to_lay(hand: Cards, playable: Iterable[Card], wild: str) -> list[Move]:
    """A wild card calls a suit, unless it is the last."""
    legal: list[Move] = []
    for card in playable:
        needs_call = RANK[card] == wild and len(hand) > 1
        legal += [notation.aimed(card, suit) for suit in SUITS] if needs_call else [card]
    return legal


def lay(state: S, seat: Seat, move: Move) -> tuple[S, Event]:
    card, call = notation.split(move)
    state = replace(
        state,
        hands=with_item(state.hands, seat, without(state.hands[seat], card)),
        pile=(*state.pile, card),
        called=call or None,
        drawn=None,
        laid=state.laid + 1,
    )
    laid = (core.face_up(seat, CENTRE, card),)
    return state, Event("call" if call else "lay", seat, card, call or None, movements=laid)


def take(state: S, seat: Seat, wanted: int, chance: Chance) -> tuple[S, Cards]:
    """Draw up to `wanted` cards, shuffling the pile under the stock if that is too short."""
    stock, pile = state.stock, state.pile
    if len(stock) < wanted:
        stock, pile = stock + chance.shuffled(pile[:-1]), pile[-1:]
    cards = stock[:wanted]
    state = replace(
        state,
        hands=with_item(state.hands, seat, in_order(state.hands[seat] + cards)),
        stock=stock[wanted:],
        pile=pile,
        stuck={other: on for other, on in state.stuck.items() if other != seat},
    )
    return state, cards


def draw(
    state: S, seat: Seat, fits: Callable[[Card], bool], chance: Chance, *, until_fit: bool
) -> tuple[S, Cards, Card | None]:
    """Draw one card, or go on `until_fit`. Return the cards, and the last of them if it fits."""
    drawn: Cards = ()
    while True:
        state, cards = take(state, seat, 1, chance)
        drawn += cards
        if cards and fits(cards[0]):
            return state, drawn, cards[0]
        if not (cards and until_fit):
            return state, drawn, None


def note_stuck(state: S, seat: Seat) -> S:
    return replace(state, stuck=state.stuck | {seat: (state.pile[-1], state.called)})


def drew(seat: Seat, cards: Cards) -> Event:
    if not cards:
        return Event("nothing-to-draw", seat)
    return Event("draw", seat, count=len(cards), movements=(Movement(STOCK, seat, len(cards)),))


def reason_against_card(hand: Cards, move: Move, objection: str | None) -> str:
    card, _ = notation.split(move)
    if card not in hand:
        return "not-in-hand"
    return objection or ("call-a-suit" if move == card else "no-such-move")


def add_up(state: State, points: tuple[int, ...], back_to_zero: int | None) -> tuple[int, ...]:
    totals = (total + more for total, more in zip(state.totals, points, strict=True))
    return tuple(0 if total == back_to_zero else total for total in totals)


def after_round(
    state: State,
    following: S,
    ending: Event,
    points: tuple[int, ...],
    effects: Events = (),
    knocked_out: tuple[Seat, ...] = (),
) -> S:
    """`following` is the next round's deal, or the end of the match, with the new totals."""
    by_round = (*state.totals_by_round, following.totals)
    result = RoundResult(
        number=len(by_round),
        ending=ending,
        hands=state.hands,
        points=points,
        scores=following.totals,
        effects=effects,
        reset=tuple(
            n for n, more in enumerate(points) if state.totals[n] + more != by_round[-1][n]
        ),
        knocked_out=knocked_out,
    )
    return replace(following, laid=state.laid, last_round=result, totals_by_round=by_round)
