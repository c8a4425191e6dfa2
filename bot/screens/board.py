"""The table as the whole group sees it."""

from markupsafe import Markup

from bot.screens import buttons, parts
from bot.screens.games import LOOKS
from bot.screens.games.look import Names
from bot.screens.screen import Button, Keyboard, Screen, fits_caption, lines, paragraphs
from bot.screens.texts import Texts
from bot.tables.model import Pace, Phase, TableFace
from bot.tables.scene import Scene


def board(t: Texts, scene: Scene, username: str) -> Screen:
    table, look = scene.table, LOOKS[scene.table.game_name]
    names = parts.names_at(t, table)
    keyboard = _keyboard(t, table, username) + parts.appeals(t, table) if table.is_open else ()
    if table.pictures:
        # A crowded table gives up some of its history before it gives up its picture.
        for events in (parts.EVENTS_LISTED, 1):
            if fits_caption(caption := _text(t, scene, names, events)):
                return Screen(caption, keyboard, look.picture(t, scene.view))
    return Screen(_text(t, scene, names, parts.EVENTS_LISTED), keyboard)


def closed(t: Texts, table: TableFace) -> Screen:
    return Screen(parts.closed(t, table), (buttons.new_game(t),))


def _text(t: Texts, scene: Scene, names: Names, events: int) -> Markup:
    table = scene.table
    centre = LOOKS[table.game_name].centre(t, scene.view, names)
    recent = parts.recent_moves(t, scene, names, events)
    if not table.is_open:
        status = t.html("match-over")
    elif table.game.has_hands:
        status = lines(parts.turn_line(t, scene, names), _cut_off(t, table, names))
    else:
        status = lines(_ahead(t, scene, names), t.html(f"pace-{table.pace}"))
    middle = (
        (recent, lines(centre, status)) if table.game.has_hands else (lines(centre, recent), status)
    )
    return paragraphs(
        parts.heading(t, scene),
        parts.player_list(t, scene, names),
        *middle,
        parts.commitment_line(t, scene.commitment),
    )


def _cut_off(t: Texts, table: TableFace, names: Names) -> Markup | None:
    seats = zip(table.seats, names, strict=True)
    blocked = [name for seat, name in seats if seat.owner and not seat.owner.reachable]
    return t.html("cannot-reach", names=", ".join(blocked)) if blocked else None


def _ahead(t: Texts, scene: Scene, names: Names) -> Markup | None:
    merits = [LOOKS[scene.table.game_name].merit(scene.view, seat) for seat in range(len(names))]
    if merits.count(max(merits)) == 1:
        return t.html("ahead", name=names[merits.index(max(merits))])
    return t.html("level") if scene.number else None


def _keyboard(t: Texts, table: TableFace, username: str) -> Keyboard:
    def button(name: str, verb: str, style: str | None = None) -> Button:
        return buttons.named(t, name, verb, table.id, style=style)

    join = () if table.is_private else (button("join", "join"),)
    extras = (*join, button("rules", "gist"))
    if table.phase is Phase.PAUSED:
        return ((button("resume", "resume", "success"), *buttons.new_game(t)), extras)
    if table.game.has_hands:
        link = buttons.start_link(username, "hand")
        play = Button(buttons.label(t, "play"), url=link, style="primary")
        return ((button("my-hand", "peek"), play), extras)
    auto = button("auto", "auto") if table.pace is Pace.BY_HAND else button("pause", "pause")
    return ((button("flip", "flip", "success"),), (auto, button("finish", "finish")), extras)
