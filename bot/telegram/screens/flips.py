"""The table of a game without choices, which is played in the group."""

from markupsafe import Markup

from bot.tables.model import Pace, Phase
from bot.tables.scene import Scene
from bot.telegram.screens import buttons, parts
from bot.telegram.screens.screen import Keyboard
from bot.wording.games import WORDS
from bot.wording.play import event_line, game_title
from bot.wording.texts import Names, Texts, lines, listed, paragraphs

# A limit of tricks that a match is likely to reach is worth counting up to.
MAX_LIMIT_SHOWN = 1000


def text(t: Texts, scene: Scene, names: Names) -> Markup:
    table, view, words = scene.table, scene.view, WORDS[scene.table.game_name]
    then, events = t.names(scene.players_then), [told.event for told in scene.recent]
    limit = int(table.options.get("max_tricks", 0))
    counting = scene.stamp and scene.stamp <= limit <= MAX_LIMIT_SHOWN
    title = game_title(t, table.game_name)
    gone = [then[event.seat] for event in events[1:]]  # a trick's first event says who took it
    in_play = table.phase is Phase.PLAYING and not table.on_break
    return paragraphs(
        lines(
            t.html("heading-trick", game=title, trick=scene.stamp, limit=limit)
            if counting
            else t.html("title", game=title),
            parts.player_list(t, scene, names),
            parts.bookings(t, table),
        ),
        lines(
            words.centre(t, view, then),
            words.trick(t, view, events, then),
            event_line(t, events[0], then) if events else None,
            t.html("dropped-out", names=listed(gone, 4), count=len(gone)) if gone else None,
        ),
        lines(_ahead(t, scene, names), t.html(f"pace-{table.pace}"))
        if in_play
        else parts.turn_line(t, scene, names),
    )


def keyboard(t: Texts, scene: Scene, username: str) -> Keyboard:
    table = scene.table
    auto = "auto" if table.pace is Pace.BY_HAND else "pause"
    return (
        (buttons.named(t, "flip", "flip", table.id, style="success"),),
        (buttons.named(t, auto, auto, table.id), buttons.named(t, "finish", "finish", table.id)),
    )


def _ahead(t: Texts, scene: Scene, names: Names) -> Markup | None:
    first, *level = WORDS[scene.table.game_name].leaders(scene.view)
    if not scene.stamp:
        return None
    return t.html("level") if level else t.html("ahead", name=names[first])
