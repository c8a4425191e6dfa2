"""Changing a person, and with them the copies that their open tables hold."""

from msgspec.structs import replace

from bot.storage import documents
from bot.tables.model import Phase, Table
from bot.tables.people import Person
from bot.tables.work import Work, encode


async def save(work: Work, person: Person) -> None:
    await documents.save(work.session, "people", person.id, encode(person))
    for table in await work.tables_of(person.id):
        _update_copies(table, person, work.now)


async def set_reachable(work: Work, user_id: int, reachable: bool) -> None:
    if known := await work.peek_person(user_id):
        await save(work, replace(await work.person(known), reachable=reachable))


def _update_copies(table: Table, person: Person, now: float) -> None:
    if table.is_private:
        table.language = person.language
    for people in (table.arriving, table.booked, table.appealing):
        people[:] = [person if other.id == person.id else other for other in people]
    index = table.index_of(person.id)
    if index is None:
        return
    seat = table.seats[index]
    was_reachable = bool(seat.person and seat.person.reachable)
    seat.person = person
    if not table.game.has_hands or person.reachable == was_reachable:
        return
    if person.reachable:
        seat.send_hand_again(now)
    elif table.phase is Phase.LOBBY:
        # Nobody is dealt a hand that they cannot see.
        del table.seats[index]
        table.arriving.append(person)
