"""Mau-Mau.

Lay one card of the top card's suit or rank. A jack goes on anything and calls a suit. With
nothing to lay, draw one card, and play it if it fits. When someone lays their last card, the
others add up their hands. Once a total reaches the target, the lowest total wins.
"""

from typing import Literal

from msgspec.structs import replace

from games import core, notation, options, shedding
from games.cards import POINTS, RANK, Card, Cards, Suit
from games.chance import Chance
from games.core import DRAW, PASS, Event, Events, IllegalMove, Move, Seat

PACKS = (32, 36, 52, 104)
WILD = "J"


class Options(options.Options, frozen=True):
    deck: Literal[32, 36, 52, 104] = 32
    hand: Literal[4, 5, 6, 7] = 5
    target: Literal[1, 50, 100, 200] = 100
    seven_draws_two: bool = False
    eight_skips: bool = False
    nine_reverses: bool = False
    jack_on_jack: bool = True
    jack_points: Literal[2, 20] = 2
    jack_doubles: bool = False
    free_draw: bool = False
    exact_resets: bool = False


class State(shedding.State, frozen=True, kw_only=True, tag="maumau"):
    options: Options
    direction: int = 1
    owed: int = 0


class View(shedding.View, frozen=True, kw_only=True):
    options: Options
    direction: int
    owed: int


def fit(seats: int, rules: Options) -> Options:
    return replace(rules, deck=shedding.pack_for(seats, rules.hand, rules.deck, PACKS))


def start(seats: int, rules: Options, chance: Chance) -> State:
    return _deal(rules, chance.below(seats), (0,) * seats, chance)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    if state.turn is None:
        return ()
    hand = state.hands[state.turn]
    playable = (card for card in dict.fromkeys(hand) if _objection(state, card) is None)
    legal = shedding.ways_to_lay(hand, playable, WILD)
    if state.drawn:
        legal += [PASS] if state.options.free_draw else []
    elif not legal or state.owed or state.options.free_draw:
        legal.append(DRAW)
    return tuple(legal)


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    seat = state.turn
    if seat is None:
        raise IllegalMove("game-over")
    if move not in moves(state):
        raise IllegalMove(_reason_against(state, state.hands[seat], move))

    events: Events
    if move == DRAW:
        state, events = _draw(state, seat, chance)
    elif move == PASS:
        state, events = replace(state, drawn=None, turn=_after(state, seat)), (Event("pass", seat),)
    else:
        state, events = _lay(state, seat, move)
    state = replace(state, round_moves=state.round_moves + 1)

    if not state.hands[seat]:
        doubles = state.options.jack_doubles and RANK[move] == "J"
        ending = Event("out-doubling" if doubles else "out", seat, move)
    elif state.round_moves >= shedding.MAX_ROUND_MOVES:
        ending = Event("round-too-long", seat)
    else:
        return state, events
    return _end_round(state, ending, chance), events


def view(state: State, seat: Seat | None) -> View:
    return View(
        **shedding.seen_by(state, seat),
        moves=moves(state) if seat == state.turn else (),
        options=state.options,
        direction=state.direction,
        owed=state.owed,
    )


def places(state: State) -> tuple[int, ...]:
    return core.ranking(state.totals)


def points(card: Card, rules: Options) -> int:
    return rules.jack_points if RANK[card] == "J" else POINTS[card]


def mismatch(card: Card, top: Card, called: Suit | None, rules: Options) -> str | None:
    """Return why `card` does not go on `top`, if it does not."""
    if RANK[card] == "J":
        return "jack-on-jack" if RANK[top] == "J" and not rules.jack_on_jack else None
    return shedding.mismatch(card, top, called)


def _objection(state: State, card: Card) -> str | None:
    if state.owed:
        return None if RANK[card] == "7" else "cards-owed"
    if state.drawn:
        return None if card == state.drawn else "only-drawn-card"
    return mismatch(card, state.pile[-1], state.called, state.options)


def _reason_against(state: State, hand: Cards, move: Move) -> str:
    if move == DRAW:
        return "already-drew" if state.drawn else "must-play"
    if move == PASS:
        return "cannot-pass"
    card, _ = notation.split(move)
    return shedding.reason_against_card(
        hand, move, _objection(state, card) if card in hand else None
    )


def _after(state: State, seat: Seat) -> Seat:
    return (seat + state.direction) % len(state.hands)


def _lay(state: State, seat: Seat, move: Move) -> tuple[State, Events]:
    state, laid = shedding.lay(state, seat, move)
    rules, events = state.options, [laid]
    rank = RANK[state.pile[-1]] if state.hands[seat] else None  # A last card has no effect.
    state = replace(state, owed=state.owed + 2 if rank == "7" and rules.seven_draws_two else 0)
    if rank == "9" and rules.nine_reverses:
        state = replace(state, direction=-state.direction)
        events.append(Event("reverse", seat))
    following = _after(state, seat)
    if rank == "8" and rules.eight_skips:
        events.append(Event("skip", following))
        following = _after(state, following)
    return replace(state, turn=following), tuple(events)


def _draw(state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
    state, cards = shedding.take(state, seat, state.owed or 1, chance)
    plays_on = bool(cards) and not state.owed and _objection(state, cards[0]) is None
    if not state.owed and not state.options.free_draw:
        state = shedding.note_stuck(state, seat)
    drawn, following = (cards[0], seat) if plays_on else (None, _after(state, seat))
    return replace(state, owed=0, drawn=drawn, turn=following), (shedding.drew(seat, cards),)


def _deal(rules: Options, dealer: Seat, totals: tuple[int, ...], chance: Chance) -> State:
    order = core.in_turn_after(dealer, range(len(totals)))
    dealt = shedding.deal(rules.deck, rules.hand, WILD, dealer, order, len(totals), chance)
    return State(**dealt, options=rules, totals=totals)


def _end_round(state: State, ending: Event, chance: Chance) -> State:
    rules = state.options
    factor = 2 if ending.kind == "out-doubling" else 1
    penalties = tuple(factor * sum(points(card, rules) for card in hand) for hand in state.hands)
    totals = shedding.add_up(state, penalties, rules.target if rules.exact_resets else None)
    if max(totals) >= rules.target:
        following = replace(state, turn=None, totals=totals)
    else:
        following = _deal(rules, (state.dealer + 1) % len(totals), totals, chance)
    return shedding.after_round(state, following, ending, penalties)


def typical_moves(seats: int, rules: Options) -> int:
    at_hundred = (90 + 20 * max(4, seats)) * rules.hand // 5
    return max(rules.hand * (seats + 1), at_hundred * rules.target // 100)


GAME = core.Game(
    name="maumau",
    min_seats=2,
    max_seats=12,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"quick": {"target": 1}, "classic": {"target": 100}, "long": {"target": 200}},
    presets={
        "german": {
            "seven_draws_two": True,
            "eight_skips": True,
            "jack_on_jack": False,
            "jack_points": 20,
            "jack_doubles": True,
            "free_draw": True,
        }
    },
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    fit=fit,
    routine_move=DRAW,
    is_routine=lambda state: not (state.options.free_draw or state.owed),
    is_secret=lambda state: state.options.free_draw and state.drawn is not None,
)
