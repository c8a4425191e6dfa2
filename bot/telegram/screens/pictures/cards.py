"""The pictures of a table. Names are left to the caption."""

from textwrap import wrap

from msgspec.structs import replace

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
from bot.wording.centre import Bout, Pile, RunningTotal, Spread, Trick

CARD_WIDTH = 144
CARD_TOP = (HEIGHT - CARD_WIDTH * CARD_RATIO) / 2
MIDDLE = HEIGHT / 2
MARGIN = 24
DANGER = "#ff7a66"


def draw_pile(pile: Pile) -> bytes:
    canvas = Canvas()
    left = 130 if pile.called else 290
    canvas.card(left, CARD_TOP, CARD_WIDTH, None)
    canvas.card(left + 176, CARD_TOP, CARD_WIDTH, pile.top)
    if pile.called:
        canvas.rounded_rectangle(490, MIDDLE - 66, 350, 132, 66, GOLD)
        canvas.rounded_rectangle(496, MIDDLE - 60, 338, 120, 60, WHITE)
        canvas.suit(566, MIDDLE, pile.called, 80)
        canvas.text(716, MIDDLE, pile.called_name, 44, INK)
    if pile.owed:
        canvas.rounded_rectangle(left + 14, MIDDLE - 58, 116, 116, 58, GOLD)
        canvas.text(left + 72, MIDDLE, f"+{pile.owed}", 58, INK)
    return canvas.jpeg()


def draw_running_total(count: RunningTotal) -> bytes:
    canvas = Canvas()
    canvas.card(50, CARD_TOP, CARD_WIDTH, count.top)
    left = 490
    length = 360
    if count.total > count.limit:
        colour = DANGER
    elif count.total >= 80:
        colour = GOLD
    else:
        colour = WHITE
    canvas.text(342, MIDDLE, str(count.total), 140, colour)
    canvas.rounded_rectangle(left, MIDDLE - 40, length, 44, 22, SHADE)
    if count.total:
        filled = 44 + (length - 44) * min(1, count.total / count.limit)
        canvas.rounded_rectangle(left, MIDDLE - 40, filled, 44, 22, colour)
    canvas.text(left, MIDDLE + 40, "0", 40, WHITE, "lm")
    canvas.text(left + length, MIDDLE + 40, str(count.limit), 40, WHITE, "rm")
    return canvas.jpeg()


def draw_spread(spread: Spread) -> bytes:
    """Draw a trick's rows side by side, with a gap between them."""
    canvas = Canvas()
    cards = [(row, face) for row, faces in enumerate(spread.rows) for face in faces]
    places = [position + 0.9 * row for position, (row, _) in enumerate(cards)]
    margin = MARGIN + 90 if spread.more else MARGIN
    room = WIDTH - margin - MARGIN - CARD_WIDTH
    step = min(CARD_WIDTH * 1.12, room / max(1, places[-1]))
    left = margin + (room - step * places[-1]) / 2
    for place, (_, face) in zip(places, cards, strict=True):
        canvas.card(left + step * place, CARD_TOP, CARD_WIDTH, face)
    if spread.more:
        canvas.text(MARGIN, MIDDLE, f"+{spread.more}", 44, WHITE, "lm")
    return canvas.jpeg()


def draw_bout(bout: Bout) -> bytes:
    canvas = Canvas()
    width = 116
    offset = 22
    top = (HEIGHT - width * CARD_RATIO) / 2
    if bout.has_stock:
        canvas.card(MARGIN + 62, top, width, bout.trump)
        if bout.covered:
            canvas.card(MARGIN - 60, top, width, None)
    elif bout.trump.suit:
        canvas.rounded_rectangle(MARGIN + 20, MIDDLE - 55, 110, 110, 55, WHITE)
        canvas.suit(MARGIN + 75, MIDDLE, bout.trump.suit, 70)
    left = 236
    room = WIDTH - left - MARGIN - width - 2 * offset
    step = min(width + 3 * offset, room / max(1, len(bout.pairs) - 1))
    for position, (attack, defence) in enumerate(bout.pairs):
        canvas.card(left + step * position, top - offset, width, attack)
        if defence:
            canvas.card(left + step * position + 2 * offset, top + offset, width, defence)
    if bout.over:
        canvas.fade(left - offset)
    return canvas.jpeg()


def draw_trick(trick: Trick) -> bytes:
    canvas = Canvas()
    note = wrap(trick.note, 11)
    top = MIDDLE - 22 * (len(note) - 1) + (52 if trick.trumps else 0)
    for number, line in enumerate(note):
        canvas.text(140, top + 44 * number, line, 38, WHITE)
    if trick.trumps:
        canvas.rounded_rectangle(92, 18, 96, 96, 48, WHITE)
        canvas.suit(140, 66, trick.trumps, 62)
    laid = zip(trick.faces, trick.seats, strict=True)
    faces = trick.widow or [replace(face, wins=seat == trick.taker) for face, seat in laid]
    width, left = 132, 290
    top = (HEIGHT - width * CARD_RATIO) / 2
    step = min(width + 40, (WIDTH - left - MARGIN - width) / (trick.size - 1))
    for place in range(len(faces), trick.size):
        canvas.rounded_rectangle(left + step * place, top, width, width * CARD_RATIO, 10, SHADE)
    for place, face in enumerate(faces):
        canvas.card(left + step * place, top, width, face)
    return canvas.jpeg()
