"""The play of Mau-Mau and Crazy Eights, which differ only in what their options make of it."""

from abc import abstractmethod
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games import core, notation, options, shedding
from games.cards import RANK, Card, Cards, Suit
from games.chance import Chance
from games.core import DRAW, PASS, Event, Events, IllegalMove, Move, Seat


class Rules(Struct, frozen=True, kw_only=True):
    deck: int
    target: int
    # These four are ranks.
    wild: str
    draws_two: str | None
    skips: str | None
    reverses: str | None
    wild_on_wild: bool = True
    wild_doubles: bool = False
    free_draw: bool = False
    draws_to_fit: bool = False  # A draw goes on until a card fits.
    exact_resets: bool = False


class Options(options.Options, frozen=True):
    """Each game names its options in its own terms, and translates them for the shared play."""

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @abstractmethod
    def hand_size(self, seats: int) -> int: ...

    @abstractmethod
    def points(self, card: Card) -> int:
        """Return what a card costs when it is left in hand."""


class State(shedding.State, frozen=True, kw_only=True):
    options: Options
    direction: int = 1
    owed: int = 0


class View(shedding.View, frozen=True, kw_only=True):
    options: Options
    direction: int
    owed: int


S = TypeVar("S", bound=State)


def start(kind: type[S], seats: int, chosen: Options, chance: Chance) -> S:
    return _deal(kind, chosen, chance.below(seats), (0,) * seats, chance)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    if state.turn is None:
        return ()
    hand, rules = state.hands[state.turn], state.options.rules
    playable = (card for card in dict.fromkeys(hand) if _objection(state, card) is None)
    legal = shedding.ways_to_lay(hand, playable, rules.wild)
    if state.drawn:
        legal += [PASS] if rules.free_draw else []
    elif not legal or state.owed or rules.free_draw:
        legal.append(DRAW)
    return tuple(legal)


def play(state: S, move: Move, chance: Chance) -> tuple[S, Events]:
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
        rules = state.options.rules
        doubles = rules.wild_doubles and RANK[move] == rules.wild
        ending = Event("out-doubling" if doubles else "out", seat, move)
    elif state.round_moves >= shedding.MAX_ROUND_MOVES:
        ending = Event("round-too-long", seat)
    else:
        return state, events
    return _end_round(state, ending, chance), events


def seen_by(state: State, seat: Seat | None) -> dict[str, Any]:
    """Return the fields of a view."""
    return shedding.seen_by(state, seat) | {
        "moves": moves(state) if seat == state.turn else (),
        "options": state.options,
        "direction": state.direction,
        "owed": state.owed,
    }


def places(state: State) -> tuple[int, ...]:
    return core.ranking(state.totals)


def draw_is_routine(state: State) -> bool:
    return not (state.options.rules.free_draw or state.owed)


def mismatch(card: Card, top: Card, called: Suit | None, rules: Rules) -> str | None:
    """Return why `card` does not go on `top`, if it does not."""
    if RANK[card] == rules.wild:
        return "jack-on-jack" if RANK[top] == rules.wild and not rules.wild_on_wild else None
    return shedding.mismatch(card, top, called)


def _objection(state: State, card: Card) -> str | None:
    if state.owed:
        return None if RANK[card] == state.options.rules.draws_two else "cards-owed"
    if state.drawn:
        return None if card == state.drawn else "only-drawn-card"
    return mismatch(card, state.pile[-1], state.called, state.options.rules)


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


def _lay(state: S, seat: Seat, move: Move) -> tuple[S, Events]:
    state, laid = shedding.lay(state, seat, move)
    rules, events = state.options.rules, [laid]
    rank = RANK[state.pile[-1]] if state.hands[seat] else ""  # A last card has no effect.
    state = replace(state, owed=state.owed + 2 if rank == rules.draws_two else 0)
    if rank == rules.reverses:
        state = replace(state, direction=-state.direction)
        events.append(Event("reverse", seat))
    following = _after(state, seat)
    if rank == rules.skips:
        events.append(Event("skip", following))
        following = _after(state, following)
    return replace(state, turn=following), tuple(events)


def _draw(state: S, seat: Seat, chance: Chance) -> tuple[S, Events]:
    rules, drawn = state.options.rules, None
    if state.owed:
        state, cards = shedding.take(state, seat, state.owed, chance)
    else:
        fits = partial(_fits, state)
        state, cards, drawn = shedding.draw(state, seat, fits, chance, until_fit=rules.draws_to_fit)
        if not rules.free_draw:
            state = shedding.note_stuck(state, seat)
    following = seat if drawn else _after(state, seat)
    return replace(state, owed=0, drawn=drawn, turn=following), (shedding.drew(seat, cards),)


def _fits(state: State, card: Card) -> bool:
    return _objection(state, card) is None


def _deal(
    kind: type[S], chosen: Options, dealer: Seat, totals: tuple[int, ...], chance: Chance
) -> S:
    rules, seats = chosen.rules, len(totals)
    order, hand = core.in_turn_after(dealer, range(seats)), chosen.hand_size(seats)
    dealt = shedding.deal(rules.deck, hand, rules.wild, dealer, order, seats, chance)
    return kind(**dealt, options=chosen, totals=totals)


def _end_round(state: S, ending: Event, chance: Chance) -> S:
    rules = state.options.rules
    factor = 2 if ending.kind == "out-doubling" else 1
    penalties = tuple(factor * sum(map(state.options.points, hand)) for hand in state.hands)
    totals = shedding.add_up(state, penalties, rules.target if rules.exact_resets else None)
    if max(totals) >= rules.target:
        following = replace(state, turn=None, totals=totals)
    else:
        following = _deal(
            type(state), state.options, (state.dealer + 1) % len(totals), totals, chance
        )
    return shedding.after_round(state, following, ending, penalties)
