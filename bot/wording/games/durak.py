from collections.abc import Iterable, Sequence

from babel.numbers import format_decimal
from markupsafe import Markup

from bot.tables.match import TableEvent
from bot.wording.centre import Bout, Sweep
from bot.wording.games import words
from bot.wording.games.words import Mood
from bot.wording.texts import SUIT_SIGNS, Names, Texts, lines
from games import notation
from games.cards import SUIT, SUITS, Card, Cards, in_order
from games.core import CENTRE, PASS, Event, Move, Seat, in_turn_after
from games.durak import NEXT, TAKE, Pair, State, View, cards_of, sides

PAIRS_TO_A_LINE = 2


class Words(words.Words[View]):
    emoji = "🃏"
    emblem = ("6S", "AH")
    moves_told = 6
    word_places = (TAKE, PASS)

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        holders = [name for seat, name in enumerate(names) if view.trump in view.known[seat]]
        trump = t.card(view.trump) if view.stock or holders else SUIT_SIGNS[SUIT[view.trump]]
        return lines(
            t.html("trump-held", trump=trump, name=holders[0])
            if holders
            else t.html("trumps", trump=trump, stock=view.stock),
            _this_bout(t, view) if view.table else _last_bout(t, view, names),
        )

    def centre(self, t: Texts, view: View) -> Bout:
        if view.table or not view.last_bout:
            return _bout(t, view, view.table)
        return _bout(t, view, view.last_bout.table, "taken" if view.last_bout.taken else "beaten")

    def sweep(self, t: Texts, view: View, event: Event) -> Sweep | None:
        cleared = [each.cards for each in event.movements if each.source == CENTRE]
        if view.last_bout and cleared == [cards_of(view.last_bout.table)]:
            return Sweep(_bout(t, view, view.last_bout.table), _bout(t, view, ()))
        return None

    def gained(
        self, t: Texts, seat: Seat, cards: str, events: Sequence[TableEvent]
    ) -> Markup | None:
        took = [each.move for each in events if each.kind == "pick-up" and each.seat == seat]
        if took and took[-1] == events[-1].move:
            return None  # The bout is still in sight.
        return t.html("you-took" if took else "you-drew", cards=cards)

    def worth_telling(self, events: Sequence[words.E]) -> Sequence[words.E]:
        # A pass is news only until the next card, or the end of the bout.
        last = max((n for n, each in enumerate(events) if each.kind != "pass"), default=0)
        current = (each for n, each in enumerate(events) if each.kind != "pass" or n >= last)
        told = [each for each in current if each.kind != "out"]
        return told[:-1] if told and told[-1].kind in ("discard", "pick-up") else told

    def announcement(self, t: Texts, view: View, names: Names) -> Markup | None:
        out = view.last_bout.out if view.last_bout else ()
        return lines(*(t.html("event-out", name=names[seat]) for seat in out))

    def finale(self, t: Texts, view: View, names: Names) -> Markup | None:
        hands = {name: t.cards(hand) for name, hand in zip(names, view.left, strict=False) if hand}
        key = "left-with" if len(hands) > 1 else "left-in-hand"  # A lone fool has just been named.
        left = (t.html(key, name=name, cards=cards) for name, cards in hands.items())
        epaulettes, bout = None, view.last_bout
        if bout and (sixes := bout.epaulettes):
            fool = names[bout.defender]
            epaulettes = t.html("epaulettes", name=fool, cards=t.cards(sixes), count=len(sixes))
        return lines(_last_bout(t, view, names), *left, epaulettes)

    def prompt(self, t: Texts, view: View, awaited: Sequence[str], names: Names) -> Markup:
        who = {"leader": names[view.leader], "defender": names[view.defender]}
        if view.moves and view.seat == view.turn:
            return t.html("your-defence" if view.table else "your-lead", **who)
        if not view.table:
            return t.html("lead-at-you" if view.seat == view.defender else "their-lead", **who)
        if view.turn is None:
            return t.html(_while_throwing(view), **who, awaited=t.joined(awaited, 3))
        return t.html("your-throw-defending" if view.moves else "defending", **who)

    def intro(self, t: Texts, view: View) -> Markup:
        if view.seat == view.defender:
            return t.html("intro")
        return t.html("intro-lead" if view.moves and not view.table else "intro-throw")

    def explain(self, t: Texts, view: View) -> Markup:
        targets = {notation.split(move)[1] for move in view.moves}
        if TAKE in view.moves:
            key = "explain-take" if view.moves == (TAKE,) else "explain-defend"
            return t.html(
                "explain-transfer" if NEXT in targets else key, suit=t.suit(SUIT[view.trump])
            )
        if view.moves and not view.table:
            return t.html("explain-lead", suit=t.suit(SUIT[view.trump]))
        if set(view.moves) - {PASS}:
            return t.html("explain-throw", move=self.move_label(t, view, PASS))
        if view.moves:
            return t.html("explain-pass", move=self.move_label(t, view, PASS))
        return t.html("explain-defender-waits" if view.seat == view.defender else "explain-waiting")

    def effect(self, t: Texts, view: View, card: Card, names: Names) -> Markup | None:
        if notation.aimed(card, NEXT) not in view.moves:
            return None
        seat = view.defender if view.defending_seat is None else view.defending_seat
        following = in_turn_after(seat, set(range(len(names))) - {*view.finished})
        target = next(n for n in following if not view.options.teams or n % 2 != seat % 2)
        return t.html("effect-transfer", name=names[target])

    def luck(self, t: Texts, first: State, later: Iterable[State], names: Names) -> Markup:
        came, stock = [list(hand) for hand in first.hands], first.stock
        for state in later:
            drawn, stock = stock[: len(stock) - len(state.stock)], state.stock
            for cards, hand in zip(came, state.hands, strict=True):
                cards += [card for card in drawn if card in hand]

        def row(name: str, cards: list[Card]) -> Markup:
            trumps = in_order(card for card in cards if SUIT[card] == SUIT[first.trump])
            due = format_decimal(len(cards) / len(SUITS), "0.#", locale=t.language)
            came = t.html("trumps-came", name=name, count=len(trumps), due=due)
            return lines(came, Markup(t.cards(trumps)))

        return lines(t.html("trumps-title", trump=t.card(first.trump)), *map(row, names, came))

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        if view.options.teams and seat in view.finished:
            return t.plain("finished-in-teams")
        holding = super().holding(t, view, seat)
        return f"{holding} 🛡" if seat == view.defender else holding

    def role(self, view: View, seat: Seat) -> str:
        return "" if view.left else {view.leader: "attack", view.defender: "defend"}.get(seat, "")

    def shows(self, view: View, seat: Seat) -> Card | None:
        return view.trump if view.trump in view.known[seat] and not view.left else None

    def discards(self, view: View) -> int:
        return len(view.discards)

    def left(self, view: View) -> tuple[Cards, ...]:
        return view.left

    def mood(self, view: View, move: Move) -> Mood:
        ways = [each for each in view.moves if notation.split(each)[0] == move]
        return Mood.TRANSFERS if ways == [notation.aimed(move, NEXT)] else Mood.USUAL

    def stock(self, view: View) -> int:
        return view.stock

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return ""  # The finale shows the cards themselves.

    def merit(self, scores: Sequence[int], seat: Seat) -> int:
        return -scores[seat]

    def word_moves(self, view: View) -> tuple[Move, ...]:
        # The button is always there, so that the cards above it do not jump while others throw in.
        return (TAKE if view.seat == view.defender else PASS,)

    def may_be_offered(self, view: View) -> bool:
        side = sides(len(view.counts), view.options)
        return bool(view.table) and side[view.seat or 0] != side[view.defender]

    def move_label(self, t: Texts, view: View, move: Move) -> str:
        return (
            t.plain("move-done")
            if move == PASS and view.table and not view.taking
            else super().move_label(t, view, move)
        )

    def target_label(self, t: Texts, target: str, names: Names) -> str:
        return t.plain("move-transfer") if target == NEXT else t.card(target)


def _bout(t: Texts, view: View, table: tuple[Pair, ...], over: str = "") -> Bout:
    epaulettes = view.last_bout.epaulettes if view.last_bout else ()
    pairs = tuple(
        (
            words.face(t, attack, wins=attack in epaulettes),
            words.face(t, defence) if defence else None,
        )
        for attack, defence in table
    )
    return Bout(words.face(t, view.trump), bool(view.stock), pairs, over, view.stock > 1)


def _while_throwing(view: View) -> str:
    """Return the key of the prompt during the wait for throw-ins."""
    if view.seat == view.defender:
        return "you-take" if view.taking else "you-have-beaten"
    if not view.moves:
        return "taking" if view.taking else "all-beaten"
    if view.moves == (PASS,):
        return "your-pass-taking" if view.taking else "your-pass-all-beaten"
    return "your-throw-taking" if view.taking else "your-throw-all-beaten"


def _pairs(t: Texts, table: tuple[Pair, ...]) -> Markup:
    """Return the cards that are beaten, each with the card that beat it."""
    pairs = [f"{t.card(attack)} ✕ {t.card(defence)}" for attack, defence in table if defence]
    starts = range(0, len(pairs), PAIRS_TO_A_LINE)
    return lines(*(Markup("  |  ").join(pairs[n : n + PAIRS_TO_A_LINE]) for n in starts))


def _this_bout(t: Texts, view: View) -> Markup:
    beaten = _pairs(t, view.table)
    unbeaten = t.cards(attack for attack, defence in view.table if not defence)
    return lines(
        t.html("beaten", cards=beaten) if beaten else None,
        t.html("unbeaten" if view.taking else "to-beat", cards=unbeaten) if unbeaten else None,
    )


def _last_bout(t: Texts, view: View, names: Names) -> Markup | None:
    bout = view.last_bout
    if bout is None:
        return None
    if bout.taken:
        return t.html("bout-taken", name=names[bout.defender], cards=t.cards(cards_of(bout.table)))
    return t.html("bout-beaten", cards=_pairs(t, bout.table))
