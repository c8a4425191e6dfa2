"""War.

Everyone turns up their top card, and the highest takes them all. Players tied for highest turn
up another. Whoever has no cards left is out, and the last one in wins. One move is one trick.
"""

from math import ceil
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from games import core, options
from games.cards import STRENGTH, Card, Cards, deal, pack
from games.chance import Chance
from games.core import CENTRE, FLIP, CannotDeal, Event, Events, Move, Movement, Seat

MIN_PILE = 4
ACE = STRENGTH["AS"]
LOWEST = {size: STRENGTH[pack(size)[0]] for size in (24, 32, 36, 52, 54)}

# These cards were turned face up for one comparison, each with its seat.
Showing = tuple[tuple[Seat, Card], ...]


class Options(options.Options, frozen=True):
    deck: Literal[24, 32, 36, 52, 54] = 36
    winners: Literal[1, 2] = 1
    tie_down: Literal[0, 1, 2, 3] = 0
    low_beats_ace: bool = False
    pickup: Annotated[Literal["shuffled", "seat_order"], options.NOT_IN_LOBBY] = "shuffled"
    max_tricks: options.TrickLimit = 10_000


class Trick(Struct, frozen=True):
    showings: tuple[Showing, ...]  # After the first, there is one for each tie-break.
    taker: Seat
    walkover: bool  # The last showing was a tie that too few had the cards to break.


class State(core.State, frozen=True, kw_only=True, tag="war"):
    options: Options
    piles: tuple[Cards, ...]  # The top card is first.
    leftover: Cards
    dealer: Seat
    lasted: tuple[int, ...]  # Each seat has played in this many tricks.
    tricks: int = 0
    over: bool = False
    last_trick: Trick | None = None

    def layout(self) -> dict[str, Cards]:
        return core.by_seat(self.piles) | {"leftover": self.leftover}


class View(core.View, frozen=True, kw_only=True):
    options: Options
    tricks: int
    lasted: tuple[int, ...]
    last_trick: Trick | None


def fit(seats: int, rules: Options) -> Options:
    if seats <= rules.winners:
        raise CannotDeal("two-winners", "winners=2 needs three or more players")
    return rules


def start(seats: int, rules: Options, chance: Chance) -> State:
    dealer = chance.below(seats)
    cards = chance.shuffled(pack(rules.deck) * ceil(seats * MIN_PILE / rules.deck))
    dealt = len(cards) - len(cards) % seats
    state = start_from(deal(cards[:dealt], seats, dealer), rules)
    return replace(state, dealer=dealer, leftover=cards[dealt:])


def start_from(piles: tuple[Cards, ...], rules: Options) -> State:
    seats = len(piles)
    return State(options=rules, piles=piles, leftover=(), dealer=seats - 1, lasted=(0,) * seats)


def turn(state: State) -> Seat | None:
    return None if state.over else _still_in(state)[0]


def moves(state: State) -> tuple[Move, ...]:
    return () if state.over else (FLIP,)


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    core.require_flip(move, turn(state))
    rules = state.options
    taker, showings, used = _contest(state, chance)
    laid = tuple(card for seat in sorted(used) for card in state.piles[seat][: used[seat]])
    won = laid + state.leftover
    piles, lasted = list(state.piles), list(state.lasted)
    for seat, count in used.items():
        piles[seat] = piles[seat][count:]
        lasted[seat] += 1
    piles[taker] += chance.shuffled(won) if rules.pickup == "shuffled" else won

    out = [seat for seat in used if not piles[seat]]
    decided = len(used) - len(out) <= rules.winners
    capped = not decided and state.tricks + 1 >= rules.max_tricks
    state = replace(
        state,
        piles=tuple(piles),
        leftover=(),
        lasted=tuple(lasted),
        tricks=state.tricks + 1,
        over=decided or capped,
        capped=capped,
        laid=state.laid + len(laid),
        last_trick=Trick(showings, taker, walkover=len(_highest(showings[-1], rules)) > 1),
    )
    movements = (*_stakes(showings, used), Movement(CENTRE, taker, len(won)))
    taken = Event("take", taker, dict(showings[-1])[taker], count=len(won), movements=movements)
    return state, (taken, *(Event("drop-out", seat) for seat in out))


def view(state: State, seat: Seat | None) -> View:
    counts = tuple(map(len, state.piles))
    return View(
        seat=seat,
        turn=turn(state),
        counts=counts,
        scores=counts,
        moves=moves(state) if seat == turn(state) else (),
        finished=tuple(other for other, count in enumerate(counts) if not count),
        options=state.options,
        tricks=state.tricks,
        lasted=state.lasted,
        last_trick=state.last_trick,
    )


def places(state: State) -> tuple[int, ...]:
    # Survivors are level, unless the game was cut short: then their cards tell them apart.
    by_cards = state.capped or not state.over
    return core.ranking(
        [
            (-(len(pile) if by_cards else bool(pile)), -lasted)
            for pile, lasted in zip(state.piles, state.lasted, strict=True)
        ]
    )


def _still_in(state: State) -> list[Seat]:
    first = state.dealer + 1
    return [seat for seat in (*range(first, len(state.piles)), *range(first)) if state.piles[seat]]


def _contest(state: State, chance: Chance) -> tuple[Seat, tuple[Showing, ...], dict[Seat, int]]:
    """Return who takes the trick, what was turned up, and how many cards each player put in."""
    piles, needed = state.piles, state.options.tie_down + 1
    contenders = _still_in(state)
    used = dict.fromkeys(contenders, 1)
    showings: list[Showing] = []
    while True:
        showings.append(tuple((seat, piles[seat][used[seat] - 1]) for seat in contenders))
        tied = _highest(showings[-1], state.options)
        if len(tied) == 1:
            return tied[0], tuple(showings), used
        contenders = [seat for seat in tied if len(piles[seat]) - used[seat] >= needed]
        used.update({seat: len(piles[seat]) for seat in tied if seat not in contenders})
        if len(contenders) < 2:
            return contenders[0] if contenders else chance.choice(tied), tuple(showings), used
        for seat in contenders:
            used[seat] += needed


def _stakes(showings: tuple[Showing, ...], used: dict[Seat, int]) -> list[Movement]:
    """Return the movements of the cards that were turned up, and then of those left face down."""
    movements, face_down = [], dict(used)
    for showing in showings:
        for seat, card in showing:
            movements.append(Movement(seat, CENTRE, 1, (card,)))
            face_down[seat] -= 1
    return movements + [Movement(seat, CENTRE, count) for seat, count in face_down.items() if count]


def _highest(showing: Showing, rules: Options) -> list[Seat]:
    strengths = {STRENGTH[card] for _, card in showing}
    best = max(strengths)
    if rules.low_beats_ace and best == ACE and LOWEST[rules.deck] in strengths:
        best = LOWEST[rules.deck]
    return [seat for seat, card in showing if STRENGTH[card] == best]


def typical_moves(seats: int, rules: Options) -> int:
    cards = rules.deck * ceil(seats * MIN_PILE / rules.deck)
    return min(rules.max_tricks, cards**2 // 6 // rules.winners // (1 + rules.tie_down))


GAME = core.Game(
    name="war",
    min_seats=2,
    max_seats=None,
    has_hands=False,
    options=Options,
    state=State,
    lengths={"quick": {"max_tricks": 30}, "full": {"max_tricks": 10_000}},
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    fit=fit,
    start_from=start_from,
    only_move=FLIP,
)
