"""Opening a table: a new one, a rematch, or another beside those that are there."""

from contextlib import suppress
from dataclasses import replace

from bot.actions.chat import recall
from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.actions.table import invitations, seating
from bot.storage import bans, service
from bot.storage import tables as stored
from bot.tables.model import LEVELS, NO_CHAT, QUICK_SECONDS, Evening, Lobby, Place, Table, Terms
from bot.tables.notices import GameMenu
from bot.tables.people import Chat
from bot.tables.policy import floor, lineup, rights, seats, waits
from games.registry import GAMES

SECONDS_BETWEEN_MENUS = 30
_OR_ANOTHER = {"table-full": "table-full-or-another", "booked": "booked-or-another"}


async def offer_games(ctx: Context) -> Answer:
    chat = await ctx.chat()
    await ctx.require_not_banned()
    if not ctx.caller.in_private:
        await _make_sure_of_room(ctx, _terms(ctx, chat, ""))
        if ctx.caller.pressed_message:
            if ctx.now - chat.menu_at < SECONDS_BETWEEN_MENUS:
                raise Refusal("menu-just-sent")
            chat.menu_at = ctx.now
    await ctx.reply(GameMenu("choose-game"))
    return None


async def open_table(ctx: Context, game: str, preset: str = "") -> Answer:
    if game not in GAMES:
        raise Refusal("old-button")
    chat, caller = await ctx.chat(), ctx.caller
    person = None if caller.anonymous else await ctx.person()
    await ctx.require_not_banned()
    terms, abandoned = _terms(ctx, chat, game), None
    terms.options |= GAMES[game].presets.get(preset, {})
    if not caller.in_private:
        abandoned = await _make_sure_of_room(ctx, terms)
    elif same := [t for t in await ctx.tables_here() if t.is_alone and t.game.name == game]:
        if same[0].match or not preset:
            recall.bring_down(ctx, same[0])  # they may have cleared the chat, which we are not told
            if same[0].unseated.arriving and person:
                return await seating.take_place(ctx.tx, same[0], person)
            return Say("game-sent-again", game=game) if same[0].match else None
        abandoned = same[0]
    if person:
        await seating.require_room_for_another(ctx.tx, person)
    here = Place(chat.id, caller.topic, caller.thread, caller.title)
    table = await _new_table(ctx, Place(NO_CHAT) if caller.in_private else here, terms)
    if abandoned:
        seats.close(abandoned, ctx.now, "closed-replaced")
    chat.menu_at, table.post.menu = 0, caller.pressed_message
    if caller.in_private:
        table.evening.fills_up = True
        await invitations.issue(ctx.tx, table)
    if person:
        seats.seat_in_lobby(table, await ctx.tx.known_at(table, person))
        ctx.note_topic(table)
    lineup.fill_up(table)
    lineup.fit_length(table)
    return StartLink.to_join(table.id, ctx.user_id) if table.unseated.arriving else None


async def join(ctx: Context, table_id: int) -> Answer:
    """Whoever gets no seat at this table is offered another."""
    if not ctx.caller.in_private:
        await ctx.chat()
    try:
        answer = await seating.join(ctx, table_id)
    except Refusal as refusal:
        answer = refusal.say
    if isinstance(answer, Say) and answer.key in _OR_ANOTHER and ctx.caller.pressed_message:
        with suppress(Refusal):
            await offer_games(ctx)
            return Say(_OR_ANOTHER[answer.key], alert=True)
    return answer


async def rematch(ctx: Context, table_id: int) -> Answer:
    chat_id = await stored.chat_of(ctx.tx.session, table_id)
    if chat_id is None or (chat_id != ctx.caller.chat_id and not ctx.caller.in_private):
        raise Refusal("old-button")
    chat = await ctx.tx.chat(chat_id or ctx.user_id, ctx.caller.sender.language)
    caller = await ctx.person()
    old = await ctx.table(table_id, "rematch")
    who = await ctx.who(old)
    if chat.moved_to:
        raise Refusal("old-button")
    if old.in_group and not who.standing:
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
    await seating.require_free(ctx.tx, old, caller.id)
    await seating.require_room_for_another(ctx.tx, caller)

    terms = _terms(ctx, chat, old.game.name)
    terms.options, terms.level = dict(old.terms.options), _offered(old.terms.level)
    terms.series = old.terms.series or terms.series
    terms.turn_seconds = old.terms.turn_seconds
    table = await _new_table(ctx, old.place.for_rematch(), terms)
    # A kick at a rematch that never started still holds, and so does the link that it made.
    table.evening = (opened or old).evening.for_rematch(old.true_host_id, forgives=old.in_group)
    if opened:
        table.evening.kicked_before += old.evening.kicked
    old.rematch_id, table.lobby.visitors = table.id, invited
    table.lobby.length_is_chosen = old.terms.is_slow
    if not table.in_group:
        await invitations.issue(ctx.tx, table, table.evening.code)
    await _seat_again(ctx, old, table, invited)
    return await seating.take_place(ctx.tx, table, caller)


async def _seat_again(ctx: Context, old: Table, table: Table, invited: list[int]) -> None:
    tx = ctx.tx
    for user_id in invited[: table.capacity]:
        person = await tx.peek_person(user_id)
        banned = await bans.holds(tx.session, table.place.chat_id, user_id, ctx.now)
        if person and not (banned or table.evening.keeps_out(user_id)):
            with suppress(Refusal):
                await seating.require_room_for_another(tx, person)
                await seating.require_free(tx, table, user_id)
                if person.reachable or table.in_group:  # or the link will bring them back
                    seats.seat_in_lobby(table, await tx.known_at(table, person))
        if (seat := table.seat_of(user_id)) and (before := old.seat_of(user_id)):
            seat.post.topic, seat.slept_at = before.post.topic, before.slept_at
            seat.asleep_until = 0 if user_id == ctx.user_id else before.asleep_until
    left_out = [p for p in old.unseated.booked if p.id in invited and p.id not in table.mentions()]
    await seating.withdraw_bookings(tx, table, left_out)
    lineup.follow_on(table, old, table.capacity - len(table.seats) - len(table.unseated.arriving))
    lineup.fill_up(table)


async def _make_sure_of_room(ctx: Context, terms: Terms) -> Table | None:
    """Fit the pace to what is free in the group. Returns any table that must make way."""
    tables = await ctx.tables_here()
    if terms.is_slow and (
        floor.busy_at(tables, ctx.user_id, True, ctx.now) or not floor.has_room_for_slow(tables)
    ):
        terms.turn_seconds = QUICK_SECONDS
    is_flips = bool(terms.game and GAMES[terms.game].only_move)
    for key, table in (
        ("lobby-already-open", floor.waiting_lobby(tables, ctx.user_id)),
        ("already-playing", floor.busy_at(tables, ctx.user_id, terms.is_slow, ctx.now)),
        ("flips-one-at-a-time", floor.flipping(tables) if is_flips else None),
    ):
        if table:
            if ctx.caller.pressed_message is None:  # a refused press must not write to the group
                recall.bring_down(ctx, table)
            raise Refusal(key, game=table.game.name)
    if len(tables) < floor.MAX_TABLES:
        return None
    theirs_to_close = [table for table in tables if not table.evening.keeps_out(ctx.user_id)]
    if abandoned := floor.longest_abandoned(theirs_to_close, ctx.now):
        return abandoned
    raise Refusal("all-tables-taken", count=floor.MAX_TABLES)


def _terms(ctx: Context, chat: Chat, game: str) -> Terms:
    seconds = chat.turn_seconds or (QUICK_SECONDS if chat.id > 0 else ctx.tx.defaults.turn_seconds)
    series = GAMES[game].series if game else None
    return Terms(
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
    """What earlier releases stored for Easy is offered no longer."""
    return level if level in LEVELS else LEVELS[0]


async def _new_table(ctx: Context, place: Place, terms: Terms) -> Table:
    if await service.is_full(ctx.tx.session, ctx.now):
        raise Refusal("bot-is-full")
    table = Table(
        id=(table_id := ctx.tx.new_table_id()),
        place=place,
        terms=terms,
        evening=Evening(table_id, None if ctx.caller.anonymous else ctx.user_id),
        lobby=Lobby(ctx.now, visitors=[ctx.user_id]),
    )
    waits.restart(table, ctx.now)
    ctx.tx.add(table)
    return table
