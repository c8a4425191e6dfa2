"""The lobby, and its two pages of options."""

from markupsafe import Markup

from bot.actions.house_rules import STANDARD
from bot.tables.scene import TableInfo
from bot.telegram.screens import buttons, parts
from bot.telegram.screens.screen import Button, Keyboard, Row, Screen, in_rows
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.lobby import terms
from bot.wording.names import as_html
from bot.wording.play import game_title
from bot.wording.texts import Texts, lines, listed, paragraphs
from games.agents import LEVELS
from games.options import Option, Value, spell

ROW_CHARACTERS = 26  # that fit across a narrow phone


def lobby(t: Texts, table: TableInfo, open_table: Row) -> Screen:
    game, seated = table.game, len(table.seats)
    names = t.names(table.players + table.arriving)
    arriving = [name + " 👑" * (n == table.arriving_host) for n, name in enumerate(names[seated:])]
    missing = game.min_seats - seated
    text = paragraphs(
        t.html("lobby-title", game=game_title(t, game.name)),
        lines(
            t.html("lobby-players", count=seated, most=table.capacity),
            _players(table, names[:seated]),
            t.html("lobby-arriving", names=listed(arriving)) if arriving else None,
        ),
        terms(t, table),
        t.html("lobby-needs-more", count=missing) if missing > 0 else t.html("lobby-ready"),
    )
    pages = {"main": _main_page, "options": _options_page, "more": _more_page}
    keyboard = pages[table.page](t, table) + parts.appeals(t, table)
    return Screen(text, (*keyboard, open_table) if open_table else keyboard)


def _players(table: TableInfo, names: tuple[str, ...]) -> Markup:
    marks = parts.seat_marks(table, range(len(names)))
    entries = [as_html(name) + mark for name, mark in zip(names, marks, strict=True)]
    if len(entries) > parts.MAX_PLAYERS_LISTED:
        return Markup(", ").join(entries)
    return lines(*(Markup("▫️ ") + entry for entry in entries))


def _chosen(table: TableInfo) -> dict[str, Value]:
    return {name: option.default for name, option in table.game.house_rules.items()} | table.options


def _joining(t: Texts, table: TableInfo) -> Row:
    leave = buttons.named(t, "leave", "leave", table.id)
    if table.is_private:
        return (leave,)
    return (buttons.named(t, "join", "join", table.id, style="success"), leave)


def _main_page(t: Texts, table: TableInfo) -> Keyboard:
    can_call = not table.is_private and not table.called_players
    return (
        # With no length to choose, the way to play is the first thing to settle.
        *(() if table.game.offered_lengths else _presets(t, table)),
        _joining(t, table),
        (
            buttons.named(t, "add-computer", "bot+", table.id),
            *([buttons.named(t, "call", "call", table.id)] * can_call),
        ),
        (
            buttons.named(t, "options", "page", table.id, "options"),
            buttons.named(t, "rules", "gist", table.id),
        ),
        (buttons.named(t, "start", "start", table.id, style="primary"),),
    )


def _options_page(t: Texts, table: TableInfo) -> Keyboard:
    game, chosen = table.game, _chosen(table)
    lengths = (
        buttons.choice(
            t.plain(f"length-{name}"), values.items() <= chosen.items(), "length", table.id, name
        )
        for name, values in game.offered_lengths.items()
    )
    pack = game.house_rules.get("deck")
    levels = tuple(
        buttons.choice(
            "🤖 " + t.plain(f"level-{level}"), level == table.level, "level", table.id, level
        )
        for level in LEVELS
    )
    return (
        *in_rows(lengths, 3),
        *_presets(t, table),
        *(_option_rows(t, table, pack) if pack else ()),
        *(() if game.only_move else (levels,)),
        (
            buttons.named(t, "add-computer", "bot+", table.id),
            buttons.named(t, "remove-computer", "bot-", table.id),
        ),
        (buttons.named(t, "more-options", "page", table.id, "more"),),
        *_way_out(t, table, "main"),
    )


def _presets(t: Texts, table: TableInfo) -> Keyboard:
    game, chosen = table.game, _chosen(table)
    usual = {name: game.house_rules[name].default for name in game.rule_options}
    presets = dict(game.presets)
    if presets and not any(values.items() <= usual.items() for values in presets.values()):
        presets = {STANDARD: usual, **presets}
    return in_rows(
        (
            buttons.choice(
                t.plain(f"preset-{name}"),
                values.items() <= chosen.items(),
                "preset",
                table.id,
                name,
            )
            for name, values in presets.items()
        ),
        2,
    )


def _more_page(t: Texts, table: TableInfo) -> Keyboard:
    game = table.game
    lengths = game.offered_lengths.values()
    idle = WORDS[game.name].idle_options(_chosen(table))
    rows = (
        row
        for name, option in game.house_rules.items()
        # Not what the page before can already set in every way.
        if option.in_lobby
        and name not in ("deck", *idle)
        and set(option.choices) - {each.get(name) for each in lengths}
        for row in _option_rows(t, table, option)
    )
    return (*rows, *_way_out(t, table, "options"))


def _way_out(t: Texts, table: TableInfo, page: str) -> Keyboard:
    """The players' buttons stay in reach while the host is busy with the options."""
    return (
        (*_joining(t, table), buttons.named(t, "rules", "gist", table.id)),
        (
            buttons.named(t, "back", "page", table.id, page),
            buttons.named(t, "start", "start", table.id, style="primary"),
        ),
    )


def _option_rows(t: Texts, table: TableInfo, option: Option) -> Keyboard:
    current, arguments = _chosen(table)[option.name], rules.arguments(table.game, table.options)

    def button(value: Value) -> Button:
        # The value to set, not "the next one", so that a double tap does no harm.
        action = ("option", table.id, option.name, spell(value))
        if isinstance(current, bool):
            return buttons.switch(t.plain(f"choice-{option.name}", **arguments), current, *action)
        return buttons.choice(
            t.plain(f"choice-{option.name}", value=value), value == current, *action
        )

    if isinstance(current, bool):
        return ((button(not current),),)
    choices = [button(value) for value in option.choices]
    widest = max(len(choice.text.removeprefix("● ")) for choice in choices)
    return in_rows(choices, max(2, ROW_CHARACTERS // widest))
