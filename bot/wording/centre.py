"""What lies in the middle of a table, as small hashable values that any front end can draw."""

from msgspec import Struct

from games.cards import Suit


class Face(Struct, frozen=True):
    rank: str  # as printed, so in the viewer's language
    suit: Suit | None  # a joker has none
    wins: bool = False
    court: str = ""  # J, Q or K, in any language


class Pile(Struct, frozen=True, tag=True):
    """The top card, beside either the stock or the called suit."""

    top: Face
    called: Suit | None
    called_name: str
    owed: int


class RunningTotal(Struct, frozen=True, tag=True):
    top: Face | None
    total: int
    limit: int


class Spread(Struct, frozen=True, tag=True):
    """The cards of a trick in one or two rows, with a count of those there was no room for."""

    rows: tuple[tuple[Face | None, ...], ...] = ((None, None),)
    more: int = 0


class Bout(Struct, frozen=True, tag=True):
    """Attacking cards, each with any that has beaten it, beside the trumps."""

    trump: Face
    has_stock: bool
    pairs: tuple[tuple[Face, Face | None], ...]
    over: str = ""  # "beaten" or "taken": it lies there until the next card
    covered: bool = False  # the stock is more than the trump card


Centre = Pile | RunningTotal | Spread | Bout


class Sweep(Struct, frozen=True):
    """The page shows a finished trick as `before` for a moment, and then clears it to `after`."""

    before: Centre
    after: Centre
