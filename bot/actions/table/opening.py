"""Opening a lobby: a new party's first, or a party's next, for the same game or another."""

from contextlib import suppress

from msgspec.structs import replace

from bot.actions import which_table
from bot.actions.chat import messages
from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.actions.table import invitations, seating
from bot.storage import service
from bot.storage import tables as stored
from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.notices import GameMenu, NextGame, waiting_note
from bot.tables.party import Group, Home, Link, Party
from bot.tables.people import Chat, Person
from bot.tables.policy import chat_limits, lineup, members, seats, waits
from bot.tables.seat import Seat
from bot.tables.table import Lobby, Phase, Table
from bot.tables.table_settings import LEVELS, QUICK_SECONDS, TableSettings
from games.registry import GAMES

SECONDS_BETWEEN_MENUS = 30
_WITH_ANOTHER_TABLE_OFFERED = {
    "table-full": "table-full-or-another",
    "waiting-for-next": "waiting-or-another",
}


async def offer_games(ctx: Context) -> Answer:
    chat = await ctx.chat()
    await ctx.require_not_banned()
    if not ctx.caller.in_private:
        await _find_room(ctx, _group_here(ctx), ctx.user_id)
        if ctx.caller.pressed_message:
            if ctx.now - chat.menu_at < SECONDS_BETWEEN_MENUS:
                raise Refusal("menu-just-sent")
            chat.menu_at = ctx.now
    await ctx.reply(GameMenu("choose-game"))
    return None


async def open_table(ctx: Context, game: str, preset: str = "") -> Answer:
    """Start a new party."""
    if game not in GAMES:
        raise Refusal("old-button")
    caller = ctx.caller
    chat = await ctx.chat()
    person = None if caller.anonymous else await ctx.person()
    await ctx.require_not_banned()
    await _require_capacity(ctx)
    settings = _usual_settings(ctx, chat, game)
    settings.options |= GAMES[game].presets.get(preset, {})
    home: Home
    if caller.in_private:
        replaced = await _empty_lobby(ctx, game)
        if replaced and person and not preset:
            # They may have cleared the chat, and Telegram does not tell the bot of that.
            messages.resend_table(ctx, replaced)
            return StartLink.to_join(replaced.id, person.id) if replaced.arriving else None
        home = invitations.new_link(ctx.tx)
        settings.fills_up = True
    else:
        await _point_to_open_lobby(ctx, game)
        home = _group_here(ctx)
        replaced = await _find_room(ctx, home, ctx.user_id)
    if person:
        await seating.admit(ctx.tx, home.chat_id, person)
    if replaced:
        seats.close(replaced, ctx.now, "closed-replaced")
    table_id = ctx.tx.new_table_id()
    table = _add_table(ctx, table_id, Party(table_id, home), settings)
    chat.menu_at = 0
    table.opened_from = caller.pressed_message
    if person:
        members.join(table, await ctx.tx.known_at(table, person), ctx.now)
        ctx.note_topic(table)
    lineup.fill_up(table)
    lineup.fit_length(table)
    return StartLink.to_join(table.id, ctx.user_id) if table.arriving else None


async def open_for_poster(ctx: Context, home: Link, game: str) -> None:
    """Start the party that someone's post invites to, unless its code has started one before."""
    tx = ctx.tx
    await _require_capacity(ctx)
    # The claim outlasts the party, so that a code which New link has voided starts no other.
    if not await service.claim(tx.session, service.id_to_claim(home.code), tx.date):
        return
    chat = await tx.peek_chat(home.poster) or Chat(home.poster, tx.defaults.language)
    settings = _usual_settings(ctx, chat, game)
    settings.fills_up = True
    table_id = tx.new_table_id()
    table = _add_table(ctx, table_id, Party(table_id, home), settings)
    lineup.fit_length(table)
    poster = await tx.peek_person(home.poster)
    if poster and poster.reachable:
        with suppress(Refusal):  # Whatever keeps the poster out is no reason to refuse the caller.
            await seating.take_place(tx, table, await tx.person(poster))


async def join(ctx: Context, table_id: int) -> Answer:
    """Join a party, opening its next lobby if it is between matches.

    In a group, someone who gets no seat is offered another table.
    """
    _, _, named = await _lock_for_opening(ctx, table_id)
    latest = await ctx.tx.latest(named)
    if latest and not latest.is_open:
        return await rematch(ctx, latest.id)
    if ctx.caller.in_private:
        return await seating.join(ctx, table_id)
    try:
        answer = await seating.join(ctx, table_id)
    except Refusal as refusal:
        answer = refusal.say
    if (
        isinstance(answer, Say)
        and answer.key in _WITH_ANOTHER_TABLE_OFFERED
        and ctx.caller.pressed_message
    ):
        with suppress(Refusal):
            await offer_games(ctx)
            return Say(_WITH_ANOTHER_TABLE_OFFERED[answer.key], alert=True)
    return answer


async def rematch(ctx: Context, table_id: int) -> Answer:
    """Open the party's next lobby for the game on the button, or go to the one that is open."""
    chat, person, named = await _lock_for_opening(ctx, table_id)
    latest = await ctx.tx.latest(named)
    if latest is None:
        return await _start_afresh(ctx, named, named.game.name)
    if latest.is_open:
        return await seating.join(ctx, table_id)
    usual = _usual_settings(ctx, chat, named.game.name)
    settings = replace(
        named.settings,
        options=dict(named.settings.options),
        level=_offered(named.settings.level),
        series=named.settings.series or usual.series,
        language=usual.language,
        usual_seconds=usual.usual_seconds,
        pictures=usual.pictures,
    )
    await ctx.require(Action.REMATCH, latest)
    table = await _open_next(ctx, latest, named, settings, person)
    table.lobby.length_is_chosen = named.settings.is_slow
    return await seating.take_place(ctx.tx, table, person)


async def offer_another_game(ctx: Context, table_id: int) -> Answer:
    """Offer the party's next game, or a new party to an outsider or if this one is over."""
    _, _, named = await _lock_for_opening(ctx, table_id)
    latest = await ctx.tx.latest(named)
    is_outsider = not (latest and (latest.is_open or latest.party.member(ctx.user_id)))
    if latest is None or (is_outsider and ctx.is_inside(named) and not ctx.caller.is_chatless):
        _require_at_home(ctx, named)
        return await offer_games(ctx)
    await ctx.require(Action.OPTIONS if latest.is_open else Action.REMATCH, latest)
    await ctx.reply(NextGame(latest.id), about=latest)
    return None


async def choose_game(ctx: Context, table_id: int, game: str) -> Answer:
    """Change the game in the party's lobby, or else open its next lobby for that game."""
    if game not in GAMES:
        raise Refusal("old-button")
    chat, person, named = await _lock_for_opening(ctx, table_id)
    latest = await ctx.tx.latest(named)
    if latest is None:
        return await _start_afresh(ctx, named, game)
    settings = _usual_settings(ctx, chat, game)
    settings.turn_seconds = latest.settings.turn_seconds
    settings.fills_up = latest.settings.fills_up
    answer: Answer = None
    if latest.is_open:
        table = await ctx.require(Action.OPTIONS, latest)
        seated = table.owners
        members.change_game(table, settings, ctx.now)
        for each in (person for person in table.waiting if person in seated):
            await ctx.tx.outbox.send(
                audiences.person(each, about=table, rings=True), waiting_note(table)
            )
    else:
        await ctx.require(Action.REMATCH, latest)
        table = await _open_next(ctx, latest, latest, settings, person)
        answer = await seating.take_place(ctx.tx, table, person)
    lineup.fit_length(table)
    await ctx.expire_pressed()
    return answer


async def deal_with_newcomers(ctx: Context, table_id: int) -> Answer:
    """Give up a match against computers for a new lobby with those who have come."""
    _, person, table = await _lock_for_opening(ctx, table_id)
    await ctx.require(Action.REDEAL, table)
    await _require_capacity(ctx)
    ctx.note_tap(table)
    seats.close(table, ctx.now, "closed-replaced")
    following = _add_next(ctx, table, replace(table.settings, options=dict(table.settings.options)))
    await _seat_again(ctx, following, table, table, person)
    return await seating.take_place(ctx.tx, following, person)


async def _lock_for_opening(ctx: Context, table_id: int) -> tuple[Chat, Person, Table]:
    """Lock the chat whose settings a new lobby would take, then the person, and then the table."""
    chat_id = await stored.chat_of(ctx.tx.session, table_id)
    if chat_id is None or (chat_id != ctx.caller.chat_id and not ctx.caller.in_private):
        raise Refusal("old-button")
    chat = await ctx.tx.chat(chat_id or ctx.user_id, ctx.caller.sender.language)
    return chat, await ctx.person(), await ctx.table(table_id)


def _require_at_home(ctx: Context, table: Table) -> None:
    """Refuse unless the request comes from the chat that a new party would play in."""
    if ctx.caller.is_chatless or (table.group and not ctx.is_inside(table)):
        raise Refusal("party-is-over")


async def _start_afresh(ctx: Context, table: Table, game: str) -> Answer:
    _require_at_home(ctx, table)
    return await open_table(ctx.as_typed(), game)


async def _open_next(
    ctx: Context, latest: Table, model: Table, settings: TableSettings, opener: Person
) -> Table:
    """Open a party's next lobby, with the computers and the order of seats that `model` had."""
    await _require_capacity(ctx)
    replaced = None
    if group := latest.group:
        staying = {opener.id, *(m.person.id for m in members.still_there(latest, ctx.tx.date))}
        host = next(m.person.id for m in latest.party.members if m.person.id in staying)
        replaced = await _find_room(ctx, group, host, latest.party)
    await seating.admit(ctx.tx, latest.home.chat_id, opener)
    if replaced:
        seats.close(replaced, ctx.now, "closed-replaced")
    if group:
        group.block = None
    elif not latest.home.code:
        latest.party.home = invitations.new_link(ctx.tx)
    table = _add_next(ctx, latest, settings)
    await _seat_again(ctx, table, latest, model, opener)
    return table


async def _seat_again(
    ctx: Context, table: Table, last: Table, model: Table, opener: Person
) -> None:
    """Seat at `table` those who are still there after `last`, in the order that `model` had."""
    staying = members.still_there(last, ctx.tx.date)
    for member in list(table.party.members):
        user_id = member.person.id
        if not await seating.is_served(ctx.tx, user_id):
            table.party.drop(user_id)
        member.is_ready = member in staying and await seating.is_free(ctx.tx, user_id)
    table.lobby.visitors = [member.person.id for member in table.party.members]
    opener = await ctx.tx.known_at(table, opener)
    members.join(table, opener, ctx.now)
    # If there are not seats for all, the person who opened the lobby still gets one.
    if opener in table.waiting:
        table.seats[-1] = Seat(opener)
    for seat in table.seats:
        before = last.seat_of(seat.person.id) if seat.person else None
        if before:
            seat.topic = before.topic
            seat.sleep = before.sleep.end(ctx.now) if seat.key == opener.id else before.sleep
    lineup.follow_on(table, model)
    lineup.fill_up(table)


async def _empty_lobby(ctx: Context, game: str) -> Table | None:
    """Return the sender's own lobby for this game, if nobody else has come to it."""
    for table in await which_table.own_tables(ctx):
        is_empty = table.is_alone and len(table.party.members) == 1
        if table.phase is Phase.LOBBY and table.game.name == game and is_empty:
            return table
    return None


async def _point_to_open_lobby(ctx: Context, game: str) -> None:
    """Refuse a new lobby if the chat has one for this game that the caller could join."""
    tables = await ctx.tx.tables_in(ctx.caller.chat_id, ctx.caller.topic)
    if lobby := chat_limits.joinable_lobby(tables, game, ctx.user_id):
        if ctx.caller.pressed_message is None:  # A refused press must not write to the group.
            messages.resend_table(ctx, lobby)
        raise Refusal("lobby-already-open", game=game)


async def _find_room(
    ctx: Context, group: Group, host_id: int, party: Party | None = None
) -> Table | None:
    """Hold a new lobby to the chat's two limits. Return any table that must make way for it."""
    there = await ctx.tx.parties_in(group.chat_id, group.topic, chat_limits.KEPT_SECONDS)
    others = [table for table in there if table.party is not party]
    if chat_limits.hosted(others, host_id) >= chat_limits.MAX_HOSTED:
        raise Refusal("hosting-too-many", count=chat_limits.MAX_HOSTED)
    replaced = None
    if chat_limits.places_taken(others, host_id) >= chat_limits.MAX_TABLES:
        replaced = chat_limits.longest_abandoned(others, ctx.user_id, ctx.now)
        if replaced is None:
            raise Refusal("all-tables-taken", count=chat_limits.MAX_TABLES)
    if party is None:
        group.number = chat_limits.free_number(
            [t for t in others if t is not replaced and chat_limits.keeps_place(t, host_id)]
        )
    return replaced


async def _require_capacity(ctx: Context) -> None:
    if await service.is_full(ctx.tx.session, ctx.now):
        raise Refusal("bot-is-full")


def _group_here(ctx: Context) -> Group:
    caller = ctx.caller
    return Group(
        caller.chat_id, caller.topic, caller.thread, caller.title, instance=caller.chat_instance
    )


def _usual_settings(ctx: Context, chat: Chat, game: str) -> TableSettings:
    default_seconds = QUICK_SECONDS if chat.id > 0 else ctx.tx.defaults.turn_seconds
    seconds = chat.turn_seconds or default_seconds
    series = GAMES[game].series
    return TableSettings(
        game=game,
        options=dict(chat.options.get(game, {})),
        level=_offered(chat.levels.get(game, chat.level)),
        series=chat.series.get(game, series.ways[0] if series else ""),
        language=chat.language,
        turn_seconds=seconds,
        usual_seconds=seconds,
        pictures=chat.pictures,
    )


def _offered(level: str) -> str:
    """Return a level that lobbies offer. Earlier releases stored another name for Easy."""
    return level if level in LEVELS else LEVELS[0]


def _add_next(ctx: Context, last: Table, settings: TableSettings) -> Table:
    table = _add_table(ctx, ctx.tx.new_table_id(), last.party, settings)
    table.ordinal = last.ordinal + 1
    return table


def _add_table(ctx: Context, table_id: int, party: Party, settings: TableSettings) -> Table:
    lobby = Lobby(ctx.now, visitors=[ctx.user_id])
    table = Table(id=table_id, party=party, settings=settings, lobby=lobby)
    waits.restart(table, ctx.now)
    ctx.tx.add(table)
    return table
