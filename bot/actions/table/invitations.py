"""The link by which friends come to a party that has no group."""

import base64
import re

from msgspec.structs import replace

from bot.actions.chat import messages
from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.table import seating
from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.notices import Text
from bot.tables.party import Link
from bot.tables.policy import members
from bot.tables.table import Table
from bot.tables.transaction import Transaction

CODE_BYTES = 15
# A link has a random code, and a post has a longer token in its place.
_CODE = "[A-Za-z0-9_-]{28}|[a-z2-7]{24}"


def is_code(text: str) -> bool:
    return bool(re.fullmatch(_CODE, text))


def code_in(text: str) -> str | None:
    """Return the code of an invitation whose link is somewhere in this text."""
    found = re.search(rf"\?start=({_CODE})(?![\w-])", text)
    return found[1] if found else None


def new_link(tx: Transaction) -> Link:
    return Link(base64.b32encode(tx.entropy(CODE_BYTES)).decode().lower())


async def renew(ctx: Context, table_id: int) -> Answer:
    table = await ctx.party_table(table_id, Action.NEW_LINK)
    # The old link's posts are kept until they have said that it is void.
    table.party.home = replace(new_link(ctx.tx), posts=table.home.posts)
    for person in members.drop_newcomers(table):
        await ctx.tx.outbox.send(audiences.person(person, about=table), Text("dropped-by-new-link"))
    return Say("link-renewed", alert=True)


async def table_for(tx: Transaction, code: str) -> Table | None:
    """Lock and return the latest table of the party that has this code, unless it is over."""
    table_id = await tx.table_id_for(code) if is_code(code) else None
    named = await tx.table(table_id) if table_id else None
    table = await tx.latest(named) if named else None
    return table if table and table.home.code == code else None


async def follow(ctx: Context, code: str) -> Answer:
    """Let someone into the party whose link they have opened."""
    person = await ctx.person()
    table = await table_for(ctx.tx, code)
    if table is None:
        raise Refusal("link-void")
    answer = await seating.take_place(ctx.tx, table, person)
    if ctx.caller.is_chatless or not isinstance(answer, Say):
        return answer
    seat = table.seat_of(person.id)
    if seat and table.is_open:
        messages.resend_hand(ctx, table, seat)
    else:
        buttons = (
            (Action.LEAVE,)
            if table.is_open
            else (Action.REMATCH, Action.ANOTHER_GAME, Action.LEAVE)
        )
        await ctx.reply(Text(answer.key, buttons=buttons, table_id=table.id), about=table)
    return None
