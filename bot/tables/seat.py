"""A seat at a table, and whoever sits in it."""

from enum import StrEnum

from msgspec import Struct

from bot.tables.happenings import Happenings
from bot.tables.people import Person
from bot.tables.waiting import Sleep
from games.cards import Cards


class Presence(StrEnum):
    HERE = "here"
    # Someone is away once they have missed two turns.
    AWAY = "away"
    # This includes someone who was removed.
    LEFT = "left"


class Exit(StrEnum):
    """How someone gave up a seat that still held cards."""

    QUIT = "quit"
    REMOVED = "removed"


class Seat(Struct, omit_defaults=True):
    """From the deal on, a seat is one person's or one computer's for good."""

    # This is None for a computer, and for someone who has been forgotten.
    person: Person | None = None
    # This is the number in a computer's name, or 0 for a person.
    robot: int = 0
    presence: Presence = Presence.HERE
    exit: Exit | None = None
    # Its person left the group, and has not tapped anything there to come back.
    left_group: bool = False
    # These cards have come into the hand since its last move.
    drawn: Cards = ()
    misses: int = 0
    # This counts the seat's moves, less any that its person had no chance to make.
    moves: int = 0
    # This counts the moves that its person made themselves.
    own_moves: int = 0
    pressed_at: float = 0
    flip_date: float = 0
    # This is its person's first match of this game.
    is_new: bool = False
    # This is one of their first few matches of it, so they are shown tips.
    tips: bool = False
    # They have asked what is wanted of them, and are told until they next move.
    is_asking: bool = False
    # They have said that they will pass during this stage of the game.
    declines_in: int | None = None
    sleep: Sleep = Sleep()
    # They last asked for their hand in this topic of their private chat.
    topic: int = 0
    happened: Happenings = {}

    @property
    def player(self) -> Person | None:
        """Return the person who is making this seat's moves just now."""
        return self.person if self.presence is Presence.HERE else None

    @property
    def owner(self) -> Person | None:
        """Return the person who has this seat, unless they have given it up."""
        return None if self.presence is Presence.LEFT else self.person

    @property
    def key(self) -> int:
        """Return a number for whoever sits here that holds from one match to the next."""
        return self.person.id if self.person else -self.robot
