"""What the page and the server say to each other, as JSON. The page knows no rules."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Raw, Struct

from bot.wording.centre import Centre, Face, Sweep
from games.core import Place

Short = Annotated[str, Meta(max_length=64)]
HOME = "home"  # This stands in place of a link.


class Closed(IntEnum):
    """A code says why a socket was closed. From 4000 up, the page does not try again."""

    MISUSE = 1008
    TRY_AGAIN = 1013
    UNKNOWN_PERSON = 4001
    UNKNOWN_LINK = 4002
    OPENED_ELSEWHERE = 4003
    NOT_SERVED = 4004
    FULL = 4005
    UNCONFIRMED = 4006
    OUTDATED = 4007  # The page is of another version, and reloads.
    EXPIRED = 4008


# These come from the page.


class Hello(Struct, tag="hello"):
    launch: str
    # This is a table's link, an invitation's code or HOME. If it is empty, the server chooses.
    link: Short
    visible: bool = True
    version: Short = ""
    renewal: Short = ""  # The page repeats the last one that it was sent.


class Pulse(Struct, tag="pulse"):
    visible: bool


class Seen(Struct, tag="seen"):
    """The page has shown the frame with this `turn`."""

    turn: int


class Act(Struct, tag="act"):
    id: Short
    data: Short  # A button in the chat would send the same.


class Go(Struct, tag="go"):
    link: Short


FromPage = Hello | Pulse | Seen | Act | Go


# These are sent to the page.


class Time(Struct, tag="time"):
    now: float
    renewal: str


class Badge(Struct, tag="badge"):
    """Another table wants this person. With no link, none does."""

    link: str = ""


class Control(Struct, omit_defaults=True):
    """A button has one of `data`, `move`, `go` (a link) and `url` (for Telegram to open)."""

    label: str
    name: str = ""  # The name of its action picks its icon.
    data: str = ""
    move: str = ""
    go: str = ""
    url: str = ""
    offered: bool = True  # If it is not offered, a tap says why.
    minor: bool = False
    chosen: bool | None = None
    is_switch: bool = False
    face: Face | None = None  # This card on the felt may be tapped instead.
    suit: str = ""  # The move calls this suit.


class Dialog(Struct, omit_defaults=True):
    lines: tuple[str, ...]
    controls: tuple[Control, ...] = ()


class Done(Struct, tag="done", omit_defaults=True):
    """This answers the `Act` with the same id."""

    id: str
    text: str
    dialog: Dialog | None = None
    url: str = ""
    # The bot may not write to this person yet. The page offers `url` if they do not allow it.
    needs_access: bool = False


class Player(Struct, omit_defaults=True):
    name: str
    marks: tuple[str, ...] = ()  # Each mark, and the role, is the name of an icon.
    role: str = ""
    team: int | None = None
    cards: int | None = None
    score: str = ""
    shows: Face | None = None  # Everyone knows that the player has this card.
    summary: str = ""  # A screen reader says this.
    robot: bool = False
    awaited: bool = False
    out: bool = False


class CardMovement(Struct, omit_defaults=True):
    source: Place
    destination: Place
    count: int
    faces: tuple[Face, ...] = ()  # Cards that went face down have none.


class PlayEvent(Struct, omit_defaults=True):
    serial: int
    seat: int
    says: str = ""
    movements: tuple[CardMovement, ...] = ()
    centre: Centre | None = None  # The centre looked so afterwards, until a card covered it.
    sweep: Sweep | None = None


class Ending(Struct, omit_defaults=True):
    """The page shows how a round or the match ended before it shows what comes next."""

    left: tuple[tuple[Face, ...], ...] = ()  # These cards were left in each seat's hand.
    fools: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()


class HandCard(Struct, omit_defaults=True):
    card: str
    face: Face
    hint: str = ""
    move: str = ""  # It is empty unless the card may be played.
    mood: str = ""
    onto: Face | None = None  # The card's only move beats this card on the felt.
    targets: tuple[Control, ...] = ()
    question: str = ""  # The targets are the answers to this.


class Choice(Struct, omit_defaults=True):
    title: str
    controls: tuple[Control, ...]


class Sheet(Struct, omit_defaults=True):
    """A sheet shows a lobby's settings or a result. A round's has a `key`, to open only once."""

    title: str
    notes: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    key: str = ""
    last_round: "Sheet | None" = None
    faces: tuple[Face, ...] = ()


class Tile(Struct, omit_defaults=True):
    """A tile at home leads to a table, or opens one."""

    control: Control
    faces: tuple[Face, ...]
    lines: tuple[str, ...]


class Home(Struct, tag="home"):
    language: str
    tables: tuple[Tile, ...]
    with_friends: tuple[Tile, ...]
    with_computers: tuple[Tile, ...]
    results: tuple[Sheet, ...]


class Lobby(Struct, tag="lobby", kw_only=True, omit_defaults=True):
    language: str
    link: str
    table: str
    party: str
    title: str
    seats: tuple[Player, ...]
    sheet: Sheet
    seat: int | None = None
    prompt: tuple[str, ...] = ()
    controls: tuple[Control, ...] = ()
    menu: tuple[Control, ...] = ()
    length: Choice | None = None  # It is always in sight, and the options are behind a button.
    options: tuple[Choice, ...] = ()
    question: Dialog | None = None  # The others are waiting for the answer.


class SharedPlay(Struct, kw_only=True, omit_defaults=True):
    """All of a table's viewers who read one language are shown this."""

    language: str
    table: str
    party: str
    phase: str
    title: str
    seats: tuple[Player, ...]
    move_prefix: str  # The page sends a move with this before it.
    round: int
    centre: Centre
    centre_text: tuple[str, ...] = ()
    laid_by: tuple[int | None, ...] = ()
    stock: int | None = None
    discards: int = 0
    clock: tuple[float, float] | None = None  # It runs between these Unix times.
    ending: Ending | None = None
    sheet: Sheet | None = None


class OwnPlay(Struct, kw_only=True, omit_defaults=True):
    """Only one viewer is shown this."""

    link: str
    seat: int | None = None
    hand: tuple[HandCard, ...] = ()
    turn: int | None = None  # This is the id of the viewer's wait, if they have one.
    clock: tuple[float, float] | None = None  # It is shown in place of the shared clock.
    prompt: tuple[str, ...] = ()
    story: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()
    controls: tuple[Control, ...] = ()
    help: tuple[Control, ...] = ()
    menu: tuple[Control, ...] = ()
    question: Dialog | None = None  # The others are waiting for the answer.
    hides_sheet: bool = False  # The viewer has moved since the round that the sheet is about.


class Play(Struct, tag="play", omit_defaults=True):
    """A match is being played, or has finished."""

    shared: Raw  # This is a `SharedPlay`, encoded once for all its viewers.
    own: OwnPlay
    events: tuple[PlayEvent, ...] = ()  # They have happened since the viewer's last message.


class EmptyTable(Struct, tag="empty", kw_only=True, omit_defaults=True):
    """The table was closed without a result, or no longer exists."""

    language: str
    sheet: Sheet
    link: str = ""
    table: str = ""
    controls: tuple[Control, ...] = ()
    menu: tuple[Control, ...] = ()


# A frame replaces all that the page shows.
Frame = Home | Lobby | Play | EmptyTable
