"""The table as the whole group sees it."""

from markupsafe import Markup

from bot.tables.model import Phase
from bot.tables.scene import Scene, TableInfo
from bot.telegram.screens import buttons, flips, parts, results
from bot.telegram.screens.screen import Button, Keyboard, Row, Screen, fits_caption
from bot.wording import play
from bot.wording.games import WORDS
from bot.wording.results import verdict
from bot.wording.texts import Names, Texts, lines, paragraphs

# The table must fit a phone, so the more players it lists the fewer moves it tells.
LINES_FOR_PLAYERS_AND_MOVES = 10
MOST_MOVES_TOLD = 3


def board(t: Texts, scene: Scene, username: str, open_table: Row) -> Screen:
    table, names = scene.table, t.names(scene.table.players)
    write, controls = (flips.text, flips.keyboard) if table.game.only_move else (_text, _controls)
    if scene.standings is None:
        text = write(t, scene, names)
        keyboard = _keyboard(t, table, controls(t, scene, username), open_table)
    elif table.is_private:
        text, keyboard = results.summary(t, scene.standings), (buttons.again(t, table.id),)
    else:
        text, keyboard = lines(t.html("match-over"), verdict(t, scene.standings)), ()
    with_picture = table.pictures and fits_caption(text)
    return Screen(
        text, keyboard, WORDS[table.game_name].middle(t, scene.view) if with_picture else None
    )


def closed(t: Texts, table: TableInfo) -> Screen:
    if table.offers_rematch:
        return Screen(parts.closed(t, table), (buttons.again(t, table.id),))
    return Screen(lines(parts.closed(t, table), parts.bookings(t, table)), (buttons.new_game(t),))


def _text(t: Texts, scene: Scene, names: Names) -> Markup:
    table, words = scene.table, WORDS[scene.table.game_name]
    notes = lines(
        play.misses(t, scene, scene.recent, names),
        words.news(t, scene.view, names),
        _cut_off(t, scene, names),
    )
    room = LINES_FOR_PLAYERS_AND_MOVES - len(names) - len(notes.splitlines())
    told = scene.recent[-max(1, min(MOST_MOVES_TOLD, room)) :]
    return paragraphs(
        lines(
            parts.heading(t, scene), parts.player_list(t, scene, names), parts.bookings(t, table)
        ),
        lines(play.story(t, told, names), notes),
        lines(parts.turn_line(t, scene, names), words.centre(t, scene.view, names)),
    )


def _cut_off(t: Texts, scene: Scene, names: Names) -> Markup:
    seats = list(zip(scene.table.seats, names, strict=True))
    blocked = ", ".join(name for seat, name in seats if seat.cut_off)
    held = ", ".join(name for seat, name in seats if seat.held_until)
    until = max(seat.held_until for seat, _ in seats)
    return lines(
        t.html("cannot-reach", names=blocked) if blocked else None,
        t.html("hands-held", names=held, when=parts.moment(t, until, scene.moved_on))
        if held
        else None,
    )


def _controls(t: Texts, scene: Scene, username: str) -> Keyboard:
    link = buttons.start_link(username, "hand")
    go = Button(buttons.label(t, "play"), url=link, style="primary")
    return ((buttons.named(t, "my-hand", "peek", scene.table.id), go),)


def _keyboard(t: Texts, table: TableInfo, controls: Keyboard, open_table: Row) -> Keyboard:
    def button(name: str, verb: str, style: str | None = None) -> Button:
        return buttons.named(t, name, verb, table.id, style=style)

    rules = button("rules", "gist")
    pause: Row = (button("break", "break"),)
    if table.is_private:
        return (*controls, (rules, button("stop", "stop?"), *open_table))
    if table.phase is Phase.PAUSED:
        controls, pause = ((button("resume", "resume", "success"), *buttons.new_game(t)),), ()
    elif table.on_break:
        controls, pause = ((button("resume", "unbreak", "success"),),), ()
    seating = (button("join-late", "join"), button("leave", "leave"))
    # A phone has no room for a fourth row.
    rows = ((*seating, *pause), (rules, *open_table)) if open_table else (seating, (rules, *pause))
    return (*controls, *rows, *parts.appeals(t, table))
