"""Everyone's totals, round by round."""

from math import ceil

from PIL import Image, ImageDraw

from bot.telegram.screens.pictures.canvas import INK, WHITE, WIDTH, Canvas

# These are the colours of `CHART_MARKS`.
_COLOURS = ("#dd2e44", "#2a7de1", "#4ca638", "#f4900c", "#9b59c9", "#e8c21a", "#8d5a3b", "#31373d")
HEIGHT = 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, WIDTH - 50, 72, HEIGHT - 56
_DOT = 18


def draw(title: str, totals_by_round: tuple[tuple[int, ...], ...]) -> bytes:
    canvas = Canvas(WHITE, HEIGHT)
    canvas.text(WIDTH / 2, 32, title, 34, INK)
    rounds = len(totals_by_round)
    step = 25 * max(1, ceil(max(map(max, totals_by_round)) / 100))
    ceiling = step * max(1, ceil(max(map(max, totals_by_round)) / step))

    floor = min(0, *map(min, totals_by_round))

    def position(round_number: int, total: int) -> tuple[float, float]:
        x = _LEFT + (_RIGHT - _LEFT) * round_number / rounds
        return x, _BOTTOM - (_BOTTOM - _TOP) * (total - floor) / (ceiling - floor)

    for total in range(0, ceiling + 1, step):
        canvas.pen.line((position(0, total), position(rounds, total)), "#d9d7cd", 2)
        canvas.text(_LEFT - 18, position(0, total)[1], str(total), 32, INK, "rm")
    for number in range(rounds, 0, -ceil(rounds / 12)):
        canvas.text(position(number, 0)[0], _BOTTOM + 32, str(number), 32, INK)
    for seat, totals in enumerate(zip(*totals_by_round, strict=True)):
        colour = _COLOURS[seat % len(_COLOURS)]
        points = [position(number, total) for number, total in enumerate((0, *totals))]
        canvas.image.paste(colour, mask=_smooth_line(points))
        radius = _DOT / 2 if seat < len(_COLOURS) else 2
        for x, y in points[1:]:
            canvas.rounded_rectangle(x - _DOT / 2, y - _DOT / 2, _DOT, _DOT, radius, colour)
    return canvas.jpeg()


def _smooth_line(points: list[tuple[float, float]]) -> Image.Image:
    mask = Image.new("L", (2 * WIDTH, 2 * HEIGHT))
    ImageDraw.Draw(mask).line([(2 * x, 2 * y) for x, y in points], 255, 9)
    return mask.reduce(2)
