"""The link by which friends come to a table that has no group."""

import base64
import re

from bot.actions.chat import recall
from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.table import seating
from bot.storage import invitations
from bot.tables.model import EVENING_SECONDS, Table
from bot.tables.notices import Text
from bot.tables.people import Person
from bot.tables.transaction import Transaction

CODE_BYTES = 15


def is_code(text: str) -> bool:
    return bool(re.fullmatch(r"[a-z2-7]{24}", text))


async def issue(tx: Transaction, table: Table, code: str = "") -> None:
    """Lead this code to the table, or else a new one, which voids the last."""
    table.evening.code = code or base64.b32encode(tx.entropy(CODE_BYTES)).decode().lower()
    await invitations.point(tx.session, table.evening.id, table.evening.code, table.id)


async def renew(ctx: Context, table_id: int) -> Answer:
    await issue(ctx.tx, await ctx.table(table_id, "link"))
    return Say("link-renewed", alert=True)


async def follow(ctx: Context, code: str) -> Answer:
    person = await ctx.person()
    table_id = await invitations.table_of(ctx.tx.session, code) if is_code(code) else 0
    table = await ctx.tx.table(table_id) if table_id else None
    if table is None or table.evening.code != code or not _is_on(table, ctx.tx.date):
        raise Refusal("link-void")
    if not table.is_open:
        return await _book(ctx, table, person)
    answer = await seating.take_place(ctx.tx, table, person)
    seat = table.seat_of(person.id)
    if not (seat and seat.owner) or ctx.caller.on_page:
        return answer
    recall.bring_hand_down(ctx, table, seat)
    return None


def _is_on(table: Table, date: float) -> bool:
    is_between_matches = table.offers_rematch and not table.rematch_id
    return table.is_open or (is_between_matches and date - (table.ended_at or 0) < EVENING_SECONDS)


async def _book(ctx: Context, table: Table, person: Person) -> Answer:
    if table.evening.keeps_out(person.id):
        raise Refusal("kicked-from-table")
    if person.id not in [each.id for each in (*table.owners, *table.unseated.booked)]:
        if len(table.owners) + len(table.unseated.booked) >= table.capacity:
            raise Refusal("table-full", seats=table.capacity)
        table.unseated.booked.append(await ctx.tx.known_at(table, person))
        await ctx.tx.repaint(table)
    await ctx.reply(Text("between-matches", {"game": table.game.name}, rematch=table.id))
    return None
