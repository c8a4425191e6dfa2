from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.centre import Centre, RunningTotal
from bot.wording.games import words
from bot.wording.games.words import Mood
from bot.wording.texts import Names, Texts
from games.cards import Card
from games.core import Event, Move, RoundResult, Seat
from games.hundred import LIMIT, View, points


class Words(words.Words[View]):
    emoji = "💯"
    emblem = ("10C", "10H")
    cards_per_row = 3

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return t.html("total", total=view.total, limit=LIMIT)

    def centre(self, t: Texts, view: View) -> Centre:
        return RunningTotal(words.face(t, view.pile[-1]) if view.pile else None, view.total, LIMIT)

    def centre_after(self, t: Texts, event: Event) -> Centre | None:
        return RunningTotal(words.face(t, event.card), event.count, LIMIT) if event.card else None

    def running_score(self, t: Texts, view: View, seat: Seat) -> str:
        return t.plain("lives", count=view.scores[seat]) if view.options.lives > 1 else ""

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        # In the usual game nobody thinks in lives.
        return t.plain("lives", count=scores[seat]) if scores[seat] and max(scores) > 1 else ""

    def round_note(self, t: Texts, result: RoundResult, seat: Seat, name: str) -> Markup | None:
        lost = (seat == result.ending.seat) == (result.ending.kind == "bust")
        # Whoever was out already has no cards. So may someone who has just laid their last.
        if not lost or not (
            result.hands[seat] or result.scores[seat] or seat == result.ending.seat
        ):
            return None
        return t.html("loses-a-life", name=name, count=result.scores[seat])

    def card_label(self, t: Texts, view: View, card: Card) -> str:
        return f"{t.card(card)}→{view.total + points(card, view.options)}"

    def mood(self, view: View, move: Move) -> Mood:
        total = view.total + points(move, view.options)
        if total == LIMIT and view.options.exact_wins:
            return Mood.WINS
        return Mood.LOSES if total > LIMIT else Mood.USUAL
