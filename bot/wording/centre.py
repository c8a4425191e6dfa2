"""What lies in the middle of a table, as small hashable values that any front end can draw."""

from msgspec import Struct

from games.cards import Suit


class Face(Struct, frozen=True):
    rank: str  # It is as printed, so in the viewer's language.
    suit: Suit | None  # A joker has none.
    wins: bool = False
    court: str = ""  # It is J, Q or K, whatever the language.


class Pile(Struct, frozen=True, tag=True):
    """The top card lies beside either the stock or the called suit."""

    top: Face
    called: Suit | None
    called_name: str
    owed: int


class RunningTotal(Struct, frozen=True, tag=True):
    top: Face | None
    total: int
    limit: int


class Spread(Struct, frozen=True, tag=True):
    """A trick's cards lie in one or two rows, and `more` counts those there was no room for."""

    rows: tuple[tuple[Face | None, ...], ...] = ((None, None),)
    more: int = 0


class Bout(Struct, frozen=True, tag=True):
    """Attacking cards lie beside the trump card, each with any card that has beaten it."""

    trump: Face
    has_stock: bool
    pairs: tuple[tuple[Face, Face | None], ...]
    over: str = ""  # A bout that was "beaten" or "taken" lies there until the next card.
    covered: bool = False  # The stock has more cards than the trump card.


class Trick(Struct, frozen=True, tag=True):
    """Each player lays one card. A trick that was taken lies there until the next card."""

    faces: tuple[Face, ...]
    seats: tuple[int, ...]  # These seats laid them.
    size: int  # A whole trick has this many cards.
    taker: int | None
    trumps: Suit | None = None
    note: str = ""
    widow: tuple[
        Face | None, ...
    ] = ()  # These cards are being bid for, and take the trick's place.


Centre = Pile | RunningTotal | Spread | Bout | Trick


class Sweep(Struct, frozen=True):
    """The page shows a finished trick as `before` for a moment, and then clears it to `after`."""

    before: Centre
    after: Centre
