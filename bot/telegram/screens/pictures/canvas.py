"""Drawing cards and suits. Shapes are drawn large and then shrunk, for smooth edges."""

import io
from functools import lru_cache
from importlib.resources import files
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFont

from bot.telegram.screens.pictures import courts
from bot.wording.centre import Face
from games.cards import Suit

# A picture is a strip, so that the whole table fits a phone.
WIDTH, HEIGHT = 900, 230
CARD_RATIO = 1.4

FELT = "#17603f"
SHADE = "#0f472e"
WHITE = "#fdfcf7"
INK = "#1d1d24"
RED = "#cf1f2e"
GOLD = "#ffc933"
BLUE = "#27459b"

_OVERSIZE = 3


class Canvas:
    def __init__(self, background: str = FELT, height: int = HEIGHT) -> None:
        self.image = Image.new("RGB", (WIDTH, height), background)
        self.pen = ImageDraw.Draw(self.image)

    def jpeg(self) -> bytes:
        file = io.BytesIO()
        self.image.save(file, "JPEG", quality=88)
        return file.getvalue()

    def text(
        self, x: float, y: float, text: str, size: float, colour: str, anchor: str = "mm"
    ) -> None:
        self.pen.text((x, y), text, colour, _font(round(size)), anchor)

    def rounded_rectangle(
        self, x: float, y: float, width: float, height: float, radius: float, colour: str
    ) -> None:
        """Draw a rounded rectangle, placed by its top left corner."""
        mask = _rounded(round(width), round(height), round(radius))
        self.image.paste(colour, (round(x), round(y)), mask)

    def fade(self, x: int) -> None:
        """Fade everything to the right of `x` into the felt."""
        mask = Image.new("L", (WIDTH - x, self.image.height), 110)
        self.image.paste(FELT, (x, 0), mask)

    def suit(self, x: float, y: float, suit: Suit, size: float) -> None:
        """Draw a suit's sign, placed by its centre."""
        corner = (round(x - size / 2), round(y - size / 2))
        self.image.paste(_colour(suit), corner, _suit_mask(suit, round(size)))

    def card(self, x: float, y: float, width: float, face: Face | None) -> None:
        """Draw a card, placed by its top left corner. With no face it lies face down."""
        height = width * CARD_RATIO
        unit = width / 100
        rim = 5 * unit if face and face.wins else max(2, unit)
        colour = GOLD if face and face.wins else SHADE
        self.rounded_rectangle(
            x - rim, y - rim, width + 2 * rim, height + 2 * rim, 8 * unit + rim, colour
        )
        self.rounded_rectangle(x, y, width, height, 8 * unit, WHITE)
        if face is None:
            self._back(x, y, unit)
        elif face.suit is None:
            self._star(x + 50 * unit, y + 55 * unit, 36 * unit)
            self.text(x + 50 * unit, y + 112 * unit, face.rank, 20 * unit, INK)
        else:
            # The corner says it all, so a card can be read when others overlap it.
            self.text(x + 8 * unit, y + 39 * unit, face.rank, 42 * unit, _colour(face.suit), "ls")
            self.suit(x + 20 * unit, y + 57 * unit, face.suit, 24 * unit)
            if face.court:
                figure = courts.figure(
                    face.court, RED if face.suit in ("H", "D") else BLUE, round(68 * unit)
                )
                self.image.paste(
                    figure, (round(x + 29 * unit), round(y + 136 * unit) - figure.height), figure
                )
            else:
                self.suit(x + 62 * unit, y + 99 * unit, face.suit, 60 * unit)

    def _back(self, x: float, y: float, unit: float) -> None:
        self.rounded_rectangle(x + 6 * unit, y + 6 * unit, 88 * unit, 128 * unit, 5 * unit, BLUE)
        diamond = _suit_mask("D", round(16 * unit))
        for row in range(6):
            for column in range(4):
                corner = (x + (12 + 20 * column) * unit, y + (12 + 20 * row) * unit)
                self.image.paste("#6f89d4", (round(corner[0]), round(corner[1])), diamond)

    def _star(self, x: float, y: float, radius: float) -> None:
        reach = [radius * (0.42 if point % 2 else 1) for point in range(10)]
        corners = [(x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in enumerate(reach)]
        self.pen.polygon(corners, BLUE)


def _colour(suit: Suit) -> str:
    return RED if suit in ("H", "D") else INK


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("font_roboto") / "files" / "Roboto-Bold.ttf"), size)


@lru_cache(maxsize=32)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _OVERSIZE, height * _OVERSIZE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _OVERSIZE, 255)
    return mask.reduce(_OVERSIZE)


@lru_cache(maxsize=64)
def _suit_mask(suit: Suit, size: int) -> Image.Image:
    scale = size * _OVERSIZE
    mask = Image.new("L", (scale, scale))
    for outline in _outlines(suit):
        ImageDraw.Draw(mask).polygon([(x * scale, y * scale) for x, y in outline], 255)
    return mask.reduce(_OVERSIZE)


def _outlines(suit: Suit) -> list[list[tuple[float, float]]]:
    """Return the filled shapes that make up a suit's sign, within the unit square."""

    def disc(x: float, y: float, radius: float) -> list[tuple[float, float]]:
        return [(x + radius * cos(n * pi / 36), y + radius * sin(n * pi / 36)) for n in range(72)]

    if suit == "D":
        return [[(0.5, 0), (0.9, 0.5), (0.5, 1), (0.1, 0.5)]]
    wedge = [(0.075, 0.465), (0.5, 0.3), (0.925, 0.465), (0.5, 0.97)]
    heart = [disc(0.27, 0.3, 0.255), disc(0.73, 0.3, 0.255), wedge]
    stem = [(0.46, 0.5), (0.54, 0.5), (0.55, 0.8), (0.68, 1), (0.32, 1), (0.45, 0.8)]
    if suit == "H":
        return heart
    if suit == "S":
        return [[(0.04 + 0.92 * x, 0.85 - 0.87 * y) for x, y in shape] for shape in heart] + [stem]
    leaves = [disc(0.5, 0.24, 0.225), disc(0.25, 0.57, 0.225), disc(0.75, 0.57, 0.225)]
    return [*leaves, disc(0.5, 0.5, 0.13), stem]
