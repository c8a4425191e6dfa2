"""The pictures of a table. Names are left to the caption."""

from bot.telegram.screens.pictures.canvas import (
    CARD_RATIO,
    GOLD,
    HEIGHT,
    INK,
    SHADE,
    WHITE,
    WIDTH,
    Canvas,
)
from bot.wording.middle import Pile, RunningTotal, Spread

CARD_WIDTH = 300
CARD_TOP = (HEIGHT - CARD_WIDTH * CARD_RATIO) / 2
MARGIN = 36
DANGER = "#ff7a66"


def draw_pile(pile: Pile) -> bytes:
    canvas = Canvas()
    if pile.called:
        canvas.card(110, CARD_TOP, CARD_WIDTH, pile.top)
        canvas.slab(482, 102, 316, 316, 158, GOLD)
        canvas.slab(492, 112, 296, 296, 148, WHITE)
        canvas.suit(640, 228, pile.called, 160)
        canvas.text(640, 340, pile.called_name, 44, INK)
    else:
        canvas.card(110, CARD_TOP, CARD_WIDTH, None)
        canvas.card(490, CARD_TOP, CARD_WIDTH, pile.top)
    if pile.owed:
        canvas.slab(160, 160, 200, 200, 100, GOLD)
        canvas.text(260, 260, f"+{pile.owed}", 96, INK)
    return canvas.jpeg()


def draw_running_total(count: RunningTotal) -> bytes:
    canvas = Canvas()
    canvas.card(60, CARD_TOP, CARD_WIDTH, count.top)
    left, length = 420, 420
    colour = DANGER if count.total > count.limit else GOLD if count.total >= 80 else WHITE
    canvas.text(left + length / 2, 190, str(count.total), 230, colour)
    canvas.slab(left, 340, length, 52, 26, SHADE)
    if count.total:
        filled = 52 + (length - 52) * min(1, count.total / count.limit)
        canvas.slab(left, 340, filled, 52, 26, colour)
    canvas.text(left, 440, "0", 48, WHITE, "lm")
    canvas.text(left + length, 440, str(count.limit), 48, WHITE, "rm")
    return canvas.jpeg()


def draw_spread(spread: Spread) -> bytes:
    canvas = Canvas()
    room = WIDTH - 2 * MARGIN
    band = (HEIGHT - MARGIN) / len(spread.rows)
    for index, row in enumerate(spread.rows):
        # Cards may overlap until 58% of each is left, which keeps its corner in sight.
        width = min(CARD_WIDTH, (band - MARGIN) / CARD_RATIO, room / (0.42 + 0.58 * len(row)))
        step = min(width * 1.15, (room - width) / max(1, len(row) - 1))
        left = (WIDTH - width - step * (len(row) - 1)) / 2
        top = MARGIN / 2 + band * index + (band - width * CARD_RATIO) / 2
        for position, face in enumerate(row):
            canvas.card(left + step * position, top, width, face)
    if spread.more and len(spread.rows) == 1:  # two rows leave no room
        canvas.text(MARGIN, HEIGHT - MARGIN, f"+{spread.more}", 60, WHITE, "ls")
    return canvas.jpeg()
