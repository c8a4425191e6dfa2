from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.centre import Bout, Centre
from bot.wording.games import words
from bot.wording.texts import SUIT_SIGNS, Names, Texts, lines
from games.cards import SUIT
from games.core import PASS, Move, Seat
from games.durak import NEXT, TAKE, View


class Words(words.Words[View]):
    emoji = "🃏"
    moves_told = 6

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        trump = t.card(view.trump) if view.stock else SUIT_SIGNS[SUIT[view.trump]]
        pairs = (
            f"{t.card(attack)}✕{t.card(defence)}"
            if defence
            else Markup("<b>{}</b>").format(t.card(attack))
            for attack, defence in view.table
        )
        return lines(
            t.html("trumps", trump=trump, stock=view.stock),
            t.html("on-the-table", cards=Markup(" · ").join(pairs)) if view.table else None,
        )

    def centre(self, t: Texts, view: View) -> Centre:
        pairs = tuple((words.face(t, a), words.face(t, d) if d else None) for a, d in view.table)
        return Bout(words.face(t, view.trump), bool(view.stock), pairs)

    def prompt(self, t: Texts, view: View, awaited: Sequence[str], names: Names) -> Markup:
        who = {"leader": names[view.leader], "defender": names[view.defender]}
        if view.moves and view.seat == view.turn:
            return t.html("your-defence" if view.table else "your-lead", **who)
        if not view.table:
            return t.html("their-lead", **who)
        state = "taking" if view.taking else "all-beaten" if view.turn is None else "defending"
        if view.seat == view.defender and view.turn is None:
            return t.html("you-take" if view.taking else "you-have-beaten")
        return lines(t.html(state, **who), t.html("your-throw") if view.moves else None)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        return f"{super().holding(t, view, seat)} {self.badge(t, view, seat)}".rstrip()

    def badge(self, t: Texts, view: View, seat: Seat) -> str:
        return "🛡" if seat == view.defender else ""

    def stock(self, view: View) -> int:
        return view.stock

    def merit(self, scores: Sequence[int], seat: Seat) -> int:
        return -scores[seat]

    def word_moves(self, view: View) -> tuple[Move, ...]:
        # Always there, so that the cards above it do not jump while others throw in.
        return () if view.seat in view.finished else (TAKE if view.seat == view.defender else PASS,)

    def move_label(self, t: Texts, view: View, move: Move) -> str:
        return (
            t.plain("move-done")
            if move == PASS and not view.taking
            else super().move_label(t, view, move)
        )

    def target_label(self, t: Texts, target: str) -> str:
        return t.plain("move-transfer") if target == NEXT else t.card(target)
