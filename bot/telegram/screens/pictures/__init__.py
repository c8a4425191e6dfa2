"""Pictures. Each is described by a small hashable value, and drawn only if it was never sent.

The modules that draw are imported late, so that the bot can play in text if Pillow will not load.
"""

from dataclasses import dataclass
from functools import cache

from bot.wording.centre import Bout, Centre, Pile, RunningTotal, Spread, Trick

# The caption is the legend: it puts a seat's emoji before its name. Past eight, dots turn square.
CHART_MARKS = "🔴🔵🟢🟠🟣🟡🟤⚫🟥🟦🟩🟧"


@dataclass(frozen=True)
class Chart:
    title: str
    totals_by_round: tuple[tuple[int, ...], ...]


Picture = Centre | Chart


@cache
def why_unavailable() -> str:
    """Return why nothing can be drawn on this machine, or "" if pictures work."""
    try:
        from bot.telegram.screens.pictures.canvas import INK, Canvas

        # Pillow loads its font library only for the first word.
        Canvas().text(0, 0, "A", 10, INK)
    except ImportError as error:
        return str(error)
    return ""


def draw(picture: Picture) -> bytes:
    from bot.telegram.screens.pictures import cards, chart

    match picture:
        case Pile():
            return cards.draw_pile(picture)
        case RunningTotal():
            return cards.draw_running_total(picture)
        case Spread():
            return cards.draw_spread(picture)
        case Bout():
            return cards.draw_bout(picture)
        case Trick():
            return cards.draw_trick(picture)
        case Chart():
            return chart.draw(picture.title, picture.totals_by_round)
