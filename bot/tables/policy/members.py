"""People joining a party, leaving it or being removed, and who is seated in its lobby.

Each function is given the party's latest table.
"""

from bot.tables.happenings import Happening
from bot.tables.party import PARTY_SECONDS, Member
from bot.tables.people import Person
from bot.tables.policy import lineup, seats, waits
from bot.tables.seat import Exit, Seat
from bot.tables.table import MAX_SEATS, Phase, Table
from bot.tables.table_settings import TableSettings

MAX_MEMBERS = MAX_SEATS + 10
MAX_REMOVED = 100
# For this long after a match, or for one turn's time, its players are taken to be still there.
STILL_THERE_SECONDS = 3600


def party_is_over(table: Table, date: float) -> bool:
    if table.is_open:
        return False
    return not table.party.members or date - (table.ended_at or date) >= PARTY_SECONDS


def has_room(table: Table, user_id: int) -> bool:
    """Return whether the next deal has a seat for this person, if computers make way."""
    others = [member for member in table.party.members if member.person.id != user_id]
    ready = sum(member.is_ready and table.can_seat(member.person) for member in others)
    return ready < table.capacity and len(others) < MAX_MEMBERS


def join(table: Table, person: Person, now: float) -> None:
    """Make someone a member who is ready to play, and seat them if this is a lobby."""
    if member := table.party.member(person.id):
        member.person = person
        member.is_ready = True
        member.was_asked = False
    else:
        table.party.members.append(Member(person))
    _welcome(table, person, now)


def leave(table: Table, user_id: int, now: float, how: Exit = Exit.QUIT) -> None:
    table.party.drop(user_id)
    index = table.index_of(user_id)
    if table.is_running and index is not None:
        seats.give_up(table, index, how, now)
    elif table.phase is Phase.LOBBY:
        reseat(table)
        if not any(member.is_ready for member in table.party.members):
            seats.close(table, now, "closed-everyone-left")


def remove(table: Table, user_id: int, now: float) -> None:
    # This keeps them from being listed twice.
    let_back(table, user_id)
    table.party.removed = [*table.party.removed, user_id][-MAX_REMOVED:]
    seat = table.index_of(user_id)
    if table.vote and seat is not None and table.vote.target == seat:
        table.vote = None
    leave(table, user_id, now, Exit.REMOVED)


def remove_after_match(table: Table, user_id: int) -> None:
    if user_id not in table.party.to_remove:
        table.party.to_remove.append(user_id)


def let_back(table: Table, user_id: int) -> None:
    party = table.party
    party.removed = [each for each in party.removed if each != user_id]
    party.to_remove = [each for each in party.to_remove if each != user_id]


def removable(table: Table) -> list[Person]:
    """Return everyone named at the table. Leaving first is no way to dodge a removal."""
    gone = (*table.party.removed, *table.party.to_remove)
    return [person for person in table.people() if person.id not in gone]


def drop_newcomers(table: Table) -> list[Person]:
    """Drop those who have never done more than wait, and return them."""
    newcomers = [member.person for member in table.unseated if not member.has_played]
    dropped = [person for person in newcomers if person.id != table.party.host_id]
    for person in dropped:
        table.party.drop(person.id)
    return dropped


def change_game(table: Table, settings: TableSettings, now: float) -> None:
    lobby = table.lobby
    table.settings = settings
    lobby.page = "main"
    lobby.marked = 0
    lobby.length_is_chosen = False
    lobby.usual_length = None
    reseat(table)
    waits.note_lobby_activity(table, None, now)


def reseat(table: Table) -> None:
    """Give a lobby's seats to the members who are ready, in order, and the rest to computers."""
    ready = [m.person for m in table.party.members if m.is_ready and table.can_seat(m.person)]
    ready_ids = {person.id for person in ready}
    for person in table.owners:
        if person.id not in ready_ids:
            lineup.unseat(table, table.seated_index(person.id))
    # There are too many only if the game has changed to a smaller one.
    for person in table.owners[table.capacity :]:
        lineup.unseat(table, table.seated_index(person.id))
    for person in ready:
        if table.index_of(person.id) is None and len(table.owners) < table.capacity:
            table.seats.append(Seat(person))
    while len(table.seats) > table.capacity:
        lineup.unseat_computer(table)
    lineup.fill_up(table)
    if table.seat_of(table.home.poster):
        table.party.make_poster_host()


def still_there(table: Table, date: float) -> list[Member]:
    """Return those whom the next lobby may seat without asking, once this table has ended."""
    patience = max(STILL_THERE_SECONDS, table.settings.turn_seconds)
    if date - (table.ended_at or date) > patience:
        return []
    return [member for member in table.party.members if member.is_ready]


def update_person(table: Table, person: Person, now: float) -> None:
    """Bring the copies of a person up to date, in the party and at its open table."""
    member = table.party.member(person.id)
    seat = table.seat_of(person.id)
    before = seat.person if seat else None
    if member:
        before = member.person
        member.person = person
    if before is None or not table.is_open:
        return
    if seat:
        seat.person = person
    if table.can_seat(person) == table.can_seat(before):
        return
    if table.can_seat(person):
        if seat:
            seat.pressed_at = now
            table.note(Happening.RECONNECTED, now, seat)
        _welcome(table, person, now)
    elif table.phase is Phase.LOBBY and table.home.has_shared_message:
        # The lobby tells them how to get their seat back.
        reseat(table)
    elif table.phase is Phase.LOBBY:
        # The link will bring them back.
        leave(table, person.id, now)


def _welcome(table: Table, person: Person, now: float) -> None:
    if table.phase is not Phase.LOBBY:
        return
    reseat(table)
    if person.id not in table.lobby.visitors:
        table.note(Happening.SOMEONE_CAME, now)
    waits.note_lobby_activity(table, person.id, now)
