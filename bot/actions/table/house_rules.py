"""The lobby's Options, and `/rules` with the options in force."""

import msgspec

from bot.actions import which_table
from bot.actions.context import About, Answer, Context, Refusal, Say
from bot.actions.table import lobby
from bot.tables.notices import Rules, RulesMenu
from bot.tables.people import Chat
from bot.tables.policy import lineup
from bot.tables.scene import scene_of
from bot.tables.table import Table
from bot.tables.table_settings import LEVELS
from games.options import Value, Values, spell
from games.registry import GAMES

RULES_PAGES = ("more", "more-2", "more-3", "more-4")
PAGES = ("main", "options", "clock", *RULES_PAGES)
STANDARD = "standard"


async def turn_page(ctx: Context, table_id: int, page: str) -> None:
    if page not in PAGES:
        raise Refusal("old-button")
    table = await lobby.hosted_lobby(ctx, table_id)
    table.lobby.page = page


async def set_option(ctx: Context, table_id: int, name: str, text: str) -> Answer:
    chat = await ctx.chat()
    table = await lobby.hosted_lobby(ctx, table_id)
    option = table.game.house_rules.get(name)
    if option is None or not option.in_lobby:
        raise Refusal("old-button")
    offered = {spell(value): value for value in option.choices}
    if text not in offered:
        raise Refusal("old-button")
    _remember(chat, table, {name: offered[text]})
    return Say("saved")


async def set_length(ctx: Context, table_id: int, length: str) -> Answer:
    chat = await ctx.chat()
    table = await lobby.hosted_lobby(ctx, table_id)
    if length not in table.game.lengths:
        raise Refusal("old-button")
    _remember(chat, table, table.game.lengths[length])
    return Say("saved")


async def set_preset(ctx: Context, table_id: int, preset: str) -> Answer:
    chat = await ctx.chat()
    table = await lobby.hosted_lobby(ctx, table_id)
    if preset not in (STANDARD, *table.game.presets):
        raise Refusal("old-button")
    usual = {name: table.game.house_rules[name].default for name in table.game.rule_options}
    _remember(chat, table, table.game.presets.get(preset, usual))
    return Say("saved")


async def set_level(ctx: Context, table_id: int, level: str) -> Answer:
    if level not in LEVELS:
        raise Refusal("old-button")
    chat = await ctx.chat()
    table = await lobby.hosted_lobby(ctx, table_id)
    chat.levels[table.game.name] = table.settings.level = level
    return Say("saved")


async def set_series(ctx: Context, table_id: int, way: str) -> Answer:
    chat = await ctx.chat()
    table = await lobby.hosted_lobby(ctx, table_id)
    if not table.game.series or way not in table.game.series.ways:
        raise Refusal("old-button")
    chat.series[table.game.name] = table.settings.series = way
    return Say("saved")


async def show_short_rules(ctx: Context, table_id: int) -> Answer:
    if ctx.caller.is_chatless:  # The page has room for the full rules.
        await show_table_rules(ctx, table_id)
        return None
    return About("short-rules", scene_of(await ctx.table(table_id), None))


async def show_rules(ctx: Context, game: str | None = None) -> None:
    if game not in (None, *GAMES):
        raise Refusal("old-button")
    tables = [
        table for table in await which_table.candidates(ctx) if game in (None, table.game.name)
    ]
    if tables:
        table = tables[0] if game else (await which_table.find(ctx, "rules")).table
        return await show_table_rules(ctx, table.id)
    if game is None:
        return await ctx.reply(RulesMenu(), in_place=True)
    chat = await ctx.tx.peek_chat(ctx.caller.chat_id)
    options = chat.options.get(game, {}) if chat else {}
    return await ctx.reply(Rules(game, options), in_place=True)


async def show_table_rules(ctx: Context, table_id: int) -> None:
    table = await ctx.table(table_id)
    options = table.match.options if table.match else _fitted(table)
    has_thinkers = not table.game.only_move and any(seat.robot for seat in table.seats)
    notice = Rules(table.game.name, options, table.settings.level if has_thinkers else "")
    await ctx.reply(notice, in_place=True, about=table)


def _fitted(table: Table) -> dict[str, Value]:
    """Return the options that a deal would use now, or those chosen if there can be no deal."""
    try:
        return msgspec.structs.asdict(
            table.game.configure(table.settings.options, len(table.seats))
        )
    except ValueError:
        return table.settings.options


def _remember(chat: Chat, table: Table, changes: Values) -> None:
    """Save changed options at the table, and for the chat's next tables.

    Each gets only the change, because after an old Rematch the table's options are not the chat's.
    """

    def changed(options: Values) -> dict[str, Value]:
        known = table.game.house_rules
        values = {**options, **changes}
        return {
            name: values[name]
            for name in known
            if values.get(name, known[name].default) != known[name].default
        }

    if any(changes.keys() & length for length in table.game.lengths.values()):
        table.lobby.length_is_chosen = True
    table.settings.options = changed(table.settings.options)
    chat.options[table.game.name] = changed(chat.options.get(table.game.name, {}))
    lineup.fill_up(table)
