"""What the front ends ask of a game. Each `t` has that game's texts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from markupsafe import Markup

from bot.wording.middle import Face, Middle
from bot.wording.texts import SUIT_SIGNS, Argument, Names, Texts
from games import notation
from games.cards import SUIT, Card
from games.core import Move, RoundResult, Seat, View

V = TypeVar("V", bound=View)


class Words(ABC, Generic[V]):
    emoji: str
    cards_per_row = 4

    @abstractmethod
    def centre(self, t: Texts, view: V, names: Names) -> Markup:
        """What lies in the middle of the table, in words."""

    @abstractmethod
    def middle(self, t: Texts, view: V) -> Middle:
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

    def word_moves(self, view: V) -> tuple[Move, ...]:
        """The moves other than cards that get a button. One that is not legal explains why not."""
        return tuple(move for move in view.moves if notation.split(move)[0] not in view.hand)

    def move_label(self, t: Texts, view: V, move: Move) -> str:
        return t.plain(f"move-{move}")

    def target_label(self, t: Texts, target: str) -> str:
        return f"{SUIT_SIGNS[target]} {t.suit(target).capitalize()}"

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
