"""Hearts.

Everyone passes three cards, and the lowest club is led. Follow suit if you can, and the highest
card of that suit takes the trick. Each heart taken costs 1 and the queen of spades 13, unless one
player takes them all. Once a total reaches the target, the lowest wins.
"""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec.structs import replace

from games import core, notation, options, tricks
from games.cards import STRENGTH, SUIT, Card, Cards, deal_to, in_order, pack
from games.chance import Chance
from games.core import Entry, Event, Events, IllegalMove, Move, Movement, Seat, with_item

HEARTS = "H"
QUEEN = "QS"
JACK = "JD"
TO_PASS = 3
ALL_POINTS = 26
JACK_BONUS = -10
PENALTIES = {card: int(SUIT[card] == HEARTS) for card in pack(52)} | {QUEEN: 13}

_PENALTIES_WITH_JACK = PENALTIES | {JACK: JACK_BONUS}
_LEFT_OUT = {3: ("2D",), 4: (), 5: ("2D", "2C")}
_SEATS_ON = {"left": 1, "right": -1, "across": 2, "none": 0}

Direction = Literal["left", "right", "across", "none"]


class Options(options.Options, frozen=True):
    target: Literal[1, 50, 100] = 100
    jack_bonus: bool = False
    queen_breaks: bool = False


class State(tricks.State, frozen=True, kw_only=True, tag="hearts"):
    options: Options
    direction: Direction
    # Each seat chose these cards to pass. They stay in its hand until everyone has chosen.
    aside: tuple[Cards, ...]

    def known_to_all(self) -> Cards:
        """Whoever must lead first is seen to hold the lowest club."""
        return () if choosing(self) else (lowest_club(len(self.hands)), *tricks.played(self))


class View(tricks.View, frozen=True, kw_only=True):
    """While cards are chosen for passing, `turn` is None, since several may move."""

    options: Options
    direction: Direction
    choosing: tuple[Seat, ...]  # These seats have yet to choose all three cards.
    aside: Cards  # The viewer chose these, and after the exchange they are `passes_to`'s.
    received: Cards
    passes_to: Seat | None
    receives_from: Seat | None
    is_broken: bool  # Hearts may be led.


def start(seats: int, rules: Options, chance: Chance) -> State:
    return _deal(rules, chance.below(seats), (0,) * seats, 0, chance)


def choosing(state: State) -> tuple[Seat, ...]:
    if state.direction == "none":
        return ()
    return tuple(seat for seat, cards in enumerate(state.aside) if len(cards) < TO_PASS)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State, seat: Seat) -> tuple[Move, ...]:
    if seat in choosing(state):
        return tuple(card for card in state.hands[seat] if card not in state.aside[seat])
    if seat != state.turn:
        return ()
    allowed, _ = _allowed(state, state.hands[seat])
    return allowed


def play(state: State, seat: Seat, move: Move, chance: Chance) -> tuple[State, Events]:
    if seat not in range(len(state.hands)):
        raise IllegalMove("no-such-move")
    if move not in moves(state, seat):
        raise IllegalMove(_reason_against(state, seat, move))
    if choosing(state):
        return _put_aside(state, seat, move)
    winner = partial(tricks.highest, strength=STRENGTH)
    state, events = tricks.lay(state, move, winner, points(state.options))
    return (state if any(state.hands) else _end_deal(state, chance)), events


def view(state: State, seat: Seat | None) -> View:
    seats, waited_for = len(state.hands), choosing(state)
    to = source = None
    if seat is not None and (step := _SEATS_ON[state.direction]):
        to, source = (seat + step) % seats, (seat - step) % seats
    return View(
        **tricks.seen_by(state, seat),
        turn=None if waited_for else state.turn,
        moves=() if seat is None else moves(state, seat),
        hand=() if seat is None else state.hands[seat],
        points=tricks.add_up(tricks.earned(state.tricks, points(state.options)), seats),
        options=state.options,
        direction=state.direction,
        choosing=waited_for,
        aside=() if seat is None else state.aside[seat],
        received=() if source is None or waited_for else in_order(state.aside[source]),
        passes_to=to,
        receives_from=source,
        is_broken=_is_broken(state),
    )


def places(state: State) -> tuple[int, ...]:
    return core.ranking(state.totals)


def points(rules: Options) -> dict[Card, int]:
    return _PENALTIES_WITH_JACK if rules.jack_bonus else PENALTIES


def pack_for(seats: int) -> Cards:
    return tuple(card for card in pack(52) if card not in _LEFT_OUT[seats])


def lowest_club(seats: int) -> Card:
    return "3C" if "2C" in _LEFT_OUT[seats] else "2C"


def stage(state: State) -> int:
    """Number the passing of each deal and each trick, so that a late tap lays no card."""
    tricks_taken = state.laid // len(state.hands)
    return tricks_taken + 2 * len(state.totals_by_round) + (not choosing(state))


def moves_at_once(state: State, seat: Seat) -> int:
    return TO_PASS - len(state.aside[seat]) if seat in choosing(state) else 1


def _is_broken(state: State) -> bool:
    played = tricks.played(state)
    return bool(tricks.of_suit(played, HEARTS)) or (state.options.queen_breaks and QUEEN in played)


def _allowed(state: State, hand: Cards) -> tuple[Cards, str]:
    """Return the cards that may be laid, and the rule that forbids the others."""
    led = state.trick.led
    if following := tricks.of_suit(hand, led):
        return following, "follow-suit"
    if not state.tricks and not led:
        return (lowest_club(len(state.hands)),), "lead-lowest-club"
    if not state.tricks:
        harmless = tuple(card for card in hand if not PENALTIES[card])
        return harmless or hand, "no-points-on-first-trick"
    plain = tuple(card for card in hand if SUIT[card] != HEARTS)
    return hand if led or _is_broken(state) else plain or hand, "hearts-not-broken"


def _reason_against(state: State, seat: Seat, card: Card) -> str:
    if state.turn is None:
        return "game-over"
    if card not in state.hands[seat]:
        return "not-in-hand"
    if waited_for := choosing(state):
        return "already-aside" if seat in waited_for else "has-chosen"
    if seat != state.turn:
        return "out-of-turn"
    _, rule = _allowed(state, state.hands[seat])
    return rule


def _put_aside(state: State, seat: Seat, card: Card) -> tuple[State, Events]:
    state = replace(state, aside=with_item(state.aside, seat, (*state.aside[seat], card)))
    waited_for = choosing(state)
    events = () if seat in waited_for else (Event("ready", seat),)
    if waited_for:
        return replace(state, turn=waited_for[0]), events
    state, exchange = _exchange(state)
    return state, (*events, exchange)


def _exchange(state: State) -> tuple[State, Event]:
    seats, step = len(state.hands), _SEATS_ON[state.direction]
    hands = tuple(
        in_order({*hand, *state.aside[(seat - step) % seats]} - {*state.aside[seat]})
        for seat, hand in enumerate(state.hands)
    )
    leader = _first_leader(hands)
    passed = tuple(Movement(seat, (seat + step) % seats, TO_PASS) for seat in range(seats))
    return replace(state, hands=hands, turn=leader), Event("exchange", leader, movements=passed)


def _first_leader(hands: tuple[Cards, ...]) -> Seat:
    return next(seat for seat, hand in enumerate(hands) if lowest_club(len(hands)) in hand)


def _deal(
    rules: Options, dealer: Seat, totals: tuple[int, ...], deals_played: int, chance: Chance
) -> State:
    seats = len(totals)
    order = core.in_turn_after(dealer, range(seats))
    hands = deal_to(chance.shuffled(pack_for(seats)), order, seats)
    cycle: tuple[Direction, ...] = (
        ("left", "right", "across", "none") if seats == 4 else ("left", "right", "none")
    )
    direction = cycle[deals_played % len(cycle)]
    return State(
        options=rules,
        hands=hands,
        dealer=dealer,
        turn=_first_leader(hands) if direction == "none" else 0,
        totals=totals,
        direction=direction,
        aside=((),) * seats,
    )


def _changes(taken: list[Cards], shooter: Seat | None, rules: Options) -> Iterator[Entry]:
    for seat, cards in enumerate(taken):
        if hearts := in_order(tricks.of_suit(cards, HEARTS)):
            yield Entry("hearts", seat, len(hearts), hearts)
        if QUEEN in cards:
            yield Entry("queen", seat, PENALTIES[QUEEN], (QUEEN,))
        if seat == shooter:
            yield Entry("own-moon", seat, -ALL_POINTS)
        elif shooter is not None:
            yield Entry("moon", seat, ALL_POINTS)
        if rules.jack_bonus and JACK in cards:
            yield Entry("jack", seat, JACK_BONUS, (JACK,))


def _end_deal(state: State, chance: Chance) -> State:
    rules, seats = state.options, len(state.hands)
    taken = [
        tuple(card for trick in state.tricks if trick.taker == seat for card in trick.cards)
        for seat in range(seats)
    ]
    penalties = tricks.add_up(tricks.earned(state.tricks, PENALTIES), seats)
    shooter = penalties.index(ALL_POINTS) if ALL_POINTS in penalties else None
    changes = tuple(_changes(taken, shooter, rules))
    totals = tricks.totals_after(state, changes)
    if max(totals) >= rules.target:
        following = replace(state, turn=None, totals=totals)
    else:
        dealer, deals_played = (state.dealer + 1) % seats, len(state.totals_by_round) + 1
        following = _deal(rules, dealer, totals, deals_played, chance)
    queen_taker = next(seat for seat, cards in enumerate(taken) if QUEEN in cards)
    ending = Event("played-out" if shooter is None else "moon", queen_taker)
    earned = tricks.earned(state.tricks, points(rules))
    return tricks.after_deal(state, following, ending, earned, changes)


def typical_moves(seats: int, rules: Options) -> int:
    deals = max(1, rules.target * (seats + 1) // 48)
    return deals * (52 + seats)


def play_written(state: State, written: Move, chance: Chance) -> tuple[State, Events]:
    """A move that names no seat is for the one on turn."""
    seat, move = notation.unseated(written)
    return play(state, (state.turn or 0) if seat is None else seat, move, chance)


GAME = core.Game(
    name="hearts",
    min_seats=3,
    max_seats=5,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"quick": {"target": 1}, "short": {"target": 50}, "classic": {"target": 100}},
    start=start,
    turn=turn,
    moves=lambda state: () if state.turn is None else moves(state, state.turn),
    play=play_written,
    stage=stage,
    also_awaited=lambda state: choosing(state)[1:],
    moves_at_once=moves_at_once,
    view=view,
    places=places,
    typical_moves=typical_moves,
    record_format=4,
)
