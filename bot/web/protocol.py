"""What the page and the server say to each other, as JSON. The page knows no rules."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from bot.wording.centre import Centre, Face

Short = Annotated[str, Meta(max_length=64)]
HOME = "home"  # in place of a link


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
    link: Short  # to a table, or an invitation's code, or HOME; with none, wherever they are needed
    visible: bool = True
    version: Short = ""
    renewal: Short = ""  # the last that it was sent


class Pulse(Struct, tag="pulse"):
    visible: bool


class Seen(Struct, tag="seen"):
    """The page has shown the frame with this `turn`."""

    turn: int


class Act(Struct, tag="act"):
    id: Short
    data: Short  # as a button in the chat would have it


class Go(Struct, tag="go"):
    link: Short


FromPage = Hello | Pulse | Seen | Act | Go


# To the page.


class Time(Struct, tag="time"):
    now: float
    renewal: str


class Control(Struct, omit_defaults=True):
    """It has one of `data`, `move`, `go` and `url`. A move goes after the frame's `moving`."""

    label: str
    name: str = ""  # its action's, by which it may have an icon
    data: str = ""
    move: str = ""
    go: str = ""  # a link
    url: str = ""  # for Telegram to open
    offered: bool = True  # if not, a tap says why
    minor: bool = False
    chosen: bool | None = None
    is_switch: bool = False
    face: Face | None = None  # a card on the felt that may be tapped instead
    suit: str = ""  # that it calls


class Dialog(Struct, omit_defaults=True):
    lines: tuple[str, ...]
    controls: tuple[Control, ...] = ()


class Done(Struct, tag="done", omit_defaults=True):
    id: str
    text: str
    dialog: Dialog | None = None
    url: str = ""
    needs_access: bool = False  # to write to them. The url is for when that is not granted


class FrameSeat(Struct, omit_defaults=True):
    name: str
    marks: tuple[str, ...] = ()  # the names of icons
    role: str = ""  # the same
    team: int | None = None
    cards: int | None = None
    score: str = ""
    shows: Face | None = None  # a card that everyone knows them to have
    summary: str = ""  # all of the above in words
    robot: bool = False
    awaited: bool = False
    out: bool = False


class FrameEvent(Struct, omit_defaults=True):
    serial: int
    seat: int
    face: Face | None = None
    says: str = ""
    collects: bool = False  # the cards that lie in the middle
    centre: Centre | None = None  # just after it, where that may be gone from the frame's own


class Ending(Struct, omit_defaults=True):
    """Of a round or the match, which is seen before whatever comes next."""

    left: tuple[tuple[Face, ...], ...] = ()  # in each seat's hand
    fools: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()


class Held(Struct, omit_defaults=True):
    card: str
    face: Face
    hint: str = ""
    move: str = ""  # empty unless it may be played
    mood: str = ""
    onto: Face | None = None  # the card on the felt that its one move beats
    targets: tuple[Control, ...] = ()
    question: str = ""  # to which the targets are the answers


class Choice(Struct, omit_defaults=True):
    title: str
    controls: tuple[Control, ...]


class Sheet(Struct, omit_defaults=True):
    """A lobby's terms or a result. A round's has a `key`, by which it opens only once."""

    title: str
    notes: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    key: str = ""
    last_round: "Sheet | None" = None
    faces: tuple[Face, ...] = ()


class Tile(Struct, omit_defaults=True):
    """A table or a game at home."""

    control: Control
    faces: tuple[Face, ...]
    lines: tuple[str, ...]


class Home(Struct, omit_defaults=True):
    tables: tuple[Tile, ...]
    with_friends: tuple[Tile, ...]
    with_computers: tuple[Tile, ...]
    results: tuple[Sheet, ...]


class Frame(Struct, tag="frame", kw_only=True, omit_defaults=True):
    """All that one viewer is shown."""

    language: str
    link: str = ""
    home: Home | None = None
    table: str = ""
    phase: str = ""
    title: str = ""
    seats: tuple[FrameSeat, ...] = ()
    seat: int | None = None
    moving: str = ""
    stamp: int = 0
    round: int = 0
    centre: Centre | None = None
    laid_by: tuple[int | None, ...] = ()
    centre_text: tuple[str, ...] = ()
    stock: int | None = None
    discards: int = 0
    ending: Ending | None = None
    story: tuple[str, ...] = ()
    events: tuple[FrameEvent, ...] = ()  # since the last frame, however many moves that was
    prompt: tuple[str, ...] = ()
    clock: tuple[float, float] | None = None  # the dates from and to which it runs
    turn: int | None = None  # the id of the viewer's wait, if they have one
    hand: tuple[Held, ...] = ()
    controls: tuple[Control, ...] = ()
    help: tuple[Control, ...] = ()
    tips: tuple[str, ...] = ()
    menu: tuple[Control, ...] = ()
    options: tuple[Choice, ...] = ()
    question: Dialog | None = None  # that the others are waiting to have answered
    sheet: Sheet | None = None
