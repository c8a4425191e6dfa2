"""What «Тысяча» and Hearts share: following suit, taking tricks, and a match of several deals."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games import core
from games.cards import SUIT, Card, Cards, Suit, without
from games.core import CENTRE, TRICKS, Entry, Event, Events, RoundResult, Seat, with_item


class Trick(Struct, frozen=True):
    cards: Cards = ()  # They are in the order laid.
    seats: tuple[Seat, ...] = ()  # These seats laid them.
    taker: Seat | None = None  # It is None until the trick is finished.

    @property
    def led(self) -> Suit | None:
        """Return the suit that the next card must follow, or None if that card is a lead."""
        return SUIT[self.cards[0]] if self.cards and self.taker is None else None


class State(core.State, frozen=True, kw_only=True):
    hands: tuple[Cards, ...]
    dealer: Seat
    turn: Seat | None
    totals: tuple[int, ...]
    trick: Trick = Trick()  # A finished trick stays here until the next card, even of a new deal.
    tricks: tuple[Trick, ...] = ()  # These are the finished tricks of this deal.
    last_round: RoundResult | None = None
    totals_by_round: tuple[tuple[int, ...], ...] = ()

    def layout(self) -> dict[str, Cards]:
        return core.by_seat(self.hands) | {"played": played(self)}

    def known_to_all(self) -> Cards:
        return played(self)


class View(core.View, frozen=True, kw_only=True):
    dealer: Seat
    trick: Trick
    tricks: tuple[Trick, ...]
    points: tuple[int, ...]  # Each seat has earned this much in this deal.


S = TypeVar("S", bound=State)
# This returns the card that takes a trick of these cards.
Winner = Callable[[Cards], Card]


def so_far(table: State | View) -> tuple[Trick, ...]:
    """Return this deal's tricks, with the one being played."""
    return (*table.tricks, table.trick) if table.trick.led else table.tricks


def played(table: State | View) -> Cards:
    return tuple(card for trick in so_far(table) for card in trick.cards)


def of_suit(cards: Cards, suit: Suit | None) -> Cards:
    return tuple(card for card in cards if SUIT[card] == suit)


def highest(cards: Cards, strength: Mapping[Card, int], trumps: Suit | None = None) -> Card:
    """Return the highest trump, or else the highest card of the suit led."""
    return max(of_suit(cards, trumps) or of_suit(cards, SUIT[cards[0]]), key=strength.__getitem__)


def lay(state: S, card: Card, winner: Winner, points: Mapping[Card, int]) -> tuple[S, Events]:
    """Lay the card of the seat on turn. If only the last trick is then left, it plays itself."""
    state, events = _lay_one(state, card, winner, points)
    if state.trick.taker is not None and len(state.hands[state.trick.taker]) == 1:
        events += (Event("last-trick", state.trick.taker),)
        while state.turn is not None and state.hands[state.turn]:
            state, more = _lay_one(state, state.hands[state.turn][0], winner, points)
            events += more
    return state, events


def earned(tricks: Iterable[Trick], points: Mapping[Card, int]) -> tuple[Entry, ...]:
    return tuple(
        Entry("trick", trick.taker, sum(points[card] for card in trick.cards), trick.cards)
        for trick in tricks
        if trick.taker is not None
    )


def add_up(entries: Iterable[Entry], seats: int) -> tuple[int, ...]:
    sums = [0] * seats
    for entry in entries:
        sums[entry.seat] += entry.points
    return tuple(sums)


def totals_after(state: State, changes: Iterable[Entry]) -> tuple[int, ...]:
    moved = add_up(changes, len(state.totals))
    return tuple(total + more for total, more in zip(state.totals, moved, strict=True))


def after_deal(
    state: State, following: S, ending: Event, earned: tuple[Entry, ...], changes: tuple[Entry, ...]
) -> S:
    """`following` is the next deal, or the end of the match, with the new totals."""
    by_round, seats = (*state.totals_by_round, following.totals), len(state.hands)
    result = RoundResult(
        number=len(by_round),
        ending=ending,
        hands=((),) * seats,  # A hand that was conceded is not shown.
        points=add_up(earned, seats),
        scores=following.totals,
        earned=earned,
        changes=changes,
    )
    last = state.tricks[-1] if state.tricks else Trick()
    return replace(
        following, laid=state.laid, trick=last, last_round=result, totals_by_round=by_round
    )


def seen_by(state: State, seat: Seat | None) -> dict[str, Any]:
    """Return the fields of a view that both games fill alike."""
    return {
        "seat": seat,
        "counts": tuple(map(len, state.hands)),
        "scores": state.totals,
        "round": len(state.totals_by_round) + (state.turn is not None),
        "last_round": state.last_round,
        "scores_by_round": state.totals_by_round,
        "dealer": state.dealer,
        "trick": state.trick,
        "tricks": state.tricks,
    }


def _lay_one(state: S, card: Card, winner: Winner, points: Mapping[Card, int]) -> tuple[S, Events]:
    seat, before = state.turn, state.trick if state.trick.led else Trick()
    assert seat is not None
    trick = Trick((*before.cards, card), (*before.seats, seat))
    hands = with_item(state.hands, seat, without(state.hands[seat], card))
    state = replace(state, hands=hands, laid=state.laid + 1)
    laid = Event("lay", seat, card, movements=(core.face_up(seat, CENTRE, card),))
    to_play = [other for other, hand in enumerate(hands) if hand and other not in trick.seats]
    if to_play:
        return replace(state, trick=trick, turn=core.in_turn_after(seat, to_play)[0]), (laid,)
    taker = trick.seats[trick.cards.index(winner(trick.cards))]
    trick, swept = replace(trick, taker=taker), core.face_up(CENTRE, TRICKS, *trick.cards)
    taken = Event("trick", taker, count=sum(points[c] for c in trick.cards), movements=(swept,))
    return replace(state, trick=trick, tricks=(*state.tricks, trick), turn=taker), (laid, taken)
