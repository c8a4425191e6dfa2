"""What the page and the server say to each other, as JSON. The page knows no rules."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from bot.wording.centre import Centre, Face

Short = Annotated[str, Meta(max_length=64)]


class Closed(IntEnum):
    """Why a socket is closed. From 4000 up, the page does not try again."""

    MISUSE = 1008
    TRY_AGAIN = 1013
    UNKNOWN_PERSON = 4001
    UNKNOWN_LINK = 4002
    OPENED_ELSEWHERE = 4003
    NOT_SERVED = 4004
    FULL = 4005
    UNCONFIRMED = 4006
    OUTDATED = 4007  # the page is of another version, and reloads
    EXPIRED = 4008


# From the page.


class Hello(Struct, tag="hello"):
    launch: str
    link: Short
    visible: bool = True
    version: Short = ""
    renewal: Short = ""  # the last that it was sent


class Pulse(Struct, tag="pulse"):
    visible: bool


class Seen(Struct, tag="seen"):
    """The page has shown the frame with this `turn`."""

    turn: float


class Act(Struct, tag="act"):
    id: Short
    data: Short  # as a button in the chat would have it


# To the page.


class Time(Struct, tag="time"):
    now: float
    renewal: str


class Done(Struct, tag="done"):
    id: str
    text: str


class FrameSeat(Struct, omit_defaults=True):
    name: str
    marks: str
    cards: int | None = None
    score: str = ""
    badge: str = ""
    summary: str = ""  # the three above in words
    robot: bool = False
    awaited: bool = False
    out: bool = False


class FrameEvent(Struct, omit_defaults=True):
    serial: int
    kind: str
    seat: int
    face: Face | None = None


class Control(Struct, omit_defaults=True):
    label: str
    data: str  # empty for a move, which goes after the frame's `moving`
    move: str = ""
    offered: bool = True  # if not, a tap says why
    minor: bool = False
    face: Face | None = None  # a card on the felt that may be tapped instead


class Held(Struct, omit_defaults=True):
    card: str
    face: Face
    hint: str = ""
    move: str = ""  # empty unless it may be played
    mood: str = ""
    targets: tuple[Control, ...] = ()
    question: str = ""  # to which the targets are the answers


class Sheet(Struct, omit_defaults=True):
    """A lobby's terms or a result. A round's has a `key`, by which it opens only once."""

    title: str
    notes: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    key: str = ""
    last_round: "Sheet | None" = None


class Frame(Struct, tag="frame", kw_only=True, omit_defaults=True):
    """All that one viewer is shown."""

    language: str
    link: str = ""
    table: str = ""
    phase: str = ""
    title: str = ""
    rules: str = ""
    seats: tuple[FrameSeat, ...] = ()
    seat: int | None = None
    moving: str = ""
    stamp: int = 0
    round: int = 0
    centre: Centre | None = None
    laid_by: tuple[int | None, ...] = ()
    centre_text: tuple[str, ...] = ()
    stock: int | None = None
    story: tuple[str, ...] = ()
    events: tuple[FrameEvent, ...] = ()  # since the last frame, however many moves that was
    prompt: tuple[str, ...] = ()
    clock: tuple[float, float] | None = None  # the dates from and to which it runs
    turn: float | None = None  # names the viewer's wait, if they have one
    hand: tuple[Held, ...] = ()
    controls: tuple[Control, ...] = ()
    sheet: Sheet | None = None
