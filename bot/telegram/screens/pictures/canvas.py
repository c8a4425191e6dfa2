"""Drawing cards, suits and words on the felt."""

import io
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.telegram.screens.pictures import artwork
from bot.telegram.screens.pictures.artwork import OVERSIZE
from bot.wording.centre import Face
from games.cards import Suit

# A picture is a strip, so that the whole table fits a phone.
WIDTH, HEIGHT = 900, 230
CARD_RATIO = 1.42

FELT = "#17603f"
SHADE = "#0f472e"
WHITE = "#fdfcf7"
INK = "#222a3a"
RED = "#d3282f"
GOLD = "#ffc933"
PURPLE = "#7a3fb0"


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
        self._artwork(x - size / 2, y - size / 2, f"suit-{suit}", size, _colour(suit))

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
            self._artwork(x + 5 * unit, y + 5 * unit, "back", 90 * unit, INK)
        elif face.suit is None:
            self._artwork(x + 14 * unit, y + 19 * unit, "suit-joker", 72 * unit, PURPLE)
            self.text(x + 50 * unit, y + 112 * unit, face.rank, 20 * unit, INK)
        else:
            colour = _colour(face.suit)
            if face.court:
                self._artwork(
                    x + 22 * unit, y + 47 * unit, f"court-{face.court}", 76 * unit, colour
                )
            else:
                self.suit(x + 62 * unit, y + 101 * unit, face.suit, 60 * unit)
            # The corner says it all, so a card can be read when others overlap it.
            self.text(x + 8 * unit, y + 39 * unit, face.rank, 42 * unit, colour, "ls")
            self.suit(x + 20 * unit, y + 57 * unit, face.suit, 24 * unit)

    def _artwork(self, x: float, y: float, name: str, width: float, colour: str) -> None:
        image = artwork.image(name, round(width), colour)
        self.image.paste(image, (round(x), round(y)), image)


def _colour(suit: Suit) -> str:
    return RED if suit in ("H", "D") else INK


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("font_roboto") / "files" / "Roboto-Bold.ttf"), size)


@lru_cache(maxsize=32)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * OVERSIZE, height * OVERSIZE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * OVERSIZE, 255)
    return mask.reduce(OVERSIZE)
