"""Which table a command is about. A command never guesses: when in doubt, it asks."""

from typing import NamedTuple

from bot.actions.context import Context, Refusal
from bot.storage import screens
from bot.tables.notices import TableName, WhichTable
from bot.tables.people import Person, lookalike_key
from bot.tables.policy.chat_limits import KEPT_SECONDS
from bot.tables.table import Table

# These concern a party, so they work between its matches too.
_BETWEEN_MATCHES = ("leave", "kick")
# These may be sent in private about a table in a group.
_FROM_AFAR = ("leave", "rules")


class Target(NamedTuple):
    table: Table
    # The command names this person at that table.
    person: Person | None


async def own_tables(ctx: Context) -> list[Table]:
    """Return the sender's open tables: all of them in private, and otherwise those of the chat."""
    if ctx.caller.in_private:
        tables = await ctx.tx.tables_of(ctx.user_id)
    else:
        tables = await ctx.tx.tables_in(ctx.caller.chat_id, ctx.caller.topic)
    return [table for table in tables if table.participants().get(ctx.user_id)]


async def candidates(ctx: Context, command: str = "") -> list[Table]:
    """Return the table that a command replies to, or else the sender's own, or else the chat's."""
    if quoted := await _quoted(ctx):
        return [quoted]
    nearby = await _nearby(ctx, command)
    own = [table for table in nearby if table.party.member(ctx.user_id)]
    playing = [table for table in own if table.participants().get(ctx.user_id)]
    if ctx.caller.in_private:
        return playing or own
    # A reply to a message that we cannot place may well be about another table than their own.
    return nearby if ctx.caller.quoted_message or not playing else playing


async def find(ctx: Context, command: str, name: str = "") -> Target:
    """Return what a command means, or else ask which table, and raise Refusal."""
    meant = await _naming(ctx, command, name) if name or ctx.caller.about else []
    meant = meant or [Target(table, None) for table in await candidates(ctx, command)]
    if not meant:
        raise Refusal("no-table")
    if ctx.caller.in_private and command not in _FROM_AFAR:
        first = meant[0].table
        meant = [each for each in meant if not each.table.group]
        if not meant:
            raise Refusal("send-it-in-group", group=await ctx.link_to(first))
    if len(meant) > 1:
        await ctx.reply(WhichTable(command, tuple(_name_of(ctx, each.table) for each in meant)))
        raise Refusal("")
    return meant[0]


async def _quoted(ctx: Context) -> Table | None:
    caller = ctx.caller
    if not caller.quoted_message:
        return None
    shown = await screens.table_shown_in(ctx.tx.session, caller.chat_id, caller.quoted_message)
    for table_id in filter(None, (shown, *caller.quoted_ids)):
        if (table := await ctx.tx.table(table_id)) and ctx.may_see(table):
            return table
    return None


async def _nearby(ctx: Context, command: str) -> list[Table]:
    """Return the open tables that are in sight, and for some commands those that have ended."""
    caller = ctx.caller
    if command not in _BETWEEN_MATCHES:
        if caller.in_private:
            return await own_tables(ctx)
        return await ctx.tx.tables_in(caller.chat_id, caller.topic)
    own = [t for t in await ctx.tx.parties_of(ctx.user_id) if t.party.member(ctx.user_id)]
    if caller.in_private:
        return own
    here = await ctx.tx.parties_in(caller.chat_id, caller.topic, KEPT_SECONDS)
    own_here = (t for t in own if (t.home.chat_id, t.home.topic) == (caller.chat_id, caller.topic))
    return [t for t in {t.id: t for t in (*here, *own_here)}.values() if t.party.members]


async def _naming(ctx: Context, command: str, name: str) -> list[Target]:
    """Return the tables with that person, or that number. Open ones come before any others."""

    def is_named(person: Person) -> bool:
        is_called = lookalike_key(person.name) == lookalike_key(" ".join(name.split()))
        return (bool(name) and is_called) or person.id == ctx.caller.about

    quoted = await _quoted(ctx)
    tables = [quoted] if quoted else await _nearby(ctx, command)
    meant = [Target(table, p) for table in tables for p in table.people() if is_named(p)]
    meant = meant or [
        Target(t, None) for t in tables if t.is_open and name == str(t.home.shown_number)
    ]
    if name and not meant:
        raise Refusal("nobody-by-that-name")
    return [each for each in meant if each.table.is_open] or meant


def _name_of(ctx: Context, table: Table) -> TableName:
    others = [person.name for person in table.owners if person.id != ctx.user_id]
    is_elsewhere = table.group and ctx.caller.in_private
    where = table.home.title if is_elsewhere else ", ".join(others[:2])
    return TableName(table.id, table.game.name, table.home.shown_number, where)
