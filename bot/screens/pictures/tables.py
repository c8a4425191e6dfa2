"""The pictures of a table. Names are left to the caption."""

from dataclasses import dataclass

from bot.screens.pictures.canvas import (
    CARD_RATIO,
    GOLD,
    HEIGHT,
    INK,
    SHADE,
    WHITE,
    WIDTH,
    Canvas,
    Face,
)
from games.cards import Suit

CARD_WIDTH = 300
CARD_TOP = (HEIGHT - CARD_WIDTH * CARD_RATIO) / 2
MARGIN = 36
DANGER = "#ff7a66"


@dataclass(frozen=True)
class Pile:
    """The top card, beside either the stock or the called suit."""

    top: Face
    called: Suit | None
    called_name: str
    owed: int

    def draw(self) -> bytes:
        canvas = Canvas()
        if self.called:
            canvas.card(110, CARD_TOP, CARD_WIDTH, self.top)
            canvas.slab(482, 102, 316, 316, 158, GOLD)
            canvas.slab(492, 112, 296, 296, 148, WHITE)
            canvas.suit(640, 228, self.called, 160)
            canvas.text(640, 340, self.called_name, 44, INK)
        else:
            canvas.card(110, CARD_TOP, CARD_WIDTH, None)
            canvas.card(490, CARD_TOP, CARD_WIDTH, self.top)
        if self.owed:
            canvas.slab(160, 160, 200, 200, 100, GOLD)
            canvas.text(260, 260, f"+{self.owed}", 96, INK)
        return canvas.jpeg()


@dataclass(frozen=True)
class RunningTotal:
    top: Face | None
    total: int
    limit: int

    def draw(self) -> bytes:
        canvas = Canvas()
        canvas.card(60, CARD_TOP, CARD_WIDTH, self.top)
        left, length = 420, 420
        colour = DANGER if self.total > self.limit else GOLD if self.total >= 80 else WHITE
        canvas.text(left + length / 2, 190, str(self.total), 230, colour)
        canvas.slab(left, 340, length, 52, 26, SHADE)
        if self.total:
            filled = 52 + (length - 52) * min(1, self.total / self.limit)
            canvas.slab(left, 340, filled, 52, 26, colour)
        canvas.text(left, 440, "0", 48, WHITE, "lm")
        canvas.text(left + length, 440, str(self.limit), 48, WHITE, "rm")
        return canvas.jpeg()


@dataclass(frozen=True)
class Spread:
    """The cards of a trick in one or two rows, with a count of those there was no room for."""

    rows: tuple[tuple[Face | None, ...], ...] = ((None, None),)
    more: int = 0

    def draw(self) -> bytes:
        canvas = Canvas()
        room = WIDTH - 2 * MARGIN
        band = (HEIGHT - MARGIN) / len(self.rows)
        for index, row in enumerate(self.rows):
            # Cards may overlap until 58% of each is left, which keeps its corner in sight.
            width = min(CARD_WIDTH, (band - MARGIN) / CARD_RATIO, room / (0.42 + 0.58 * len(row)))
            step = min(width * 1.15, (room - width) / max(1, len(row) - 1))
            left = (WIDTH - width - step * (len(row) - 1)) / 2
            top = MARGIN / 2 + band * index + (band - width * CARD_RATIO) / 2
            for position, face in enumerate(row):
                canvas.card(left + step * position, top, width, face)
        if self.more and len(self.rows) == 1:  # two rows leave no room
            canvas.text(MARGIN, HEIGHT - MARGIN, f"+{self.more}", 60, WHITE, "ls")
        return canvas.jpeg()
