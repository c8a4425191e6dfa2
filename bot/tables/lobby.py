"""Opening a table and starting its match."""

from bot.tables import authority, endings, play, recall, seating, waits
from bot.tables.answers import Answer, Refusal, Say
from bot.tables.model import Phase, Seat, Table
from bot.tables.notices import GameMenu
from bot.tables.people import Chat
from bot.tables.visit import Visit
from games.core import CannotDeal
from games.registry import GAMES

ANYONE_MAY_START_SECONDS = 120
SECONDS_BETWEEN_MENUS = 30


async def offer_games(visit: Visit) -> Answer:
    chat = await visit.chat()
    if busy := _point_to_table(visit, await visit.table_here()):
        return busy
    if visit.caller.pressed_message and not visit.caller.in_private:
        if visit.now - chat.menu_at < SECONDS_BETWEEN_MENUS:
            raise Refusal("menu-just-sent")
        chat.menu_at = visit.now
    await visit.reply(GameMenu("choose-game"))
    return None


async def open_table(visit: Visit, game: str) -> Answer:
    if game not in GAMES:
        raise Refusal("old-button")
    chat = await visit.chat()
    person = None if visit.caller.anonymous else await visit.person()
    if busy := _point_to_table(visit, await visit.table_here()):
        return busy
    if person:
        await seating.require_room_for_another(visit.work, person)
    table = await _new_table(visit, chat, game)
    if person:
        seating.seat_in_lobby(table, person)
    while table.is_private and len(table.seats) < table.game.min_seats:
        _seat_computer(table)
    return None


async def rematch(visit: Visit, table_id: int) -> Answer:
    chat = await visit.chat()
    old = await visit.any_table(table_id)
    if old.phase is not Phase.FINISHED or old.rematched or old.chat_id != chat.id:
        raise Refusal("old-button")
    gone = set(old.departed) - {visit.user_id}
    invited = [person for person in (*old.owners, *old.booked) if person.id not in gone]
    if all(person.id != visit.user_id for person in invited):
        raise Refusal("rematch-is-for-players")
    if busy := _point_to_table(visit, await visit.table_here()):
        return busy
    await seating.require_room_for_another(visit.work, visit.caller.sender)

    old.rematched = True
    table = await _new_table(visit, chat, old.game_name)
    table.options, table.level, table.kicked = dict(old.options), old.level, list(old.kicked)
    if not old.seat_of(visit.user_id):
        table.opener = None  # a newcomer does not become host of other people's table
    for guest in invited[: table.capacity]:
        person = await visit.work.peek_person(guest.id)
        if person and await seating.has_room_for_another(visit.work, person):
            seating.seat_in_lobby(table, person)
    for _ in range(sum(bool(seat.robot) for seat in old.seats)):
        if len(table.seats) + len(table.arriving) < table.capacity:
            _seat_computer(table)
    return None


async def add_computer(visit: Visit, table_id: int) -> Answer:
    table = await hosted_lobby(visit, table_id)
    if len(table.seats) >= table.capacity:
        raise Refusal("table-full", seats=table.capacity)
    _seat_computer(table)
    return Say("computers-now", count=sum(bool(seat.robot) for seat in table.seats))


async def remove_computer(visit: Visit, table_id: int) -> Answer:
    table = await hosted_lobby(visit, table_id)
    seating.unseat_computer(table)
    return Say("computers-now", count=sum(bool(seat.robot) for seat in table.seats))


async def start(visit: Visit, table_id: int) -> Answer:
    table = await _lobby(visit, table_id)
    idle = visit.now - table.since >= ANYONE_MAY_START_SECONDS
    seated = table.seat_of(visit.user_id)
    if not (idle and seated):
        authority.require_host(visit, table, "start-is-for-host" if seated else "host-only")
    if any(person.id not in table.warned_of for person in table.arriving):
        table.warned_of = [person.id for person in table.arriving]
        names = ", ".join(person.name or "…" for person in table.arriving[:5])
        return Say("still-arriving", alert=True, names=names + "…" * (len(table.arriving) > 5))
    if not table.owners:
        raise Refusal("nobody-seated")
    try:
        options = table.game.configure(table.options, len(table.seats))
    except CannotDeal as refusal:
        raise Refusal(f"cannot-deal-{refusal.reason}", count=table.game.min_seats) from None
    table.warned_of = []
    await play.deal(visit.work, table, options)
    return Say("dealt" if table.game.has_hands and not table.is_private else "dealt-here")


async def hosted_lobby(visit: Visit, table_id: int) -> Table:
    """The lobby that the caller, as its host, is about to change."""
    table = await _lobby(visit, table_id)
    authority.require_host(visit, table)
    waits.restart(table, visit.now)
    return table


def _point_to_table(visit: Visit, table: Table | None) -> Say | None:
    if table is None or table.phase is Phase.PAUSED:
        return None
    if visit.caller.pressed_message is None:  # a refused press must not write to the group
        recall.bring_down(table, visit.now)
    return Say(
        "game-already-open" if table.is_private else "table-already-open", game=table.game_name
    )


async def _lobby(visit: Visit, table_id: int) -> Table:
    table = await visit.table(table_id)
    if table.phase is not Phase.LOBBY:
        raise Refusal("already-started")
    return table


async def _new_table(visit: Visit, chat: Chat, game: str) -> Table:
    caller, work = visit.caller, visit.work
    if paused := await visit.table_here():
        endings.close(paused, visit.now, "closed-replaced")
    table = Table(
        id=work.new_table_id(),
        chat_id=chat.id,
        topic=caller.topic,
        title=caller.title,
        game_name=game,
        options=dict(chat.options.get(game, {})),
        level=chat.level,
        language=await visit.own_language() if caller.in_private else chat.language,
        turn_seconds=chat.turn_seconds or work.defaults.turn_seconds,
        pictures=chat.pictures,
        opener=None if caller.anonymous else visit.user_id,
    )
    chat.menu_at = 0
    waits.restart(table, visit.now)
    work.add(table)
    return table


def _seat_computer(table: Table) -> None:
    table.seats.append(Seat(robot=1 + max((seat.robot for seat in table.seats), default=0)))
