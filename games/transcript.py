"""A record told move by move, with every card face up. Seats are numbered from 1."""

from collections.abc import Iterator

from games import notation
from games.cards import SUIT
from games.core import Entry, Event, Events, Move, Seat, State
from games.options import spell
from games.record import BadRecord, Record, replay
from games.registry import GAMES


def tell(record: Record) -> Iterator[str]:
    game = GAMES[record.game]
    yield f"{record.game}, {record.seats} seats"
    yield "options: " + " ".join(f"{name}={spell(value)}" for name, value in record.options.items())
    if game.stage:
        yield "seats count from 1 here and from 0 in the record, so its 0@ is seat 1"
    told_round = turn = None
    for number, (state, events) in enumerate(replay(record)):
        if number:
            yield f"{number:>5}. " + "; ".join(_move(record.moves[number - 1], turn, events))
        view, turn = game.view(state, None), game.turn(state)
        new_round = view.last_round != told_round
        if view.last_round and new_round:
            told_round = result = view.last_round
            scores = " ".join(map(str, result.scores))
            yield f"end of round {result.number}: {_event(result.ending)}; scores {scores}"
            yield from map(_change, result.changes)
        if turn is not None and (new_round or not number):
            yield f"deal, seat {turn + 1} to move:"
            yield from _layout(state)
    if turn is not None:
        raise BadRecord("the moves stop before the match is over")
    yield "places: " + " ".join(map(str, game.places(state)))
    yield f"commitment: {record.commitment}"
    yield f"digest: {record.digest}"


def _move(written: Move, turn: Seat | None, events: Events) -> Iterator[str]:
    """Tell a move's events, after its card if they keep that hidden."""
    seat, move = notation.unseated(written)
    card, _ = notation.split(move)
    if card in SUIT and all(event.card != card for event in events):
        yield _event(Event("face-down", (turn or 0) if seat is None else seat, card))
    yield from map(_event, events)


def _change(change: Entry) -> str:
    return f"  seat {change.seat + 1} {change.kind} {change.points:+}"


def _event(event: Event) -> str:
    other = None if event.other_seat is None else f"seat {event.other_seat + 1}"
    count = f"({event.count})" if event.count else None
    details = (event.card, event.target, event.suit, other, count)
    return " ".join((f"seat {event.seat + 1}", event.kind, *filter(None, details)))


def _layout(state: State) -> Iterator[str]:
    return (f"  {place}: {' '.join(cards)}" for place, cards in state.layout().items() if cards)
