"""People coming and going: joining, leaving, being away and coming back."""

from bot.storage import tables as stored
from bot.tables import endings, play, waits
from bot.tables.answers import Answer, JoinLink, Refusal, Say
from bot.tables.model import Phase, Presence, Seat, Table
from bot.tables.people import Person
from bot.tables.visit import Visit
from bot.tables.work import Work

MAX_TABLES_PER_PERSON = 10
MAX_APPEALS = 3


async def join(visit: Visit, table_id: int) -> Answer:
    person = await visit.person()
    return await take_place(visit.work, await visit.table(table_id), person)


async def resume(visit: Visit, table_id: int) -> Answer:
    person = await visit.person()
    table = await visit.table(table_id)
    if not table.seat_of(person.id):
        raise Refusal("not-seated")
    return await take_place(visit.work, table, person)


async def arrive(visit: Visit, table_id: int, user_id: int) -> Answer:
    """Someone has pressed Start on a join link."""
    person = await visit.person()
    if user_id != person.id:
        raise Refusal("link-not-yours")
    table = await visit.work.table(table_id)
    # Only a tap on Join, in the table's own chat, puts a person on its lists.
    if not table or not table.is_open or person.id not in table.mentions():
        raise Refusal("link-expired")
    answer = await take_place(visit.work, table, person)
    in_lobby = table.phase is Phase.LOBBY and table.seat_of(person.id)
    return Say("seated-by-link") if in_lobby else answer


async def arrive_without_link(visit: Visit) -> Answer:
    """Someone who was on their way has found the bot's chat by themselves."""
    answer = None
    for table in await visit.work.tables_of(visit.user_id):
        if any(person.id == visit.user_id for person in table.arriving):
            answer = await arrive(visit, table.id, visit.user_id)
    return answer


async def take_place(work: Work, table: Table, person: Person) -> Answer:
    if person.id in table.kicked:
        if person not in table.appealing:
            table.appealing = [*table.appealing, person][-MAX_APPEALS:]
        return Say("asked-the-host")
    if not table.mentions().get(person.id):
        await require_room_for_another(work, person)
    seat = table.seat_of(person.id)
    if table.phase is Phase.LOBBY:
        return Say("already-seated") if seat else _join_lobby(table, person, work.now)
    if seat is None:
        return await _join_match(work, table, person)
    if _needs_link(table, person):
        return JoinLink(table.id, person.id)
    if seat.player:
        return Say("already-seated")
    seat.misses, seat.pressed_at = 0, work.now
    set_presence(table, seat, Presence.HERE, work.now)
    return Say("welcome-back")


async def leave(visit: Visit, table_id: int) -> Answer:
    return _leave(visit, await visit.table(table_id))


async def leave_by_command(visit: Visit) -> Answer:
    if visit.caller.anonymous:
        raise Refusal("anonymous")
    if table := await visit.table_here():
        return _leave(visit, table)
    tables = await visit.work.tables_of(visit.user_id) if visit.caller.in_private else []
    tables = [table for table in tables if table.mentions()[visit.user_id]]
    if len(tables) != 1:
        raise Refusal("leave-which-table" if tables else "no-table")
    return _leave(visit, tables[0])


def remove(table: Table, user_id: int, now: float) -> None:
    """Take someone out of a lobby, or hand their seat in a match to the computer."""
    table.strike_from_lists(user_id)
    index = table.index_of(user_id)
    if table.phase is not Phase.LOBBY:
        if index is not None:
            set_presence(table, table.seats[index], Presence.LEFT, now)
        return
    if index is not None:
        del table.seats[index]
    if table.opener == user_id:
        table.opener = None
    if table.owners or table.arriving:
        waits.restart(table, now)
    else:
        endings.close(table, now, "closed-everyone-left")


def set_presence(table: Table, seat: Seat, presence: Presence, now: float) -> None:
    awaited = waits.awaited_seat(table)
    seat.presence = presence
    if not table.owners:
        endings.close(table, now, "closed-everyone-left")
        return
    phase = Phase.PLAYING if any(other.player for other in table.seats) else Phase.PAUSED
    if seat is awaited and not seat.player:
        table.dealt.picking, table.dealt.forfeited = None, presence is Presence.LEFT
    if phase is not table.phase or waits.awaited_seat(table) is not awaited:
        table.phase = phase
        waits.restart(table, now)


def seat_in_lobby(table: Table, person: Person) -> None:
    if _needs_link(table, person):
        table.arriving.append(person)
    else:
        table.seats.append(Seat(person))


def unseat_computer(table: Table) -> None:
    if computers := [index for index, seat in enumerate(table.seats) if seat.robot]:
        del table.seats[computers[-1]]


async def has_room_for_another(work: Work, person: Person) -> bool:
    return await stored.count_active(work.session, person.id) < MAX_TABLES_PER_PERSON


async def require_room_for_another(work: Work, person: Person) -> None:
    if not await has_room_for_another(work, person):
        raise Refusal("too-many-tables", count=MAX_TABLES_PER_PERSON)


def _needs_link(table: Table, person: Person) -> bool:
    return table.game.has_hands and not person.reachable


def _invite(table: Table, person: Person) -> JoinLink:
    if person not in table.arriving:
        if len(table.arriving) >= table.capacity + MAX_APPEALS:
            raise Refusal("table-full", seats=table.capacity)
        table.arriving.append(person)
    return JoinLink(table.id, person.id)


def _join_lobby(table: Table, person: Person, now: float) -> Answer:
    if len(table.owners) >= table.capacity:
        if person in table.arriving and person.reachable:
            table.strike_from_lists(person.id)  # they came too late, so nobody should wait for them
        return Say("table-full", seats=table.capacity)
    if _needs_link(table, person):
        if person not in table.arriving:
            waits.restart(table, now)
        return _invite(table, person)
    table.strike_from_lists(person.id)
    if len(table.seats) >= table.capacity:
        unseat_computer(table)
    table.seats.append(Seat(person))
    waits.restart(table, now)
    return Say("seated" if table.game.has_hands else "seated-here")


async def _join_match(work: Work, table: Table, person: Person) -> Answer:
    cards = table.game.view(table.dealt.state, None).counts
    free = (seat for seat, count in zip(table.seats, cards, strict=True) if seat.robot and count)
    seat = None if person.id in table.departed else next(free, None)
    if seat is None and person in table.booked:
        return Say("booked")
    if seat is None and len(table.owners) + len(table.booked) >= table.capacity:
        raise Refusal("table-full", seats=table.capacity)
    if _needs_link(table, person):
        return _invite(table, person)
    table.strike_from_lists(person.id)
    if seat is None:
        table.booked.append(person)
        return Say("booked")
    seat.person, seat.robot = person, 0
    await play.welcome(work, table, [seat])
    if table.phase is Phase.PAUSED or waits.awaited_seat(table) is seat:
        table.phase = Phase.PLAYING
        waits.restart(table, work.now)
    return Say("took-over")


def _leave(visit: Visit, table: Table) -> Answer:
    booked = any(person.id == visit.user_id for person in table.booked)
    if not booked and not table.mentions().get(visit.user_id):
        raise Refusal("not-seated")
    remove(table, visit.user_id, visit.now)
    kept = table.is_open and table.seat_of(visit.user_id)
    return Say("left-match" if kept else "left-table", name=visit.caller.sender.name or "…")
