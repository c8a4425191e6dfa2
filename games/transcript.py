"""A record told move by move, with every card face up. Seats are numbered from 1."""

from collections.abc import Iterator

from games.core import Event, State
from games.options import spell
from games.record import BadRecord, Record, replay
from games.registry import GAMES


def tell(record: Record) -> Iterator[str]:
    game = GAMES[record.game]
    yield f"{record.game}, {record.seats} seats"
    yield "options: " + " ".join(f"{name}={spell(value)}" for name, value in record.options.items())
    if game.stage:
        yield "seats count from 1 here and from 0 in the record, so its 0@ is seat 1"
    told_round = None
    for number, (state, events) in enumerate(replay(record)):
        view, turn = game.view(state, None), game.turn(state)
        if number:
            yield f"{number:>5}. " + "; ".join(map(_event, events))
        new_round = view.last_round != told_round
        if view.last_round and new_round:
            told_round = result = view.last_round
            scores = " ".join(map(str, result.scores))
            yield f"end of round {result.number}: {_event(result.ending)}; scores {scores}"
        if turn is not None and (new_round or not number):
            yield f"deal, seat {turn + 1} to lead:"
            yield from _layout(state)
    if turn is not None:
        raise BadRecord("the moves stop before the match is over")
    yield "places: " + " ".join(map(str, game.places(state)))
    yield f"commitment: {record.commitment}"
    yield f"digest: {record.digest}"


def _event(event: Event) -> str:
    other = None if event.other_seat is None else f"seat {event.other_seat + 1}"
    count = f"({event.count})" if event.count else None
    details = (event.card, event.target, event.suit, other, count)
    return " ".join((f"seat {event.seat + 1}", event.kind, *filter(None, details)))


def _layout(state: State) -> Iterator[str]:
    return (f"  {place}: {' '.join(cards)}" for place, cards in state.layout().items() if cards)
