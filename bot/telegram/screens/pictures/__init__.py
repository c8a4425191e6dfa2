"""Pictures. Each is described by a small hashable value, and drawn only if it was never sent."""

from bot.telegram.screens.pictures import middle
from bot.telegram.screens.pictures.chart import Chart
from bot.wording.middle import Bout, Middle, Pile, RunningTotal, Spread

Picture = Middle | Chart


def draw(picture: Picture) -> bytes:
    match picture:
        case Pile():
            return middle.draw_pile(picture)
        case RunningTotal():
            return middle.draw_running_total(picture)
        case Spread():
            return middle.draw_spread(picture)
        case Bout():
            return middle.draw_bout(picture)
        case Chart():
            return picture.draw()
