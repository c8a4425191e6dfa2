"""What the shared screens ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from markupsafe import Markup

from bot.screens.pictures import Face, Picture
from bot.screens.texts import Argument, Texts
from games.cards import SUIT, Card
from games.core import Move, RoundResult, Seat, View

V = TypeVar("V", bound=View)
Names = tuple[str, ...]


class Look(ABC, Generic[V]):
    emoji: str
    cards_per_row = 4
    # Moves that keep their button even when they are not legal, so that a press explains the rule.
    standing_moves: tuple[Move, ...] = ()

    @abstractmethod
    def centre(self, t: Texts, view: V, names: Names) -> Markup:
        """What lies in the middle of the table, in words."""

    @abstractmethod
    def picture(self, t: Texts, view: V) -> Picture:
        """The same as a picture. The less it depends on, the more often it is reused."""

    def holding(self, t: Texts, view: V, seat: Seat) -> str:
        """What follows a player's name."""
        return t.plain("cards", count=view.counts[seat])

    def score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        """A seat's score in a result, with its unit."""
        return t.plain("cards", count=scores[seat]) if scores[seat] else t.plain("no-cards")

    def merit(self, view: V, seat: Seat) -> int:
        """Higher is nearer to winning."""
        return view.scores[seat]

    def card_label(self, t: Texts, view: V, card: Card) -> str:
        return t.card(card)

    def refusal_details(self, t: Texts, view: V) -> dict[str, Argument]:
        """Arguments for the texts of this game's illegal moves."""
        return {}

    def gain(self, result: RoundResult, seat: Seat) -> str:
        """What a round added to a score, if that is worth a mention."""
        return ""

    def remark(self, t: Texts, result: RoundResult, seat: Seat) -> Markup | None:
        """Why a score is not what the cards suggest."""
        return None


def face(t: Texts, card: Card, *, wins: bool = False) -> Face:
    return Face(t.rank(card), SUIT.get(card), wins)
