"""The jack, queen and king, as half-length figures on a grid 100 wide and 140 high."""

from functools import lru_cache

from PIL import Image, ImageDraw

SKIN = "#f6cfa8"
LINE = "#3a2a22"
GOLD = "#f0b429"
HAIR = {"J": "#8a4b21", "Q": "#d9822b", "K": "#cfd2d8"}

_OVERSIZE = 4


@lru_cache(maxsize=64)
def figure(court: str, robe: str, width: int) -> Image.Image:
    scale = width * _OVERSIZE / 100
    image = Image.new("RGBA", (width * _OVERSIZE, round(width * 1.4) * _OVERSIZE))
    pen = ImageDraw.Draw(image)
    stroke = round(1.6 * scale)

    def oval(fill: str, *box: float, edged: bool = True) -> None:
        pen.ellipse([n * scale for n in box], fill, LINE if edged else None, stroke)

    def shape(fill: str, *corners: float) -> None:
        pen.polygon([n * scale for n in corners], fill, LINE, stroke)

    oval(HAIR[court], 18, 34, 82, 112 if court == "Q" else 86)
    shape(robe, 2, 139, 8, 108, 34, 94, 66, 94, 92, 108, 98, 139)
    shape(SKIN if court == "Q" else "#fdfcf7", 34, 94, 50, 120, 66, 94)
    shape(GOLD, 45, 139, 45, 116, 50, 122, 55, 116, 55, 139)
    oval(SKIN, 28, 38, 72, 94)
    if court == "K":
        shape(HAIR["K"], 28, 68, 40, 76, 50, 72, 60, 76, 72, 68, 68, 94, 50, 112, 32, 94)
        shape(GOLD, 24, 46, 18, 10, 36, 28, 50, 3, 64, 28, 82, 10, 76, 46)
        oval(robe, 45, 30, 55, 40)
    elif court == "Q":
        shape(GOLD, 30, 46, 28, 24, 40, 34, 50, 18, 60, 34, 72, 24, 70, 46)
        for x, y in ((28, 21), (50, 15), (72, 21), (42, 102), (50, 108), (58, 102)):
            oval("#fdfcf7", x - 4, y - 4, x + 4, y + 4)
    else:
        shape(GOLD, 60, 32, 76, 8, 96, 4, 86, 24, 70, 38)
        oval(robe, 16, 22, 82, 50)
        shape(GOLD, 26, 43, 74, 43, 74, 51, 26, 51)
    for x in (41, 59):
        oval(LINE, x - 3, 59, x + 3, 66, edged=False)
    oval("#c23b3b", 44, 79, 56, 84, edged=False)
    return image.reduce(_OVERSIZE)
