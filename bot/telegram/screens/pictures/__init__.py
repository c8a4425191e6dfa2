"""Pictures. Each is described by a small hashable value, and drawn only if it was never sent."""

from bot.telegram.screens.pictures import cards
from bot.telegram.screens.pictures.chart import Chart
from bot.wording.centre import Bout, Centre, Pile, RunningTotal, Spread, Trick

Picture = Centre | Chart


def draw(picture: Picture) -> bytes:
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
            return picture.draw()
