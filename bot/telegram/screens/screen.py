"""What a screen is made of."""

import html
import re
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from markupsafe import Markup
from msgspec import Struct

from bot.telegram.screens.pictures import Picture
from bot.view import Tricks

MAX_CAPTION = 1024
MAX_TOAST = 200
LINE_CHARACTERS = 36  # About this many fit across a phone.

T = TypeVar("T")


_FIELDS = {"data": "callback_data", "chat_picker": "switch_inline_query_chosen_chat"}


class Button(Struct, frozen=True, omit_defaults=True, rename=_FIELDS):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: dict[str, str] | None = None
    chat_picker: dict[str, str | bool] | None = None


Row = tuple[Button, ...]
Keyboard = tuple[Row, ...]


class Attachment(NamedTuple):
    name: str
    content: bytes


class Memory(NamedTuple):
    """What a message showed, as far as its next version depends on that."""

    # This says where each card lay. A gap is an empty string.
    layout: tuple[tuple[str, ...], ...] = ()
    tricks: Tricks = Tricks()


class Screen(NamedTuple):
    text: Markup
    keyboard: Keyboard = ()
    picture: Picture | None = None
    attachment: Attachment | None = None
    memory: Memory = Memory()


def in_rows(items: Iterable[T], per_row: int) -> tuple[tuple[T, ...], ...]:
    """Return the items in rows of at most `per_row`, as even as may be."""
    flat: Sequence[T] = list(items)
    per_row = ceil(len(flat) / ceil(len(flat) / per_row)) if flat else 1
    return tuple(tuple(flat[start : start + per_row]) for start in range(0, len(flat), per_row))


def width(text: str) -> int:
    """Return the length of a text as Telegram measures it, in UTF-16 code units."""
    return len(text.encode("utf-16-le")) // 2


def height(text: Markup) -> int:
    """Return about how many lines a text takes on a phone."""
    return sum(1 + len(line) // LINE_CHARACTERS for line in _untagged(text).splitlines())


def as_toast(text: str) -> str:
    """Return the text, cut at a word if it is too long for a toast."""
    if width(text) <= MAX_TOAST:
        return text
    while width(text) >= MAX_TOAST:
        text = text.rpartition(" ")[0]
    return text + "…"


def fits_caption(text: Markup) -> bool:
    return width(text) <= MAX_CAPTION or width(_untagged(text)) <= MAX_CAPTION


def _untagged(text: Markup) -> str:
    return html.unescape(re.sub("<[^>]+>", "", text))
