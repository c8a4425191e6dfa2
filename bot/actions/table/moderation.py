"""A host's powers: a kick, letting someone back, and stopping the table."""

from contextlib import suppress

from bot.actions.chat import recall
from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.table import invitations, seating
from bot.storage import bans
from bot.tables.model import Table
from bot.tables.notices import (
    Appeals,
    Confirm,
    Kicked,
    KickMenu,
    Notice,
    Player,
    Text,
    position_in_roll,
    roll_of,
    vote_of,
)
from bot.tables.people import Person
from bot.tables.policy import seats, votes
from bot.tables.transaction import Transaction

BAN_SECONDS = 24 * 3600


async def stop(ctx: Context, table_id: int) -> Answer:
    return await _propose(ctx, await ctx.table(table_id, "moderate"), None)


async def offer_stop(ctx: Context, table_id: int) -> None:
    await ctx.reply(Confirm((await ctx.table(table_id, "moderate")).id))


async def confirm_stop(ctx: Context, table_id: int) -> Answer:
    answer = await stop(ctx, table_id)
    if ctx.caller.in_private:
        await recall.take_down(ctx)
    return answer


async def withdraw(ctx: Context, table_id: int, at: int) -> None:
    """Not for just anyone, or a kick's target would make the vote go away."""
    table = await ctx.table(table_id)
    motion = table.motion
    if motion and votes.is_open(table, at, ctx.now):
        if ctx.user_id != motion.by and not ctx.is_admin:
            raise Refusal("not-your-menu")
        table.motion = None
    await recall.take_down(ctx)


async def offer_kick(ctx: Context, table_id: int) -> None:
    table = await ctx.table(table_id, "moderate")
    others = [person for person in _kickable(table) if person.id != ctx.user_id]
    if not others:
        raise Refusal("nobody-to-kick")
    if ctx.caller.anonymous:  # a button would show us only the person behind the disguise
        raise Refusal("kick-by-name")
    targets = {position_in_roll(table, person.id) or 0: person.id for person in others}
    await ctx.reply(KickMenu(table.id, roll_of(table), targets), about=table)


async def kick(ctx: Context, table_id: int, user_id: int) -> Answer:
    table = await ctx.table(table_id, "moderate")
    if user_id == ctx.user_id:  # a kick excuses the moves that follow, and walking away does not
        return await seating.leave(ctx, table_id)
    return await _propose(ctx, table, _target(table, user_id))


async def second(ctx: Context, table_id: int, at: int) -> Answer:
    table = await ctx.table(table_id)
    if objection := votes.objection(table, ctx.user_id, at, ctx.now):
        raise Refusal(objection)
    motion = table.motion
    assert motion is not None
    table.motion = None
    if motion.target in table.unseated.departed:  # forgotten since, which is no way out
        await _tell_table(ctx, table, Kicked((Player(""),), 0, table.in_group))
        await _put_out(ctx.tx, table, motion.target, for_a_day=table.in_group)
        return Say("done")
    target = None if motion.target is None else _target(table, motion.target)
    return await _carry_out(ctx, table, target, seconded=True)


async def show_appeals(ctx: Context, table_id: int) -> None:
    table = await ctx.table(table_id, "moderate")
    if not table.unseated.appealing:
        raise Refusal("old-button")
    await ctx.reply(Appeals(table.id, {p.id: Player(p.name) for p in table.unseated.appealing}))


async def readmit(ctx: Context, table_id: int, user_id: int, verdict: str) -> Answer:
    table = await ctx.table(table_id, "moderate")
    person = next((person for person in table.unseated.appealing if person.id == user_id), None)
    if person is None:
        raise Refusal("old-button")
    table.strike_from_lists(user_id)
    agreed = verdict == "yes"
    if agreed:
        table.evening.kicked = [id_ for id_ in table.evening.kicked if id_ != user_id]
        table.evening.kicked_before = [id_ for id_ in table.evening.kicked_before if id_ != user_id]
        await bans.lift(ctx.tx.session, table.place.chat_id, user_id)
        known = await ctx.tx.peek_person(user_id)
        if known and await seating.has_room_for_another(ctx.tx, known):
            with suppress(Refusal):  # the table has filled up meanwhile, but they are let back
                await seating.take_place(ctx.tx, table, known)
    else:
        table.evening.refused.append(user_id)
    answer = Text("appeal-yes" if agreed else "appeal-no", {"name": person.name or "…"})
    if not await ctx.tx.tell(person, answer):
        await ctx.tx.announce_at(table, answer)
    if not table.unseated.appealing:
        await ctx.tx.spend(ctx.caller.chat_id, ctx.caller.pressed_message or 0)
    return Say("done")


async def ban(tx: Transaction, chat_id: int, user_id: int) -> None:
    """A kick that the group stands behind is about the chat, not one table."""
    await bans.add(tx.session, chat_id, user_id, tx.now + BAN_SECONDS)
    for table in await tx.tables_of(user_id):
        if table.place.chat_id == chat_id:
            seats.remove(table, user_id, tx.now, kicked=True)


async def _propose(ctx: Context, table: Table, target: Person | None) -> Answer:
    target_id = target.id if target else None
    to_a_vote = votes.needs_a_second(table, ctx.user_id, target_id)
    if not (to_a_vote or votes.is_protected(table, ctx.user_id, target_id)) or ctx.is_admin:
        return await _carry_out(ctx, table, target)
    if not to_a_vote:
        raise Refusal("nobody-to-second")
    votes.propose(table, ctx.user_id, target_id, ctx.now)
    if vote := vote_of(table):
        await _tell_table(ctx, table, vote)
    return None


async def _carry_out(
    ctx: Context, table: Table, target: Person | None, *, seconded: bool = False
) -> Answer:
    if target is None:
        seats.close(table, ctx.now, "closed-stopped")
        if seconded and ctx.is_inside(table):
            await ctx.reply(Text("stop-agreed"), in_place=True)
        elif not table.match:  # its message just goes
            return Say("closed-stopped")
    else:
        for_a_day = table.in_group and (seconded or ctx.is_admin)
        notice = Kicked(roll_of(table), position_in_roll(table, target.id) or 0, for_a_day)
        await _put_out(ctx.tx, table, target.id, for_a_day=for_a_day)
        await _tell_table(ctx, table, notice)
        key = "banned" if for_a_day else "kicked-from-table" if table.in_group else "kicked-out"
        await ctx.tx.tell(target, Text(key))
    return Say("done") if ctx.caller.pressed_message else None


async def _put_out(tx: Transaction, table: Table, user_id: int, *, for_a_day: bool) -> None:
    seats.remove(table, user_id, tx.now, kicked=True)
    if for_a_day:
        await ban(tx, table.place.chat_id, user_id)
    if not table.in_group:
        await invitations.issue(tx, table)  # or they would come back under another account


async def _tell_table(ctx: Context, table: Table, notice: Notice) -> None:
    """In place of the menu or the vote that was pressed."""
    if ctx.is_inside(table) and not ctx.caller.on_page:
        await ctx.reply(notice, in_place=True, about=table)
    else:
        await ctx.tx.spend(ctx.caller.chat_id, ctx.caller.pressed_message or 0)
        await ctx.tx.announce_at(table, notice)


def _kickable(table: Table) -> list[Person]:
    # A leaver too, or leaving would be a way to dodge a kick and come back.
    seated = [seat.person for seat in table.seats if seat.person]
    return [
        person
        for person in (*seated, *table.unseated.arriving)
        if person.id not in table.evening.kicked
    ]


def _target(table: Table, user_id: int) -> Person:
    for person in _kickable(table):
        if person.id == user_id:
            return person
    raise Refusal("old-button")
