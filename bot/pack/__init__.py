"""The pack's artwork, which the chat's pictures and the page both draw.

It keeps to filled paths, circles and ellipses, since the chat's pictures can draw nothing else.
A shape with no fill of its own takes the colour of its card's suit.
"""

from importlib.resources import files

FACES = files(__name__).joinpath("faces.svg").read_text("utf-8")
BACK = files(__name__).joinpath("back.svg").read_text("utf-8")
