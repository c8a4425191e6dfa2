"""Opening a table and starting its match."""

from dataclasses import replace
from math import ceil

from bot.actions.chat import recall
from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.actions.table import play, seating
from bot.storage import bans, results, service
from bot.storage import tables as stored
from bot.tables.model import Evening, Lobby, Phase, Place, Table, Terms
from bot.tables.notices import GameMenu, Mention
from bot.tables.people import Chat
from bot.tables.policy import rights, seats, waits
from games.core import CannotDeal
from games.registry import GAMES

SECONDS_BETWEEN_MENUS = 30
LATELY_SECONDS = 30 * 24 * 3600
MAX_CALLED = 30
# Or one lobby after another would ring everyone's phones all evening.
SECONDS_BETWEEN_CALLS = 10 * 60


async def offer_games(ctx: Context) -> Answer:
    chat = await ctx.chat()
    await ctx.require_not_banned()
    if busy := _point_to_table(ctx, await ctx.table_here()):
        return busy
    if ctx.caller.pressed_message and not ctx.caller.in_private:
        if ctx.now - chat.menu_at < SECONDS_BETWEEN_MENUS:
            raise Refusal("menu-just-sent")
        chat.menu_at = ctx.now
    await ctx.reply(GameMenu("choose-game"))
    return None


async def open_table(ctx: Context, game: str, preset: str = "") -> Answer:
    if game not in GAMES:
        raise Refusal("old-button")
    chat = await ctx.chat()
    person = None if ctx.caller.anonymous else await ctx.person()
    if busy := _point_to_table(ctx, await ctx.table_here()):
        return busy
    if person:
        await seating.require_room_for_another(ctx.tx, person)
    table = await _new_table(ctx, chat, game)
    table.terms.options = {**table.terms.options, **GAMES[game].presets.get(preset, {})}
    table.post.menu = ctx.caller.pressed_message
    if person:
        seats.seat_in_lobby(table, await ctx.tx.known_at(table, person))
    while table.is_alone and len(table.seats) < table.game.min_seats:
        seats.seat_computer(table)
    return StartLink.to_join(table.id, ctx.user_id) if table.unseated.arriving else None


async def rematch(ctx: Context, table_id: int) -> Answer:
    chat_id = await stored.chat_of(ctx.tx.session, table_id)
    if chat_id is None or (chat_id != ctx.caller.chat_id and not ctx.caller.in_private):
        raise Refusal("old-button")
    chat = await ctx.tx.chat(chat_id, ctx.caller.sender.language)
    caller = await ctx.person()
    old = await ctx.table(table_id, "rematch")
    who = await ctx.who(old)
    if chat.moved_to:
        raise Refusal("old-button")
    if not who.standing:
        seating.require_in_group(old, caller)
        where = {name: getattr(old.place, name) for name in ("chat_id", "topic", "thread", "title")}
        ctx = Context(ctx.tx, replace(ctx.caller, **where))
    opened = await ctx.tx.table(old.rematch_id) if old.rematch_id else None
    if opened and opened.is_open:
        return await seating.take_place(ctx.tx, opened, caller)
    if opened.offers_rematch if opened else old.rematch_id:
        raise Refusal("old-button")
    await ctx.require_not_banned()
    if caller.id not in (invited := rights.invited_to_rematch(old, who)):
        raise Refusal(rights.kept_out(old, who) or "rematch-is-for-players")
    if busy := _point_to_table(ctx, await ctx.table_here()):
        return busy
    await seating.require_room_for_another(ctx.tx, caller)

    table = await _new_table(ctx, chat, old.game.name)
    old.rematch_id, table.evening = table.id, old.evening.for_rematch(old.true_host_id)
    table.terms.options, table.terms.level = dict(old.terms.options), old.terms.level
    table.lobby.visitors = invited
    await _seat_again(ctx, old, table, invited)
    return await seating.take_place(ctx.tx, table, caller)


async def _seat_again(ctx: Context, old: Table, table: Table, invited: list[int]) -> None:
    tx = ctx.tx
    for user_id in invited[: table.capacity]:
        person = await tx.peek_person(user_id)
        banned = await bans.holds(tx.session, table.place.chat_id, user_id, ctx.now)
        if person and not banned and await seating.has_room_for_another(tx, person):
            seats.seat_in_lobby(table, await tx.known_at(table, person))
    left_out = [p for p in old.unseated.booked if p.id in invited and p.id not in table.mentions()]
    await seating.withdraw_bookings(tx, table, left_out)
    for _ in range(sum(bool(seat.robot) for seat in old.seats)):
        if len(table.seats) + len(table.unseated.arriving) < table.capacity:
            seats.seat_computer(table)


async def call_players(ctx: Context, table_id: int) -> Answer:
    chat, table = await ctx.chat(), await ctx.table(table_id, "call")
    if (seconds := chat.called_at + SECONDS_BETWEEN_CALLS - ctx.now) > 0:
        raise Refusal("call-too-soon", minutes=ceil(seconds / 60))
    session, people = ctx.tx.session, {}
    for user_id in await results.played_lately(
        session, chat.id, ctx.tx.date - LATELY_SECONDS, MAX_CALLED
    ):
        person = await ctx.tx.peek_person(user_id)
        wanted = user_id not in table.mentions() and not table.evening.keeps_out(user_id)
        if (
            person
            and person.callable
            and wanted
            and not await bans.holds(session, chat.id, user_id, ctx.now)
        ):
            people[user_id] = await ctx.tx.label(chat.id, person)
    if not people:
        raise Refusal("nobody-to-call")
    table.lobby.called_players, chat.called_at = True, ctx.now
    await ctx.tx.announce_at(table, Mention("calling-players", people, table.game.name))
    table.post.send_again(ctx.now)
    return Say("done")


async def add_computer(ctx: Context, table_id: int) -> Answer:
    table = await hosted_lobby(ctx, table_id, "bot+")
    seats.seat_computer(table)
    return Say("computers-now", count=sum(bool(seat.robot) for seat in table.seats))


async def remove_computer(ctx: Context, table_id: int) -> Answer:
    table = await hosted_lobby(ctx, table_id)
    seats.unseat_computer(table)
    return Say("computers-now", count=sum(bool(seat.robot) for seat in table.seats))


async def start(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, "start")
    if any(person.id == ctx.user_id for person in table.unseated.arriving):
        return StartLink.to_join(table.id, ctx.user_id)
    if any(person.id not in table.lobby.warned_of for person in table.unseated.arriving):
        table.lobby.warned_of = [person.id for person in table.unseated.arriving]
        names = ", ".join(person.name or "…" for person in table.unseated.arriving[:5])
        return Say(
            "still-arriving", alert=True, names=names + "…" * (len(table.unseated.arriving) > 5)
        )
    if not table.owners:
        raise Refusal("nobody-seated")
    try:
        options = table.game.configure(table.terms.options, len(table.seats))
    except CannotDeal as refusal:
        raise Refusal(f"cannot-deal-{refusal.reason}", count=table.game.min_seats) from None
    table.lobby.warned_of = []
    await play.deal(ctx.tx, table, options)
    if held := play.hold_up(ctx, table):
        return held
    return Say("dealt" if table.game.has_hands and table.in_group else "dealt-here")


async def hosted_lobby(ctx: Context, table_id: int, verb: str = "options") -> Table:
    """The lobby that the caller, as its host, is about to change."""
    table = await ctx.table(table_id, verb)
    waits.stir_lobby(table, None, ctx.now)
    return table


def _point_to_table(ctx: Context, table: Table | None) -> Say | None:
    if table is None or seats.is_abandoned(table, ctx.now):
        return None
    if ctx.caller.pressed_message is None:  # a refused press must not write to the group
        recall.bring_down(table, ctx.now)
    elif table.is_alone:  # they may have cleared the chat's history, which we are not told
        recall.bring_down(table, ctx.now)
        return Say("game-sent-again", game=table.game.name)
    if table.phase is Phase.LOBBY and not table.is_alone and len(table.owners) < table.capacity:
        return Say("lobby-already-open", game=table.game.name)
    return Say(
        "game-already-open" if table.is_alone else "table-already-open", game=table.game.name
    )


async def _new_table(ctx: Context, chat: Chat, game: str) -> Table:
    caller, tx = ctx.caller, ctx.tx
    await ctx.require_not_banned()
    abandoned = await ctx.table_here()
    if abandoned and abandoned.evening.keeps_out(ctx.user_id) and not ctx.is_admin:
        raise Refusal("kicked-from-table")
    if await service.is_full(tx.session, ctx.now):
        raise Refusal("bot-is-full")
    if abandoned:
        seats.close(abandoned, ctx.now, "closed-replaced")
    table = Table(
        id=(table_id := tx.new_table_id()),
        place=Place(chat.id, caller.topic, caller.thread, caller.title),
        terms=Terms(
            game=game,
            options=dict(chat.options.get(game, {})),
            level=chat.levels.get(game, chat.level),
            language=await ctx.own_language() if caller.in_private else chat.language,
            turn_seconds=chat.turn_seconds or tx.defaults.turn_seconds,
            pictures=chat.pictures,
        ),
        evening=Evening(table_id, None if caller.anonymous else ctx.user_id),
        lobby=Lobby(ctx.now, visitors=[ctx.user_id]),
    )
    chat.menu_at = 0
    waits.restart(table, ctx.now)
    tx.add(table)
    return table
