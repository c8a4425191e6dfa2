"""`/table` and `/hand`: bringing a message back to the bottom of its chat."""

from bot.tables.answers import Refusal
from bot.tables.model import Table
from bot.tables.visit import Visit

# Moving the table down costs two of the group's twenty calls a minute.
SECONDS_BETWEEN_MOVES = 10


async def table(visit: Visit) -> None:
    if here := await visit.table_here():
        bring_down(here, visit.now)
    elif not (visit.caller.in_private and await _send_hands(visit)):
        raise Refusal("no-table")


async def hand(visit: Visit) -> None:
    if not await _send_hands(visit):
        raise Refusal("no-hand")


def bring_down(table: Table, now: float) -> None:
    if table.hand_is_only_screen:
        for seat in table.seats:
            seat.send_hand_again(now)
    elif table.muted or now - table.posted_at >= SECONDS_BETWEEN_MOVES:
        table.muted = False
        table.post_again(now)


async def _send_hands(visit: Visit) -> bool:
    sent = False
    for table in await visit.work.tables_of(visit.user_id):
        seat = table.seat_of(visit.user_id)
        meant = visit.caller.in_private or table.chat_id == visit.caller.chat_id
        if meant and seat and seat.person and table.match and table.game.has_hands:
            if not seat.person.reachable:
                raise Refusal("hand-needs-private-chat")
            seat.send_hand_again(visit.now)
            sent = True
    return sent
