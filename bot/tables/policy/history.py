"""What a table remembers of the latest moves, so that its screens can say what happened."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict, replace

from bot.tables.match import Masked, TableEvent
from bot.tables.table import Table
from games.core import Events, Move, State

FEWEST_KEPT = 8  # A page that is sent one frame for several moves must be able to show them all.
MOST_KEPT = 40
MOST_GAINED = 9  # This is one more than a hand names, so that it can tell there were others.


def tell(table: Table, mover: int | None, state: State, events: Events, *, by_clock: bool) -> None:
    """Record a move's events, and mask it if it is secret. Call this before storing `state`."""
    match, is_secret = table.dealt, table.game.is_secret(state)
    # Only a card that is laid may tell that a secret move had a second half.
    told = () if match.masked and not any(event.card for event in events) else events
    match.masked = None
    if is_secret:
        match.masked = Masked(mover or 0, match.state, match.events, match.moved_at)
    if told:
        add(table, told, match.seen_moves + 1, mover, by_clock=by_clock and mover is not None)
    if is_secret:
        match.unseen_moves += 1


def add(table: Table, events: Events, move: int, mover: int | None, *, by_clock: bool) -> None:
    match = table.dealt
    first = match.events[-1].serial + 1 if match.events else 1
    how: dict[str, Any] = {"move": move, "mover": mover, "by_clock": by_clock}
    earlier = match.events
    if table.game.only_move:
        # Only the latest trick is animated, and at a large table its movements are many.
        earlier = [replace(each, movements=()) for each in earlier]
    log = earlier + [
        TableEvent(**asdict(each), **how, serial=serial)
        for serial, each in enumerate(events, first)
    ]
    this_round = () if table.game.only_move else after(log, match.round_ended_at)
    people = (index for index, seat in enumerate(table.seats) if seat.person)
    needed = max((len(since_own_move(this_round, index)) for index in people), default=0)
    match.events = log[-max(FEWEST_KEPT, len(events), min(MOST_KEPT, needed)) :]


def after(events: Sequence[TableEvent], move: int) -> tuple[TableEvent, ...]:
    return tuple([each for each in events if each.move > move])


def since_own_move(events: Sequence[TableEvent], seat: int) -> Sequence[TableEvent]:
    """Return the events from the start of the seat's last turn."""
    start = max(0, len(events) - 1)
    while start and events[start].mover != seat:
        start -= 1
    while start and events[start - 1].mover == seat:
        start -= 1
    return events[start:]


def note_gained(table: Table, mover: int, move: Move, state: State, events: Events) -> None:
    """Note the cards that a move brings into each hand. Call this before `state` is the table's."""
    if move != table.game.declining_move:
        table.seats[mover].gained = ()
    receivers = {movement.destination for event in events for movement in event.movements}
    for index, seat in enumerate(table.seats):
        if index in receivers:
            old, new = (table.game.view(each, index).hand for each in (table.dealt.state, state))
            seat.gained = (*seat.gained, *(Counter(new) - Counter(old)).elements())[-MOST_GAINED:]
