"""People coming and going: joining a party, leaving it, and coming back to a seat."""

from bot.actions import access
from bot.actions.chat import reach
from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.storage import bans, stats
from bot.storage import tables as stored
from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.happenings import Happening
from bot.tables.notices import Text
from bot.tables.people import Person
from bot.tables.policy import members, seats
from bot.tables.table import Phase, Table
from bot.tables.transaction import Transaction

MAX_TABLES_PER_PERSON = 10


async def join(ctx: Context, table_id: int) -> Answer:
    person = await ctx.person()
    return await _join_by_button(ctx, await ctx.party_table(table_id, Action.JOIN), person)


async def come_back(ctx: Context, table_id: int) -> Answer:
    person = await ctx.person()
    return await _join_by_button(ctx, await ctx.table(table_id, Action.IM_BACK), person)


async def go_on_arriving(ctx: Context, table_id: int) -> Answer:
    # This seats them, if the request shows that the bot may now write to them.
    person = await ctx.person()
    table = await ctx.table(table_id)
    if not table.participants().get(person.id):
        raise Refusal("old-button")
    return await take_place(ctx.tx, table, person)


async def arrive(ctx: Context, table_id: int, user_id: int) -> Answer:
    """Seat someone who has pressed Start on the link that Join led them to."""
    person = await ctx.person()
    if user_id != person.id:
        raise Refusal("link-not-yours")
    named = await ctx.tx.table(table_id)
    table = await ctx.tx.latest(named) if named else None
    # Only a tap on Join, in the table's own chat, puts a person on its lists.
    if not table or not table.is_open or person.id not in table.participants():
        raise Refusal("link-expired")
    answer = await take_place(ctx.tx, table, person)
    if table.phase is Phase.LOBBY and table.seat_of(person.id):
        await _say_seated(ctx, table)
        return None
    return answer


async def greet_the_seated(ctx: Context) -> bool:
    """Tell someone who has opened the bot's chat that they are in. Return False if they are not."""
    tables = await ctx.tx.tables_of(ctx.user_id)
    lobbies = [t for t in tables if t.group and t.phase is Phase.LOBBY and t.seat_of(ctx.user_id)]
    for table in lobbies:
        await _say_seated(ctx, table)
    return bool(lobbies)


async def hear_of_write_access(ctx: Context) -> None:
    await reach.set_reachable(ctx.tx, ctx.user_id, None, True)
    await greet_the_seated(ctx)


async def take_place(tx: Transaction, table: Table, person: Person) -> Answer:
    """Give someone their own seat back, or a seat in the lobby, or a place in the next match."""
    person = await tx.known_at(table, person)
    seat = table.seat_of(person.id)
    if await bans.is_banned(tx.session, table.home.chat_id, person.id, tx.now):
        raise Refusal("banned")
    if person.id in table.party.removed:
        raise Refusal("removed-from-party")
    if seat and table.is_running:
        return await _return_to_seat(tx, table, person)
    if not members.has_room(table, person.id) and not (seat and table.is_open):
        if person in table.waiting:
            return Say("waiting-for-next")
        raise Refusal("table-full", seats=table.capacity)
    if not table.participants().get(person.id):
        await admit(tx, table.home.chat_id, person)
    members.join(table, person, tx.now)
    if not table.can_seat(person):
        return StartLink.to_join(table.id, person.id)
    if table.phase is Phase.LOBBY:
        return Say("seated" if table.game.has_hands and table.group else "seated-here")
    if table.is_running and table.is_solo and table.lobby.note_visitor(person.id):
        offer = Text("friend-came", {"name": person.name or "…"}, None, (Action.REDEAL,), table.id)
        for owner in table.owners:
            await tx.outbox.send(audiences.person(owner, about=table, rings=True), offer)
        table.note(Happening.SOMEONE_CAME, tx.now)
    return Say("waiting-for-next" if table.is_open else "between-matches")


async def leave(ctx: Context, table_id: int) -> Answer:
    table = await ctx.party_table(table_id, Action.LEAVE)
    name = next(person.name for person in table.people() if person.id == ctx.user_id)
    members.leave(table, ctx.user_id, ctx.now)
    seat = table.seat_of(ctx.user_id)
    is_kept = table.is_running and seat is not None and seat.exit is not None
    if ctx.caller.in_private:
        return Say("you-left-match" if is_kept else "you-left-table")
    return Say("left-match" if is_kept else "left-table", name=name or "…")


async def is_free(tx: Transaction, user_id: int) -> bool:
    """Return whether this person may take up one more table."""
    return await stored.count_active(tx.session, user_id) < MAX_TABLES_PER_PERSON


async def is_served(tx: Transaction, user_id: int) -> bool:
    return await access.is_served(tx.session, user_id, tx.defaults.allowed_chats)


async def admit(tx: Transaction, chat_id: int, person: Person) -> None:
    """Let someone take up one more table, or raise Refusal.

    At the limit, their oldest game against computers makes way.
    """
    if chat_id:
        await stats.note_joined(tx.session, person.id, chat_id, tx.date)
    elif not await is_served(tx, person.id):
        raise Refusal("not-served", id=str(person.id))
    if await is_free(tx, person.id):
        return
    for table in await tx.tables_of(person.id):
        if table.is_alone and list(table.participants()) == [person.id]:
            seats.close(table, tx.now, "closed-replaced")
            return
    raise Refusal("too-many-tables", count=MAX_TABLES_PER_PERSON)


async def _join_by_button(ctx: Context, table: Table, person: Person) -> Answer:
    seat = table.seat_of(person.id)
    if seat and ctx.is_inside(table):
        seat.left_group = False
    ctx.note_tap(table)
    return await take_place(ctx.tx, table, person)


async def _return_to_seat(tx: Transaction, table: Table, person: Person) -> Answer:
    index = table.seated_index(person.id)
    if table.seats[index].left_group:
        raise Refusal("come-back-in-group")
    if not table.can_seat(person):
        return StartLink.to_join(table.id, person.id)
    if table.seats[index].player:
        return Say("already-seated")
    if not table.participants()[person.id]:
        await admit(tx, table.home.chat_id, person)
    members.join(table, person, tx.now)
    seats.come_back(table, index, tx.now)
    return Say("welcome-back")


async def _say_seated(ctx: Context, table: Table) -> None:
    # Without a shared message, the lobby itself is sent to them.
    if table.home.has_shared_message:
        await ctx.reply(Text("seated-by-link", group=await ctx.link_to(table)), about=table)
