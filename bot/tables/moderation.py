"""Kicking a player, letting them back, and stopping a table."""

from bot.tables import authority, endings, seating
from bot.tables.answers import Answer, Refusal, Say
from bot.tables.model import Motion, Table
from bot.tables.notices import Kicked, KickMenu, Text, Vote, roll_of
from bot.tables.people import Person
from bot.tables.visit import Visit

PEOPLE_WHO_NEED_A_SECOND = 3
MOTION_SECONDS = 5 * 60
MAX_KICKED = 100


async def stop(visit: Visit) -> Answer:
    table = await visit.require_table_here()
    authority.require_host(visit, table)
    return await _propose(visit, table, None)


async def offer_kick(visit: Visit) -> None:
    if visit.caller.in_private:
        raise Refusal("groups-only")
    table = await visit.require_table_here()
    authority.require_host(visit, table)
    others = [person for person in _kickable(table) if person.id != visit.user_id]
    if not others:
        raise Refusal("nobody-to-kick")
    targets = {_position(table, person.id): person.id for person in others}
    await visit.reply(KickMenu(table.id, roll_of(table), targets))


async def kick(visit: Visit, table_id: int, user_id: int) -> Answer:
    table = await visit.table(table_id)
    authority.require_host(visit, table)
    if visit.caller.in_private:
        raise Refusal("groups-only")
    return await _propose(visit, table, _target(table, user_id))


async def second(visit: Visit, table_id: int, at: int) -> Answer:
    table = await visit.table(table_id)
    motion = table.motion
    if not motion or motion.at != at or visit.now - at > max(MOTION_SECONDS, table.turn_seconds):
        raise Refusal("old-button")
    if all(person.id != visit.user_id for person in table.owners):
        raise Refusal("not-seated")
    if visit.user_id == motion.by:
        raise Refusal("needs-another-player")
    target = None if motion.target is None else _target(table, motion.target)
    table.motion = None
    return await _carry_out(visit, table, target)


async def readmit(visit: Visit, table_id: int, user_id: int, verdict: str) -> Answer:
    table = await visit.table(table_id)
    authority.require_host(visit, table)
    person = next((person for person in table.appealing if person.id == user_id), None)
    if person is None:
        raise Refusal("old-button")
    table.strike_from_lists(user_id)
    if verdict != "yes":
        return Say("done")
    table.kicked.remove(user_id)
    if await seating.has_room_for_another(visit.work, person):
        await seating.take_place(visit.work, table, person)
    return Say("done")


async def _propose(visit: Visit, table: Table, target: Person | None) -> Answer:
    if not table.match or len(table.owners) < PEOPLE_WHO_NEED_A_SECOND or visit.is_admin:
        return await _carry_out(visit, table, target)
    # Each motion gets a stamp of its own, so that a tap meant for one cannot pass another.
    at = max(int(visit.now), table.motion.at + 1 if table.motion else 0)
    table.motion = Motion(visit.user_id, target.id if target else None, at)
    positions = _position(table, visit.user_id), _position(table, target.id) if target else None
    vote = Vote(table.id, at, roll_of(table), *positions)
    await visit.reply(vote, in_place=True)
    return None


async def _carry_out(visit: Visit, table: Table, target: Person | None) -> Answer:
    if target is None:
        endings.close(table, visit.now, "closed-stopped")
        if not table.match:
            table.post_again(visit.now)
        if visit.caller.pressed_message:
            await visit.reply(Text("stop-agreed"), in_place=True)
    else:
        table.kicked = [*table.kicked, target.id][-MAX_KICKED:]
        await visit.reply(Kicked(roll_of(table), _position(table, target.id)), in_place=True)
        seating.remove(table, target.id, visit.now)
    return Say("done") if visit.caller.pressed_message else None


def _kickable(table: Table) -> list[Person]:
    # A leaver too, or leaving would be a way to dodge a kick and come back.
    seated = [seat.person for seat in table.seats if seat.person]
    return [person for person in (*seated, *table.arriving) if person.id not in table.kicked]


def _target(table: Table, user_id: int) -> Person:
    for person in _kickable(table):
        if person.id == user_id:
            return person
    raise Refusal("old-button")


def _position(table: Table, user_id: int) -> int:
    """In `roll_of(table)`."""
    people = [*(seat.person for seat in table.seats), *table.arriving]
    return [person and person.id for person in people].index(user_id)
