"""A finished match's record: `/replay`, and how the cards lay."""

import hmac

from bot.actions import which_table
from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.storage import tables as stored
from bot.tables.action import Action
from bot.tables.notices import CardsLay, Commitment, Notice, RecordFile, players_of
from bot.tables.table import Phase, Table

MAX_COMMITMENTS = 3


async def send_latest(ctx: Context) -> None:
    """Send the latest record, and the commitment of any match that is under way."""
    caller, session = ctx.caller, ctx.tx.session
    meant = await which_table.candidates(ctx)
    if meant and not meant[0].is_open:  # The command is in reply to its result.
        latest = await stored.record_of(session, meant[0].id)
    elif caller.in_private:
        latest = await stored.latest_record_of(session, ctx.user_id)
    else:
        latest = await stored.latest_record_in(session, caller.chat_id, caller.topic)
    running = [table for table in meant if table.is_running][:MAX_COMMITMENTS]
    for table in running:
        await ctx.reply(Commitment(table.game.name, table.dealt.commitment), about=table)
    if latest:
        await ctx.reply(RecordFile(*latest))
    elif not running:
        raise Refusal("no-record")


async def show_cards(ctx: Context, table_id: int) -> Answer:
    await ctx.person()
    if await stored.record_of(ctx.tx.session, table_id) is None:
        raise Refusal("no-record")
    table = await ctx.table(table_id, Action.HOW_CARDS_LAY)
    return await show_cards_by_key(ctx, table_id, _key(table))


async def show_cards_by_key(ctx: Context, table_id: int, key: str) -> Answer:
    table, text, _ = await _unlock(ctx, table_id, key)
    notice = CardsLay(table.id, text, players_of(table), key)
    if ctx.caller.is_chatless or ctx.caller.in_private:
        await ctx.reply(notice, about=table)
        return None
    return await _send_privately(ctx, notice, table)


async def send(ctx: Context, table_id: int, key: str) -> Answer:
    await ctx.person()
    table, text, date = await _unlock(ctx, table_id, key)
    if ctx.caller.is_chatless or not ctx.caller.in_private:
        return await _send_privately(ctx, RecordFile(text, date), table)
    await ctx.reply(RecordFile(text, date))
    return None


def _key(table: Table) -> str:
    """Return the key that proves, in a private chat, that someone could see the match's result."""
    return hmac.digest(table.dealt.seed, b"How the cards lay", "sha256")[:8].hex()


async def _unlock(ctx: Context, table_id: int, key: str) -> tuple[Table, str, float]:
    """Return a finished table, its record and the record's date, if the key fits."""
    table = await ctx.tx.table(table_id)
    kept = await stored.record_of(ctx.tx.session, table_id)
    if not (table and kept and table.phase is Phase.FINISHED and table.game.has_hands):
        raise Refusal("no-record")
    if not hmac.compare_digest(key.encode(), _key(table).encode()):
        raise Refusal("no-record")
    return table, *kept


async def _send_privately(ctx: Context, notice: Notice, table: Table) -> Answer:
    if not (await ctx.person()).reachable:
        return StartLink(f"lay-{table.id}-{_key(table)}")
    await Context(ctx.tx, ctx.caller.as_if_in_private()).reply(notice)
    return Say("sent-privately")
