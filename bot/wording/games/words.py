"""The words and pictures that the front ends ask of a game. Each `t` has that game's texts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from bot.tables.match import TableEvent
from bot.wording.centre import Centre, Face, Sweep
from bot.wording.texts import SUIT_SIGNS, Argument, Names, Texts
from games import notation
from games.cards import RANK, SUIT, Card, Cards
from games.core import Event, Move, RoundResult, Seat, View
from games.options import Values

V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)


class Mood(StrEnum):
    """A mood says what a legal move would do, where that is plain to see."""

    USUAL = "usual"
    WINS = "wins"
    LOSES = "loses"
    # The card hands the attack or itself to someone else, so it waits for a second tap.
    TRANSFERS = "transfers"
    CHOSEN = "chosen"  # The card is one of several to be confirmed, and a tap takes it back.
    NEEDLESS = "needless"  # The bot will make the move for the player in a moment.


class Words(ABC, Generic[V]):
    emoji: str
    emblem: tuple[Card, ...]  # These cards stand for the game at home and in its lobby.
    cards_per_row = 4
    word_moves_per_row = 4
    # A hand tells at most this many moves, where a player may sit out more than a phone can show.
    moves_told: int | None = None
    # These word moves each keep a place of their own, since one is frequent and one costly.
    word_places: tuple[Move, ...] = ()

    @abstractmethod
    def centre_text(self, t: Texts, view: V, names: Names) -> Markup:
        """Say what the next move depends on."""

    @abstractmethod
    def centre(self, t: Texts, view: V) -> Centre:
        """Return the centre to draw. The less it depends on, the more its picture is reused."""

    def faces(self, t: Texts) -> tuple[Face, ...]:
        return tuple(face(t, card) for card in self.emblem)

    def laid_by(self, view: V) -> tuple[Seat | None, ...]:
        """Return who laid each card of a centre that is a `Spread`, where that is known."""
        return ()

    def centre_after(self, t: Texts, event: Event) -> Centre | None:
        """Return the centre just after this event, in a game where each card covers the last."""
        return None

    def sweep(self, t: Texts, view: V, event: Event) -> Sweep | None:
        """Return the centre before and after this event, if it cleared the latest trick away."""
        return None

    def gained(
        self, t: Texts, seat: Seat, cards: str, events: Sequence[TableEvent]
    ) -> Markup | None:
        """Tell a player how these cards came into their hand, given the events since their move."""
        return t.html("you-drew", cards=cards)

    def bubble(self, t: Texts, view: V, event: Event) -> str:
        """Return what is said at the event's seat. The view is of a later moment."""
        key, suit = f"bubble-{event.kind}", event.suit or ""
        named = suit and f"{SUIT_SIGNS[suit]} {t.suit(suit)}"
        return t.plain(key, count=event.count, suit=named) if t.has(key) else ""

    def left(self, view: V) -> tuple[Cards, ...]:
        """Return the cards that were left in each hand when the last round or the match ended."""
        return view.last_round.hands if view.last_round else ()

    def options_without_effect(self, values: Values) -> tuple[str, ...]:
        """Return the options that the others leave without effect, which are not worth stating."""
        return ()

    def prompt(self, t: Texts, view: V, awaited: Sequence[str], names: Names) -> Markup:
        """Say whose turn it is. `awaited` has the names of those who may be named."""
        return t.html("your-turn") if view.moves else t.html("their-turn", name=t.joined(awaited))

    def intro(self, t: Texts, view: V) -> Markup:
        """In a game with hands, tell a newcomer how to make their first move."""
        return t.html("intro")

    def explain(self, t: Texts, view: V) -> Markup:
        """In a game with hands, say what is being asked and why those cards are allowed."""
        return t.html("explain-turn" if view.moves else "explain-waiting")

    def advice(self, t: Texts, view: V) -> Markup | None:
        """Give a learner a tip about a turn that is more than playing a card."""
        return None

    def effect(self, t: Texts, view: V, card: Card, names: Names) -> Markup | None:
        """Say what a playable card would do, if it is special."""
        return None

    def luck(self, t: Texts, first: Any, later: Iterable[Any], names: Names) -> Markup | None:
        """Say how the cards fell after the deal, given every state of a finished match."""
        return None

    def trick(self, t: Texts, view: V, events: Sequence[Event], names: Names) -> Markup | None:
        """In a game without choices, say more of how the last trick was won."""
        return None

    def news(self, t: Texts, view: V, names: Names) -> Markup | None:
        """Say what everyone should notice, such as a player's being down to one card."""
        return None

    def worth_telling(self, events: Sequence[E]) -> Sequence[E]:
        """Return the events that the centre and the announcement do not tell already."""
        return events

    def announcement(self, t: Texts, view: V, names: Names) -> Markup | None:
        """Say what must stay in sight for longer than a move."""
        return None

    def finale(self, t: Texts, view: V, names: Names) -> Markup | None:
        """Say how the match was decided, in a game that has no rounds."""
        return None

    def holding(self, t: Texts, view: V, seat: Seat) -> str:
        """Return what follows a player's name, such as their number of cards."""
        if seat in view.finished:
            return t.plain("finished")
        return " · ".join(
            filter(
                None, (t.plain("cards", count=view.counts[seat]), self.running_score(t, view, seat))
            )
        )

    def role(self, view: V, seat: Seat) -> str:
        return ""

    def shows(self, view: V, seat: Seat) -> Card | None:
        """Return a card to show beside a player."""
        return None

    def discards(self, view: V) -> int:
        """Return how many cards lie aside, face down."""
        return 0

    def stock(self, view: V) -> int | None:
        """Return how many cards are left to draw, in a game that has a stock."""
        return None

    def running_score(self, t: Texts, view: V, seat: Seat) -> str:
        """Return a seat's score with its unit, or nothing while scores decide nothing."""
        return ""

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("cards", count=scores[seat]) if scores[seat] else ""

    def merit(self, scores: Sequence[int], seat: Seat) -> int:
        """Return a number that is higher the nearer a seat is to winning."""
        return scores[seat]

    def leaders(self, view: V) -> list[Seat]:
        merits = [self.merit(view.scores, seat) for seat in range(len(view.scores))]
        return [seat for seat, merit in enumerate(merits) if merit == max(merits)]

    def round_cells(
        self, t: Texts, result: RoundResult, seat: Seat
    ) -> tuple[Markup, Markup] | None:
        """Return a player's row in a round's result, if it has figures: why, and how much."""
        return None

    def round_note(self, t: Texts, result: RoundResult, seat: Seat, name: str) -> Markup | None:
        return None

    def card_label(self, t: Texts, view: V, card: Card) -> str:
        return t.card(card)

    def mood(self, view: V, move: Move) -> Mood:
        """The move is a card without its target, or a word."""
        return Mood.USUAL

    def word_moves(self, view: V) -> tuple[Move, ...]:
        """Return the moves other than cards that get a button. An illegal one says why it is."""
        return tuple(move for move in view.moves if notation.split(move)[0] not in view.hand)

    def adjustments(self, t: Texts, view: V, move: Move) -> dict[str, Move]:
        """Return, by their labels, other moves that may be put on the last word move's button."""
        return {}

    def placeholder(self, t: Texts, view: V) -> str:
        """Label a blank button that holds the word moves' row, so none appears under a finger."""
        return ""

    def places_of_words(self, view: V) -> tuple[Move, ...]:
        """Return `word_places`, unless they depend on the house rules."""
        return self.word_places

    def may_be_offered(self, view: V) -> bool:
        """Return whether this seat may yet be asked for a move that it could decline in advance."""
        return False

    def move_label(self, t: Texts, view: V, move: Move) -> str:
        return t.plain(f"move-{move}")

    def target_label(self, t: Texts, target: str, names: Names) -> str:
        return SUIT_SIGNS[target]

    def refusal_details(self, t: Texts, view: V) -> dict[str, Argument]:
        """Return arguments for the texts of this game's illegal moves."""
        return {}


@cache
def face(t: Texts, card: Card, *, wins: bool = False) -> Face:
    return Face(
        t.rank(card), SUIT.get(card), wins, RANK[card] if RANK[card] in ("J", "Q", "K") else ""
    )
