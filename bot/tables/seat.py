"""A seat at a table, and whoever sits in it."""

from enum import StrEnum

from msgspec import Struct

from bot.tables.happenings import Happenings
from bot.tables.people import Person
from bot.tables.waiting import Sleep
from games.cards import Cards


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # missed two turns
    LEFT = "left"  # or was removed


class Exit(StrEnum):
    """How someone gave up a seat that still held cards."""

    QUIT = "quit"
    REMOVED = "removed"


class Seat(Struct, omit_defaults=True):
    """From the deal on, a seat is one person's or one computer's for good."""

    person: Person | None = None  # None for a computer, and for someone who has been forgotten
    robot: int = 0  # the number in a computer's name
    presence: Presence = Presence.HERE
    exit: Exit | None = None
    left_group: bool = False  # and has not tapped anything there to come back
    drawn: Cards = ()  # since they last moved
    misses: int = 0
    # The seat's moves, less any that its person had no chance to make; and those that they made.
    moves: int = 0
    own_moves: int = 0
    pressed_at: float = 0
    flip_date: float = 0
    is_new: bool = False  # it is their first match of this game
    tips: bool = False  # it is one of their first few
    is_asking: bool = False  # what is wanted of them, until they next move
    declines_in: int | None = None  # the stage in which they have said that they will pass
    sleep: Sleep = Sleep()
    topic: int = 0  # of their private chat, in which they last asked for their hand
    happened: Happenings = {}

    @property
    def player(self) -> Person | None:
        """The person who is making this seat's moves just now."""
        return self.person if self.presence is Presence.HERE else None

    @property
    def owner(self) -> Person | None:
        """The person who has this seat and has not given it up."""
        return None if self.presence is Presence.LEFT else self.person

    @property
    def key(self) -> int:
        """Who sits here, in a form that holds from one match to the next."""
        return self.person.id if self.person else -self.robot
