from collections.abc import Iterable, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.tables.match import TableEvent
from bot.wording.centre import Face, Trick
from bot.wording.games import tricks, words
from bot.wording.games.words import Mood
from bot.wording.texts import SUIT_SIGNS, Argument, Names, Texts, lines, signed
from games import notation
from games.cards import SUIT, Card
from games.core import PASS, Entry, Move, RoundResult, Seat
from games.thousand import (
    ACES,
    CONCEDE,
    PLAYERS,
    STEP,
    WIDOW,
    State,
    View,
    bid_move,
    declared_by,
)
from games.thousand_sheet import DEALS_ON_BARREL

LEAP = 20


class Words(tricks.Words[View]):
    emoji = "💍"
    emblem = ("KH", "QH")

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        stake = {"name": names[view.declarer], "count": view.bid}
        if view.phase == "playing":
            trumps = view.trumps and f"{SUIT_SIGNS[view.trumps]} {t.suit(view.trumps)}"
            return lines(
                t.html("contract", **stake),
                t.html("trumps", suit=trumps) if trumps else t.html("no-trumps"),
                super().centre_text(t, view, names),
            )
        return lines(
            t.html("highest-bid", **stake),
            t.html("widow", cards=t.cards(view.widow))
            if view.widow
            else super().centre_text(t, view, names),
        )

    def centre(self, t: Texts, view: View) -> Trick:
        trick = replace(super().centre(t, view), size=PLAYERS, trumps=view.trumps)
        if view.phase == "playing":
            note = t.plain("progress", points=view.points[view.declarer], count=view.bid)
            return replace(trick, note=note)
        shown: tuple[Face | None, ...] = tuple(words.face(t, card) for card in view.widow)
        note = t.plain("widow-for", count=view.bid)
        return replace(trick, note=note, widow=shown or (None,) * WIDOW)

    def gained(
        self, t: Texts, seat: Seat, cards: str, events: Sequence[TableEvent]
    ) -> Markup | None:
        took_widow = any(each.kind == "widow" and each.seat == seat for each in events)
        return None if took_widow else t.html("you-were-given", cards=cards)

    def prompt(self, t: Texts, view: View, awaited: Sequence[str], names: Names) -> Markup:
        if view.moves:
            return t.html(f"your-{_task(view)}")
        theirs = t.html(f"their-{view.phase}", name=t.joined(awaited))
        return lines(theirs, t.html("sitting-out") if view.seat in view.sitting_out else None)

    def explain(self, t: Texts, view: View) -> Markup:
        if not view.moves:
            return t.html("explain-waiting")
        return t.html(f"explain-{_task(view)}", **self.refusal_details(t, view))

    def advice(self, t: Texts, view: View) -> Markup | None:
        return self.explain(t, view) if view.moves and view.phase != "playing" else None

    def effect(self, t: Texts, view: View, card: Card, names: Names) -> Markup | None:
        marriage = declared_by(view, view.hand, card)
        if marriage is None:
            return None
        cards, worth = marriage
        key = "effect-aces" if cards == ACES else "effect-marriage"
        return t.html(key, count=worth, suit=t.suit(SUIT[card]))

    def luck(self, t: Texts, first: State, later: Iterable[State], names: Names) -> Markup:
        return t.html("widow", cards=t.cards(first.widow))

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        total = t.plain("in-all", count=signed(view.scores[seat]))
        return " · ".join(filter(None, (total, *_marks(t, view, seat), _part(t, view, seat))))

    def role(self, view: View, seat: Seat) -> str:
        return "declarer" if seat == view.declarer else ""

    def running_score(self, t: Texts, view: View, seat: Seat) -> str:
        taken = f" (+{view.points[seat]})" if view.points[seat] and view.turn is not None else ""
        return " · ".join((signed(view.scores[seat]) + taken, *_marks(t, view, seat)))

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("points", count=abs(scores[seat]), figure=signed(scores[seat]))

    def reasons(self, t: Texts, result: RoundResult, seat: Seat) -> Markup:
        earned = tricks.of_seat(result.earned, seat)
        taken = "+".join(str(each.points) for each in earned if each.kind == "trick")
        parts = [t.html("earned-tricks", points=taken)] if taken else []
        parts += [_earning(t, each) for each in earned if each.kind != "trick"]
        working = Markup(", ").join(parts)
        if len(earned) > 1:
            working += f" = {result.points[seat]}"
        return Markup(" → ").join(filter(None, (working, super().reasons(t, result, seat))))

    def mood(self, view: View, move: Move) -> Mood:
        if move == CONCEDE:
            return Mood.LOSES
        return Mood.TRANSFERS if view.phase == "giving" else Mood.USUAL

    def word_moves(self, view: View) -> tuple[Move, ...]:
        if view.moves and view.phase == "bidding":
            return PASS, bid_move(view.bid + STEP)
        return tuple(map(bid_move, view.bids[:1])) if view.moves else ()

    def placeholder(self, t: Texts, view: View) -> str:
        return t.plain("move-contract" if view.phase == "playing" else "stake", count=view.bid)

    def adjustments(self, t: Texts, view: View, move: Move) -> dict[str, Move]:
        if CONCEDE in view.moves:
            return {t.plain("offer-to-concede"): CONCEDE}
        if not view.moves or len(view.bids) < 2:
            return {}
        number = int(notation.split(move)[1])
        # A leap stops at the limit. From there it is refused, which says what the limit is.
        leap = max(number + STEP, min(number + LEAP, view.bids[-1]))
        numbers = {-STEP: number - STEP, STEP: number + STEP, LEAP: leap}
        return {tricks.with_sign(step): bid_move(each) for step, each in numbers.items()}

    def move_label(self, t: Texts, view: View, move: Move) -> str:
        if move in (PASS, CONCEDE):
            return t.plain("move-pass" if move == PASS else "move-concede", count=view.bid)
        _, number = notation.split(move)
        return t.plain("move-bid" if view.phase == "bidding" else "move-contract", count=number)

    def target_label(self, t: Texts, target: str, names: Names) -> str:
        return names[int(target)]

    def refusal_details(self, t: Texts, view: View) -> dict[str, Argument]:
        trumps = t.suit(view.trumps) if view.trumps else ""
        return super().refusal_details(t, view) | {
            "trumps": trumps,
            "bid": view.bid,
            "limit": max((view.limit, *view.bids)),
        }


def _task(view: View) -> str:
    """Name what the seat on turn must do, as the keys of its prompt and its explanation end."""
    if view.phase == "bidding":
        return "bidding" if view.bids else "passing"
    if view.phase != "playing":
        return view.phase
    if not view.trick.led:
        return "lead" if view.tricks else "first-lead"
    suits = {SUIT[card] for card in view.hand}
    if view.trick.led in suits:
        return "follow"
    return "trump" if view.trumps in suits else "discard"


def _marks(t: Texts, view: View, seat: Seat) -> list[str]:
    marks = view.marks[seat]
    barrel = t.plain("on-barrel", count=marks.barrel_deals + 1, most=DEALS_ON_BARREL)
    said = {
        barrel: marks.on_barrel,
        t.plain("bolts", count=marks.bolts): marks.bolts,
        t.plain("falls", count=marks.falls): marks.falls,
    }
    return [text for text, applies in said.items() if applies]


def _part(t: Texts, view: View, seat: Seat) -> str:
    """Say how a seat stands in this deal."""
    if seat in view.sitting_out:
        return t.plain("deals")
    if view.phase == "playing":
        return t.plain("taken", count=view.points[seat]) if view.points[seat] else ""
    return t.plain("has-passed") if seat in view.passed else ""


def _earning(t: Texts, entry: Entry) -> Markup:
    if entry.kind == "widow":
        return t.html("earned-widow", points=entry.points)
    if entry.cards == ACES:
        return t.html("earned-aces", points=entry.points)
    return t.html("earned-marriage", points=entry.points, suit=SUIT_SIGNS[SUIT[entry.cards[0]]])
