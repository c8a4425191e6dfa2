"""The table of a game without choices, which is played in the group."""

from markupsafe import Markup

from bot.tables.model import Pace
from bot.tables.scene import Scene
from bot.telegram.screens import buttons, parts
from bot.telegram.screens.screen import Keyboard
from bot.wording.games import WORDS
from bot.wording.play import event_line, game_title
from bot.wording.texts import Names, Texts, lines, paragraphs


def text(t: Texts, scene: Scene, names: Names, events: int) -> Markup:
    table = scene.table
    # A trick's first event says who took it.
    told = (event_line(t, event, names) for event in scene.recent[:events])
    status = lines(_ahead(t, scene, names), t.html(f"pace-{table.pace}"))
    return paragraphs(
        t.html("heading-trick", game=game_title(t, table.game_name), trick=scene.stamp),
        lines(parts.player_list(t, scene, names), parts.bookings(t, table)),
        lines(WORDS[table.game_name].centre(t, scene.view, names), *told),
        status if table.is_open else t.html("match-over"),
        parts.commitment_line(t, scene.commitment),
    )


def keyboard(t: Texts, scene: Scene, username: str) -> Keyboard:
    table = scene.table
    auto = "auto" if table.pace is Pace.BY_HAND else "pause"
    return (
        (buttons.named(t, "flip", "flip", table.id, style="success"),),
        (buttons.named(t, auto, auto, table.id), buttons.named(t, "finish", "finish", table.id)),
    )


def _ahead(t: Texts, scene: Scene, names: Names) -> Markup | None:
    merits = [WORDS[scene.table.game_name].merit(scene.view, seat) for seat in range(len(names))]
    if merits.count(max(merits)) == 1:
        return t.html("ahead", name=names[merits.index(max(merits))])
    return t.html("level") if scene.stamp else None
