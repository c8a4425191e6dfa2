"""Stopping a match, removing someone and letting them back, with the votes that these need."""

from bot.actions.chat import messages
from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.table import seating
from bot.storage import bans
from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.notices import (
    Confirm,
    Kicked,
    KickMenu,
    LetBackMenu,
    Notice,
    Player,
    Text,
    position_in_roster,
    roster_of,
    vote_of,
)
from bot.tables.party import Member
from bot.tables.people import Person
from bot.tables.policy import members, seats, votes, waits
from bot.tables.table import Table
from bot.tables.transaction import Transaction

BAN_SECONDS = 24 * 3600
# The menu for letting people back lists this many of the latest.
MAX_LISTED = 20


async def stop(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.STOP)
    if _stop_needs_a_vote(ctx, table):
        return await _put_to_a_vote(ctx, table, None)
    ctx.note_tap(table)
    seats.close(table, ctx.now, "closed-stopped")
    is_posted = table.match and table.home.has_shared_message
    return None if is_posted else Say("closed-stopped")


async def offer_stop(ctx: Context, table_id: int) -> Answer:
    """Ask for a vote or a confirmation, because a button may be hit by accident."""
    table = await ctx.table(table_id, Action.STOP)
    if _stop_needs_a_vote(ctx, table):
        return await _put_to_a_vote(ctx, table, None)
    await ctx.reply(Confirm(table.id), about=table)
    return None


async def confirm_stop(ctx: Context, table_id: int) -> Answer:
    answer = await stop(ctx.as_typed(), table_id)
    await ctx.expire_pressed()
    return answer


async def offer_kick(ctx: Context, table_id: int) -> None:
    table = await ctx.party_table(table_id, Action.KICK)
    others = [person for person in members.removable(table) if person.id != ctx.user_id]
    if not others:
        raise Refusal("nobody-to-kick")
    # A button would show the bot only the person behind the disguise, so they must type a name.
    if ctx.caller.anonymous:
        raise Refusal("kick-by-name")
    targets = {position_in_roster(table, person.id) or 0: person.id for person in others}
    await ctx.reply(KickMenu(table.id, roster_of(table), targets), about=table)


async def kick(ctx: Context, table_id: int, user_id: int) -> Answer:
    table = await ctx.party_table(table_id, Action.KICK)
    # Being removed excuses a loss, so removing oneself counts as leaving.
    if user_id == ctx.user_id:
        return await seating.leave(ctx, table_id)
    by_admin = table.group is not None and ctx.is_admin
    target = next((p for p in members.removable(table) if p.id == user_id), None)
    if by_admin and user_id in table.party.to_remove:
        target = next((person for person in table.people() if person.id == user_id), None)
    if target is None:
        raise Refusal("removed-already")
    if user_id == table.party.host_id and not by_admin:
        raise Refusal("host-stays")
    seat = table.index_of(user_id) if table.is_running else None
    if seat is None or by_admin:
        await _remove(ctx, table, target, for_a_day=by_admin)
    elif votes.voters(table, table.index_of(ctx.user_id), seat):
        return await _put_to_a_vote(ctx, table, seat)
    else:
        members.remove_after_match(table, user_id)
        await _tell_table(ctx, table, Kicked(roster_of(table), seat, after_match=True))
    return Say("done") if ctx.caller.pressed_message else None


async def agree(ctx: Context, table_id: int, vote_id: int) -> Answer:
    table = await ctx.table(table_id)
    vote = table.vote
    if vote is None or vote.id != vote_id:
        raise Refusal("old-button")
    if not (votes.may_answer(table, ctx.user_id) or ctx.is_admin):
        raise Refusal("needs-an-opponent")
    table.vote = None
    if vote.target is None:
        seats.close(table, ctx.now, "closed-stopped")
        await ctx.expire_pressed()
    elif target := table.seats[vote.target].person:
        await _remove(ctx, table, target, for_a_day=False)
    return Say("done")


async def say_no(ctx: Context, table_id: int, vote_id: int) -> Answer:
    """Refuse a vote, or withdraw one's own. Its target may not, or no vote would ever pass."""
    table = await ctx.table(table_id)
    vote = table.vote
    if vote is None or vote.id != vote_id:
        await messages.delete_pressed(ctx)
        return None
    is_asker = table.index_of(ctx.user_id) == vote.by
    if not (is_asker or votes.may_answer(table, ctx.user_id) or ctx.is_admin):
        raise Refusal("needs-an-opponent")
    table.vote = None
    await _tell_table(ctx, table, Text("vote-withdrawn" if is_asker else "vote-refused"))
    return None


async def offer_let_back(ctx: Context, table_id: int) -> None:
    table = await ctx.party_table(table_id, Action.LET_BACK)
    people = {}
    for user_id in (*table.party.removed, *table.party.to_remove)[-MAX_LISTED:]:
        known = await ctx.tx.peek_person(user_id)
        people[user_id] = Player(await ctx.tx.label(table.stats_scope, known) if known else "")
    await ctx.reply(LetBackMenu(table.id, people), about=table)


async def let_back(ctx: Context, table_id: int, user_id: int) -> Answer:
    tx = ctx.tx
    table = await ctx.party_table(table_id, Action.LET_BACK)
    if user_id not in (*table.party.removed, *table.party.to_remove):
        raise Refusal("old-button")
    # Someone who is standing in for the host who removed them cannot undo that.
    if user_id == ctx.user_id:
        raise Refusal("host-only")
    if await bans.is_banned(tx.session, table.home.chat_id, user_id, ctx.now):
        if not ctx.is_admin:
            raise Refusal("banned-by-an-admin")
        await bans.lift(tx.session, table.home.chat_id, user_id)
    members.let_back(table, user_id)
    await ctx.expire_pressed()
    known = await tx.peek_person(user_id)
    if known and not table.party.member(user_id):
        person = await tx.known_at(table, known)
        # In a group, the lobby's own Join is their way in.
        if not table.group:
            table.party.members.append(Member(person, is_ready=False, was_asked=True))
        buttons = () if table.group else (Action.IM_IN, Action.LEAVE)
        notice = Text("let-back", buttons=buttons, table_id=table.id)
        await tx.outbox.send(audiences.person(person, about=table), notice)
    return Say("done")


async def ban(tx: Transaction, chat_id: int, user_id: int) -> None:
    """Keep someone out of all of a chat's games for a day."""
    await bans.add(tx.session, chat_id, user_id, tx.now + BAN_SECONDS)
    for table in await tx.parties_of(user_id):
        if table.home.chat_id == chat_id:
            members.remove(table, user_id, tx.now)


def _stop_needs_a_vote(ctx: Context, table: Table) -> bool:
    return votes.stop_needs_a_vote(table, table.index_of(ctx.user_id)) and not ctx.is_admin


async def _put_to_a_vote(ctx: Context, table: Table, target: int | None) -> Answer:
    by = table.seated_index(ctx.user_id)
    is_new = votes.propose(table, by, target, ctx.now)
    notice = vote_of(table)
    if not is_new or notice is None:
        raise Refusal("vote-is-open")
    if table.group:
        await _tell_table(ctx, table, notice)
    else:
        await ctx.expire_pressed()
    voters = votes.voters(table, by, target)
    for index, seat in enumerate(table.seats):
        is_needed = index in voters and waits.has_looked_away(seat, ctx.now)
        if seat.owner and (is_needed or not table.group):
            await ctx.tx.outbox.send(
                audiences.person(seat.owner, about=table, rings=is_needed), notice
            )
    return None


async def _remove(ctx: Context, table: Table, target: Person, *, for_a_day: bool) -> None:
    notice = Kicked(roster_of(table), position_in_roster(table, target.id) or 0, for_a_day)
    members.remove(table, target.id, ctx.now)
    if for_a_day:
        await ban(ctx.tx, table.home.chat_id, target.id)
    await _tell_table(ctx, table, notice)
    why = Text("banned" if for_a_day else "removed-from-party")
    await ctx.tx.outbox.send(audiences.person(target, about=table), why)


async def _tell_table(ctx: Context, table: Table, notice: Notice) -> None:
    """Tell the table, in place of the menu or the vote that was pressed."""
    if ctx.is_inside(table) and not ctx.caller.is_chatless:
        await ctx.reply(notice, in_place=True, about=table)
    else:
        await ctx.expire_pressed()
        await ctx.tx.outbox.send(audiences.everyone(table), notice)
