"""Kings and Aces.

Two players lay their top cards on one pile in turn. After a king the opponent pays two cards,
after an ace three, and then the owner of that king or ace takes the pile and leads again.
Whoever gathers every card wins. One move is one trick, from a lead to the taking of the pile.
"""

from msgspec import Struct
from msgspec.structs import replace

from games import core, options
from games.cards import RANK, STRENGTH, Card, Cards, deal, pack
from games.chance import Chance
from games.core import CENTRE, FLIP, Event, Events, Move, Movement, Seat

COSTS = {"K": 2, "A": 3}
ALL_COURT_COSTS = {"J": 1, "Q": 2, "K": 3, "A": 4}


class Options(options.Options, frozen=True):
    shared_pack: bool = False
    all_courts: bool = False
    counter: bool = False
    giveaway: bool = False
    max_tricks: options.TrickLimit = 10_000


class Trick(Struct, frozen=True):
    cards: Cards  # They are in the order laid.
    taker: Seat
    decisive: int | None  # The card at this position won, unless someone just ran out.
    laid_by: tuple[Seat, ...] = ()


class State(core.State, frozen=True, kw_only=True, tag="kings"):
    options: Options
    piles: tuple[Cards, ...]  # The top card is first.
    turn: Seat | None
    tricks: int = 0
    last_trick: Trick | None = None

    def layout(self) -> dict[str, Cards]:
        return core.by_seat(self.piles)

    def known_to_all(self) -> Cards:
        """Return the cards that settled who leads, which then went under the piles."""
        return () if self.tricks else tuple(card for pile in self.piles for card in pile[-1:])


class View(core.View, frozen=True, kw_only=True):
    options: Options
    tricks: int
    last_trick: Trick | None
    lot: Cards = ()  # Each seat's card settled who leads. They show until the first trick.


def start(seats: int, rules: Options, chance: Chance) -> State:
    if rules.shared_pack:
        piles = deal(chance.shuffled(pack(52)), seats, dealer=1)
    else:
        piles = (chance.shuffled(pack(52)), chance.shuffled(pack(52)))
    return draw_lot(piles, rules)


def draw_lot(piles: tuple[Cards, ...], rules: Options) -> State:
    for turned, (first, second) in enumerate(zip(*piles, strict=True), start=1):
        if STRENGTH[first] != STRENGTH[second]:
            return State(
                options=rules,
                piles=tuple(pile[turned:] + pile[:turned] for pile in piles),
                turn=0 if STRENGTH[first] > STRENGTH[second] else 1,
            )
    return start_from(piles, rules)


def start_from(piles: tuple[Cards, ...], rules: Options) -> State:
    return State(options=rules, piles=piles, turn=0)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    return () if state.turn is None else (FLIP,)


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    core.require_flip(move, state.turn)
    assert state.turn is not None
    trick = _play_trick(state, state.turn)
    laid = [pile[: trick.laid_by.count(seat)] for seat, pile in enumerate(state.piles)]
    piles = tuple(
        pile[len(laid[seat]) :] + (trick.cards if seat == trick.taker else ())
        for seat, pile in enumerate(state.piles)
    )
    won = not all(piles)
    capped = not won and state.tricks + 1 >= state.options.max_tricks
    state = replace(
        state,
        piles=piles,
        turn=None if won or capped else trick.taker,
        tricks=state.tricks + 1,
        last_trick=trick,
        laid=state.laid + len(trick.cards),
        capped=capped,
    )
    card = None if trick.decisive is None else trick.cards[trick.decisive]
    count = len(trick.cards)
    movements = (
        *(core.face_up(seat, CENTRE, *cards) for seat, cards in enumerate(laid) if cards),
        Movement(CENTRE, trick.taker, count, trick.cards),
    )
    return state, (
        Event("take" if card else "take-rest", trick.taker, card, count=count, movements=movements),
    )


def view(state: State, seat: Seat | None) -> View:
    counts = tuple(map(len, state.piles))
    return View(
        seat=seat,
        turn=state.turn,
        counts=counts,
        scores=counts,
        moves=moves(state) if seat == state.turn else (),
        options=state.options,
        tricks=state.tricks,
        last_trick=state.last_trick,
        lot=state.known_to_all(),
    )


def places(state: State) -> tuple[int, ...]:
    sign = 1 if state.options.giveaway else -1
    return core.ranking([sign * len(pile) for pile in state.piles])


def costs(rules: Options) -> dict[str, int]:
    return ALL_COURT_COSTS if rules.all_courts else COSTS


def _play_trick(state: State, seat: Seat) -> Trick:
    """Return the trick that `seat` leads."""
    cards: list[Card] = []
    laid_by: list[Seat] = []
    used, prices = [0, 0], costs(state.options)
    debt, decisive = 0, None
    while used[seat] < len(state.piles[seat]):
        card = state.piles[seat][used[seat]]
        used[seat] += 1
        cards.append(card)
        laid_by.append(seat)
        cost = prices.get(RANK[card], 0)
        if cost and (not debt or state.options.counter):
            debt, decisive, seat = cost, len(cards) - 1, 1 - seat
        elif not debt:
            seat = 1 - seat
        elif (debt := debt - 1) == 0:
            break
    # Either way `seat` has lost the trick: it paid in full, or had no card to lay.
    return Trick(tuple(cards), 1 - seat, decisive, tuple(laid_by))


def typical_moves(seats: int, rules: Options) -> int:
    tricks = 150 if rules.all_courts else 110
    return min(rules.max_tricks, tricks // (4 if rules.shared_pack else 1))


GAME = core.Game(
    name="kings",
    min_seats=2,
    max_seats=2,
    has_hands=False,
    options=Options,
    state=State,
    lengths={"quick": {"max_tricks": 30}, "classic": {"max_tricks": 10_000}},
    presets={
        "giveaway": {"giveaway": True},
        "beggar": {"shared_pack": True, "all_courts": True, "counter": True},
    },
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    start_from=start_from,
    only_move=FLIP,
)
