"""The table as the whole group sees it."""

from markupsafe import Markup

from bot.tables.model import Phase
from bot.tables.scene import Scene, TableInfo
from bot.telegram.screens import buttons, flips, parts
from bot.telegram.screens.screen import Button, Keyboard, Screen, fits_caption
from bot.wording.games import WORDS
from bot.wording.texts import Names, Texts, lines, paragraphs


def board(t: Texts, scene: Scene, username: str) -> Screen:
    table, names = scene.table, t.names(scene.table.players)
    text, controls = (flips.text, flips.keyboard) if table.game.only_move else (_text, _controls)
    keyboard = _keyboard(t, table, controls(t, scene, username)) if table.is_open else ()
    if table.pictures:
        # A crowded table gives up some of its history before it gives up its picture.
        for events in (parts.EVENTS_LISTED, 1):
            if fits_caption(caption := text(t, scene, names, events)):
                return Screen(caption, keyboard, WORDS[table.game_name].middle(t, scene.view))
    return Screen(text(t, scene, names, parts.EVENTS_LISTED), keyboard)


def closed(t: Texts, table: TableInfo) -> Screen:
    return Screen(lines(parts.closed(t, table), parts.bookings(t, table)), (buttons.new_game(t),))


def _text(t: Texts, scene: Scene, names: Names, events: int) -> Markup:
    table = scene.table
    if table.is_open:
        status = lines(parts.turn_line(t, scene, names), _cut_off(t, table, names))
    else:
        status = t.html("match-over")
    return paragraphs(
        parts.heading(t, scene),
        lines(parts.player_list(t, scene, names), parts.bookings(t, table)),
        parts.recent_moves(t, scene, names, events),
        lines(WORDS[table.game_name].centre(t, scene.view, names), status),
        parts.commitment_line(t, scene.commitment),
    )


def _cut_off(t: Texts, table: TableInfo, names: Names) -> Markup:
    seats = list(zip(table.seats, names, strict=True))
    blocked = ", ".join(name for seat, name in seats if seat.cut_off)
    held = ", ".join(name for seat, name in seats if seat.held_until)
    until = parts.countdown(t, max(seat.held_until for seat in table.seats))
    return lines(
        t.html("cannot-reach", names=blocked) if blocked else None,
        t.html("hands-held", names=held, when=until) if held else None,
    )


def _controls(t: Texts, scene: Scene, username: str) -> Keyboard:
    play = Button(
        buttons.label(t, "play"), url=buttons.start_link(username, "hand"), style="primary"
    )
    return ((buttons.named(t, "my-hand", "peek", scene.table.id), play),)


def _keyboard(t: Texts, table: TableInfo, controls: Keyboard) -> Keyboard:
    if table.phase is Phase.PAUSED:
        resume = buttons.named(t, "resume", "resume", table.id, style="success")
        controls = ((resume, *buttons.new_game(t)),)
    join = () if table.is_private else (buttons.named(t, "join", "join", table.id),)
    rules = buttons.named(t, "rules", "gist", table.id)
    return (*controls, (*join, rules), *parts.appeals(t, table))
