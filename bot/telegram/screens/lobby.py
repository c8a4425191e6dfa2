"""The lobby, and its two pages of options."""

from math import ceil

from markupsafe import Markup

from bot.actions.house_rules import STANDARD
from bot.tables.scene import TableInfo
from bot.telegram.screens import buttons, parts
from bot.telegram.screens.screen import Button, Keyboard, Row, Screen, in_rows
from bot.wording import rules
from bot.wording.names import as_html
from bot.wording.play import game_title
from bot.wording.texts import Texts, lines, paragraphs
from games.agents import LEVELS
from games.core import CannotDeal
from games.options import Option, Value, spell

SECONDS_A_MOVE = 6
SECONDS_A_FLIP = 2
AUTO_MINUTES = 3
ROW_CHARACTERS = 26  # that fit across a narrow phone


def lobby(t: Texts, table: TableInfo) -> Screen:
    game, seated = table.game, len(table.seats)
    names = t.names(table.players + table.arriving)
    arriving = Markup(", ").join(map(as_html, names[seated : seated + parts.MAX_PLAYERS_LISTED]))
    missing = game.min_seats - seated
    text = paragraphs(
        t.html("lobby-title", game=game_title(t, game.name)),
        lines(
            t.html("lobby-players", count=seated, most=table.capacity),
            _players(table, names[:seated]),
            t.html("lobby-arriving", names=arriving) if arriving else None,
        ),
        _terms(t, table),
        t.html("lobby-needs-more", count=missing) if missing > 0 else t.html("lobby-ready"),
    )
    pages = {"main": _main_page, "options": _options_page, "more": _more_page}
    return Screen(text, pages[table.page](t, table) + parts.appeals(t, table))


def _players(table: TableInfo, names: tuple[str, ...]) -> Markup:
    marks = parts.seat_marks(table, range(len(names)))
    entries = [as_html(name) + mark for name, mark in zip(names, marks, strict=True)]
    if len(entries) > parts.MAX_PLAYERS_LISTED:
        return Markup(", ").join(entries)
    return lines(*(Markup("▫️ ") + entry for entry in entries))


def _terms(t: Texts, table: TableInfo) -> Markup:
    game = table.game
    seats = max(game.min_seats, len(table.seats) + len(table.arriving))
    try:
        options = game.configure(table.options, min(seats, table.capacity))
    except CannotDeal as refusal:
        obstacle = t.html(f"cannot-deal-{refusal.reason}", count=game.min_seats)
        return lines(rules.house_rules(t, game, table.options), Markup("⚠️ ") + obstacle)
    values = {name: getattr(options, name) for name in game.house_rules}
    moves = game.typical_moves(seats, options)
    if not game.only_move:
        minutes = ceil(moves * SECONDS_A_MOVE / 60)
    else:
        minutes = min(AUTO_MINUTES, ceil(moves * SECONDS_A_FLIP / 60))
    computers = not game.only_move and any(player.robot for player in table.players)
    return lines(
        rules.house_rules(t, game, values),
        t.html("lobby-larger-pack") if values != _chosen(table) else None,
        t.html("lobby-level", level=t.plain(f"level-{table.level}")) if computers else None,
        t.html("lobby-length", minutes=minutes if minutes < 10 else 5 * round(minutes / 5)),
    )


def _chosen(table: TableInfo) -> dict[str, Value]:
    return {name: option.default for name, option in table.game.house_rules.items()} | table.options


def _joining(t: Texts, table: TableInfo) -> Row:
    leave = buttons.named(t, "leave", "leave", table.id)
    if table.is_private:
        return (leave,)
    return (buttons.named(t, "join", "join", table.id, style="success"), leave)


def _main_page(t: Texts, table: TableInfo) -> Keyboard:
    return (
        _joining(t, table),
        (buttons.named(t, "add-computer", "bot+", table.id),),
        (
            buttons.named(t, "options", "page", table.id, "options"),
            buttons.named(t, "rules", "gist", table.id),
        ),
        (buttons.named(t, "start", "start", table.id, style="primary"),),
    )


def _options_page(t: Texts, table: TableInfo) -> Keyboard:
    game, chosen = table.game, _chosen(table)
    lengths = tuple(
        buttons.choice(
            t.plain(f"length-{name}"), values.items() <= chosen.items(), "length", table.id, name
        )
        for name, values in game.lengths.items()
    )
    in_force = {name: values.items() <= chosen.items() for name, values in game.presets.items()}
    in_force = {STANDARD: table.options.keys() <= game.size_options, **in_force}
    presets = tuple(
        buttons.choice(t.plain(f"preset-{name}"), on, "preset", table.id, name)
        for name, on in in_force.items()
    )
    pack = game.house_rules.get("deck")
    levels = tuple(
        buttons.choice(
            "🤖 " + t.plain(f"level-{level}"), level == table.level, "level", table.id, level
        )
        for level in LEVELS
    )
    return (
        lengths,
        presets,
        *(_option_rows(t, table, pack) if pack else ()),
        *(() if game.only_move else (levels,)),
        (
            buttons.named(t, "add-computer", "bot+", table.id),
            buttons.named(t, "remove-computer", "bot-", table.id),
        ),
        (buttons.named(t, "more-options", "page", table.id, "more"),),
        _way_out(t, table, "main"),
    )


def _more_page(t: Texts, table: TableInfo) -> Keyboard:
    options = table.game.house_rules.values()
    offered = (option for option in options if option.in_lobby and option.name != "deck")
    rows = (row for option in offered for row in _option_rows(t, table, option))
    return (*rows, _way_out(t, table, "options"))


def _way_out(t: Texts, table: TableInfo, page: str) -> Row:
    """Join stays in reach while the host is busy with the options."""
    return (
        buttons.named(t, "back", "page", table.id, page),
        *_joining(t, table)[:-1],
        buttons.named(t, "start", "start", table.id),
    )


def _option_rows(t: Texts, table: TableInfo, option: Option) -> Keyboard:
    current = _chosen(table)[option.name]

    def button(value: Value) -> Button:
        # The value to set, not "the next one", so that a double tap does no harm.
        action = ("option", table.id, option.name, spell(value))
        if isinstance(current, bool):
            return buttons.switch(t.plain(f"choice-{option.name}"), current, *action)
        return buttons.choice(
            t.plain(f"choice-{option.name}", value=value), value == current, *action
        )

    if isinstance(current, bool):
        return ((button(not current),),)
    choices = [button(value) for value in option.choices]
    widest = max(len(choice.text.removeprefix("● ")) for choice in choices)
    return in_rows(choices, max(2, ROW_CHARACTERS // widest))
