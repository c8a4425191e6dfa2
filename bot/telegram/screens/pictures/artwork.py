"""The pack's artwork as images. Shapes are drawn large and then shrunk, for smooth edges."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau
from xml.etree.ElementTree import Element, fromstring

from PIL import Image, ImageDraw
from svg.path import Move, parse_path

from bot import pack

OVERSIZE = 3
_POINTS_A_CURVE = 12
_POINTS_AN_ELLIPSE = 48
_DRAWINGS = {each.get("id"): each for each in (*fromstring(pack.FACES), fromstring(pack.BACK))}

# Each of its points is x + yj.
Outline = list[complex]


@lru_cache(maxsize=128)
def image(name: str, width: int, colour: str) -> Image.Image:
    """Return the drawing with this id, on a clear ground."""
    drawing = _DRAWINGS[name]
    _, _, across, down = map(float, drawing.attrib["viewBox"].split())
    large = Image.new("RGBA", (width * OVERSIZE, round(width * down / across) * OVERSIZE))
    pen, scale = ImageDraw.Draw(large), large.width / across
    for outline, fill in _shapes(drawing, colour):
        pen.polygon([(point.real * scale, point.imag * scale) for point in outline], fill)
    return large.reduce(OVERSIZE)


def _shapes(node: Element, inherited: str) -> Iterator[tuple[Outline, str]]:
    fill = node.get("fill", inherited)
    match node.tag.rpartition("}")[2]:
        case "path":
            yield from ((outline, fill) for outline in _path(node.attrib["d"]))
        case "circle" | "ellipse":
            yield _ellipse(node.attrib), fill
        case "use":
            yield from _shapes(_DRAWINGS[node.attrib["href"].removeprefix("#")], fill)
        case _:
            for child in node:
                yield from _shapes(child, fill)


def _path(commands: str) -> list[Outline]:
    outlines: list[Outline] = []
    for segment in parse_path(commands):
        if isinstance(segment, Move):
            outlines.append([])
        outlines[-1] += [segment.point((n + 1) / _POINTS_A_CURVE) for n in range(_POINTS_A_CURVE)]
    return outlines


def _ellipse(given: dict[str, str]) -> Outline:
    centre = complex(float(given["cx"]), float(given["cy"]))
    across, down = (float(given.get(radius) or given["r"]) for radius in ("rx", "ry"))
    angles = (tau * n / _POINTS_AN_ELLIPSE for n in range(_POINTS_AN_ELLIPSE))
    return [centre + complex(across * cos(angle), down * sin(angle)) for angle in angles]
