"""People coming and going: joining, leaving, being away and coming back."""

from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.actions.table import play
from bot.storage import bans
from bot.storage import tables as stored
from bot.tables.model import Phase, Seat, Table
from bot.tables.notices import Text
from bot.tables.people import Person
from bot.tables.policy import floor, lineup, seats, waits
from bot.tables.transaction import Transaction

MAX_TABLES_PER_PERSON = 10
MAX_APPEALS = 3


async def join(ctx: Context, table_id: int) -> Answer:
    person = await ctx.person()
    return await _tap_in(ctx, await ctx.table(table_id, "join"), person)


async def resume(ctx: Context, table_id: int) -> Answer:
    person = await ctx.person()
    return await _tap_in(ctx, await ctx.table(table_id, "resume"), person)


async def arrive(ctx: Context, table_id: int, user_id: int) -> Answer:
    """Someone has pressed Start on a join link."""
    person = await ctx.person()
    if user_id != person.id:
        raise Refusal("link-not-yours")
    table = await ctx.tx.table(table_id)
    # Only a tap on Join, in the table's own chat, puts a person on its lists.
    if not table or not table.is_open or person.id not in table.mentions():
        raise Refusal("link-expired")
    answer = await take_place(ctx.tx, table, person)
    in_lobby = table.phase is Phase.LOBBY and table.seat_of(person.id)
    if not in_lobby:
        return answer
    if table.in_group:  # or else the lobby itself comes
        await ctx.reply(Text("seated-by-link", group=await ctx.link_to(table)))
    return None


async def arrive_without_link(ctx: Context) -> bool:
    """Someone who was on their way has found the bot's chat by themselves."""
    arrived = False
    for table in await ctx.tx.tables_of(ctx.user_id):
        if any(person.id == ctx.user_id for person in table.unseated.arriving):
            arrived = True
            if isinstance(answer := await arrive(ctx, table.id, ctx.user_id), Say):
                await ctx.reply(Text(answer.key, answer.args))
    return arrived


async def hear_of_write_access(ctx: Context) -> None:
    await ctx.tx.change_person(ctx.user_id, reachable=True)
    await arrive_without_link(ctx)


async def go_on_arriving(ctx: Context, table_id: int) -> Answer:
    person = await ctx.person()
    return await take_place(ctx.tx, await ctx.table(table_id, "arrive"), person)


async def take_place(tx: Transaction, table: Table, person: Person) -> Answer:
    person = await tx.known_at(table, person)
    if table.evening.keeps_out(person.id) or await bans.holds(
        tx.session, table.place.chat_id, person.id, tx.now
    ):
        return _appeal(table, person)
    require_in_group(table, person)
    if not table.mentions().get(person.id):
        await require_room_for_another(tx, person)
    index = table.index_of(person.id)
    if (
        index is not None
        or table.phase is Phase.LOBBY
        or seats.free_seat(table, person.id) is not None
    ):
        await require_free(tx, table, person.id)
    if table.phase is Phase.LOBBY:
        return _join_lobby(table, person, tx.now) if index is None else _youre_in(table)
    if index is None:
        return await _join_match(tx, table, person)
    if seats.needs_private_chat(table, person):
        return StartLink.to_join(table.id, person.id)
    if table.seats[index].player:
        return Say("already-seated")
    if table.phase is Phase.PAUSED:
        await require_turn_to_flip(tx, table)
    seats.come_back(table, index, tx.now)
    await withdraw_bookings(tx, table, seats.overbooked(table))
    return Say("welcome-back")


async def leave(ctx: Context, table_id: int) -> Answer:
    return _leave(ctx, await ctx.table(table_id, "leave"))


async def withdraw_bookings(tx: Transaction, table: Table, people: list[Person]) -> None:
    table.unseated.booked = [person for person in table.unseated.booked if person not in people]
    for person in people:
        await tx.announce_at(table, Text("booking-withdrawn", {"name": person.name or "…"}))


async def has_room_for_another(tx: Transaction, person: Person) -> bool:
    return await stored.count_active(tx.session, person.id) < MAX_TABLES_PER_PERSON


async def require_room_for_another(tx: Transaction, person: Person) -> None:
    if not await has_room_for_another(tx, person):
        raise Refusal("too-many-tables", count=MAX_TABLES_PER_PERSON)


async def require_free(tx: Transaction, table: Table, user_id: int) -> None:
    """A person plays at one quick and one slow table of a chat at a time."""
    if other := floor.busy_at(await tx.beside(table), user_id, table.terms.is_slow, tx.now):
        raise Refusal("already-playing", game=other.game.name)


async def require_turn_to_flip(tx: Transaction, table: Table) -> None:
    if table.game.only_move and (other := floor.flipping(await tx.beside(table))):
        raise Refusal("flips-one-at-a-time", game=other.game.name)


def require_in_group(table: Table, person: Person) -> None:
    if (seat := table.seat_of(person.id)) and seat.left_group:
        raise Refusal("come-back-in-group")


async def _tap_in(ctx: Context, table: Table, person: Person) -> Answer:
    if (seat := table.seat_of(person.id)) and ctx.is_inside(table):
        seat.left_group = False
    return await take_place(ctx.tx, table, person)


def _invite(table: Table, person: Person) -> StartLink:
    if person not in table.unseated.arriving:
        if len(table.unseated.arriving) >= table.capacity + MAX_APPEALS:
            raise Refusal("table-full", seats=table.capacity)
        table.unseated.arriving.append(person)
    return StartLink.to_join(table.id, person.id)


def _join_lobby(table: Table, person: Person, now: float) -> Answer:
    if not seats.has_room(table, person.id):
        if person in table.unseated.arriving and person.reachable:
            table.strike_from_lists(person.id)  # they came too late, so nobody should wait for them
        return Say("table-full", seats=table.capacity)
    if seats.needs_private_chat(table, person):
        waits.stir_lobby(table, person.id, now)
        return _invite(table, person)
    table.strike_from_lists(person.id)
    table.seats.append(Seat(person))
    if len(table.seats) > table.capacity:
        lineup.unseat_computer(table)
    lineup.fill_up(table)
    host = table.seat_of(table.host_id or 0)
    if host and not table.in_group and person.id not in table.lobby.visitors:
        host.post.send_again(now)  # they may have put the phone down since sending the link
    waits.stir_lobby(table, person.id, now)
    return _youre_in(table)


def _youre_in(table: Table) -> Say:
    return Say("seated" if table.game.has_hands and table.in_group else "seated-here")


def _appeal(table: Table, person: Person) -> Say:
    if table.evening.has_refused(person.id):
        return Say("appeal-refused", alert=True)
    if person not in table.unseated.appealing:
        if len(table.unseated.appealing) >= MAX_APPEALS:
            return Say("kicked-from-table", alert=True)
        table.unseated.appealing.append(person)
    return Say("asked-the-host", alert=True)


async def _join_match(tx: Transaction, table: Table, person: Person) -> Answer:
    seat = seats.free_seat(table, person.id)
    if seat is None and person in table.unseated.booked:
        return Say("booked")
    if not seats.has_room(table, person.id):
        raise Refusal("table-full", seats=table.capacity)
    if seats.needs_private_chat(table, person):
        return _invite(table, person)
    table.strike_from_lists(person.id)
    if seat is None:
        table.unseated.booked.append(person)
        return Say("booked")
    seats.take_over(table, seat, person, tx.now)
    await play.welcome(tx, table, [table.seats[seat]])
    await withdraw_bookings(tx, table, seats.overbooked(table))
    return Say("took-over")


def _leave(ctx: Context, table: Table) -> Answer:
    name = next(person.name for person in table.people() if person.id == ctx.user_id)
    seats.remove(table, ctx.user_id, ctx.now)
    index = table.index_of(ctx.user_id) if table.is_open else None
    kept = index is not None and table.seats[index].quit
    if ctx.caller.in_private:
        return Say("you-left-match" if kept else "you-left-table")
    return Say("left-match" if kept else "left-table", name=name or "…")
