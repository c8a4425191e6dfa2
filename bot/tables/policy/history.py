"""What a table remembers of the latest moves, so that its screens can say what happened."""

from collections import Counter

from msgspec.structs import asdict

from bot.tables.model import Happening, Shown, Table
from bot.tables.policy import waits
from games.core import Events, Move, State

FEWEST_KEPT = 4
MOST_KEPT = 40
MOST_DRAWN = 9  # one more than a hand names, so that it can tell there were others


def tell(table: Table, mover: int | None, state: State, events: Events, *, by_clock: bool) -> None:
    """Call this before the move's state becomes the table's."""
    match, is_secret = table.dealt, table.game.is_secret(state)
    # Only a card that is laid may tell that a secret move had a second half.
    told = () if match.shown and not any(event.card for event in events) else events
    shown = Shown(
        mover or 0, match.state, match.recent, match.moved_at, waits.shown_deadline(table)
    )
    recent = [
        *match.recent,
        *happenings(told, match.seen_moves + 1, mover, by_clock=by_clock and mover is not None),
    ]
    match.shown = shown if is_secret else None
    match.unseen_moves += is_secret or not events
    people = (index for index, seat in enumerate(table.seats) if seat.person)
    needed = max((len(since_own_move(recent, index)) for index in people), default=0)
    match.recent = recent[-min(MOST_KEPT, max(FEWEST_KEPT, needed)) :]


def happenings(
    events: Events, number: int, mover: int | None, *, by_clock: bool
) -> list[Happening]:
    return [Happening(**asdict(e), number=number, mover=mover, by_clock=by_clock) for e in events]


def since_own_move(recent: list[Happening], seat: int) -> list[Happening]:
    """From the start of the seat's last turn."""
    start = max((n for n, each in enumerate(recent) if each.mover == seat), default=0)
    while start and recent[start - 1].mover == seat:
        start -= 1
    return recent[start:]


def note_drawn(
    table: Table,
    mover: int,
    move: Move,
    state: State,
    before: tuple[int, ...],
    after: tuple[int, ...],
) -> None:
    """Given how many cards each seat holds before and after the move."""
    if move != table.game.declining_move:
        table.seats[mover].drawn = ()
    for index, seat in enumerate(table.seats):
        if after[index] > before[index] or index == mover:
            old, new = (table.game.view(each, index).hand for each in (table.dealt.state, state))
            seat.drawn = (*seat.drawn, *(Counter(new) - Counter(old)).elements())[-MOST_DRAWN:]
