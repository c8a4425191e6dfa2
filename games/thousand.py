"""«Тысяча».

Three players bid for the widow. The declarer takes it, gives each opponent a card and names a
contract, to be made from the cards in their tricks and from marriages, which also set trumps.
The match is won from the barrel, at 880, by making one more contract.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec.structs import replace

from games import core, notation, options, tricks
from games.cards import (
    POINTS,
    RANK,
    SUIT,
    SUITS,
    Card,
    Cards,
    Suit,
    deal_to,
    in_order,
    pack,
    without,
)
from games.chance import Chance
from games.core import (
    PASS,
    STOCK,
    Entry,
    Event,
    Events,
    IllegalMove,
    Move,
    Movement,
    Seat,
    with_item,
)
from games.thousand_sheet import Column, Marks, write_deal

BID = "bid"  # Its target is the number, in the bidding and for the contract.
CONCEDE = "concede"

PACK = pack(24)
RANKS = ("9", "J", "Q", "K", "10", "A")
STRENGTH = {card: RANKS.index(RANK[card]) for card in PACK}
CARD_POINTS = {card: 0 if RANK[card] == "9" else POINTS[card] for card in PACK}
MARRIAGES: dict[Cards, int] = {
    ("KH", "QH"): 100,
    ("KD", "QD"): 80,
    ("KC", "QC"): 60,
    ("KS", "QS"): 40,
}
ACES = tuple("A" + suit for suit in SUITS)
ACES_POINTS = 200
NINES = frozenset("9" + suit for suit in SUITS)

PLAYERS = 3
WIDOW = 3
OPENING_BID = 100
STEP = 5
PACK_POINTS = 120
CONCESSION = 60
GOAL = 1000
MAX_DEALS = 100

Phase = Literal["bidding", "giving", "contract", "playing"]


class Options(options.Options, frozen=True):
    rounds: Literal[0, 1, 2, 4] = 0
    dump: bool = True
    aces: bool = False
    concede: Literal["sixty", "half", "none"] = "sixty"
    three_barrels: bool = False


class State(tricks.State, frozen=True, kw_only=True, tag="thousand"):
    options: Options
    marks: tuple[Marks, ...]
    widow: Cards  # After the bidding, this only remembers what was shown.
    declarer: Seat  # During the bidding, this seat holds the highest bid.
    phase: Phase = "bidding"
    bid: int = OPENING_BID  # Once the contract is named, this is the contract.
    passed: tuple[Seat, ...] = ()
    gifts: dict[Seat, Card] = {}
    marriages: tuple[Entry, ...] = ()
    trumps: Suit | None = None

    def layout(self) -> dict[str, Cards]:
        return super().layout() | {"widow": self.widow if self.phase == "bidding" else ()}

    def known_to_all(self) -> Cards:
        """The widow counts once it is shown, although any of it may then be given away."""
        declared = (card for marriage in self.marriages for card in marriage.cards)
        return () if self.phase == "bidding" else (*self.widow, *declared, *tricks.played(self))


class View(tricks.View, frozen=True, kw_only=True):
    options: Options
    marks: tuple[Marks, ...]
    phase: Phase
    players: tuple[Seat, ...]  # These three play this deal, in order from the dealer's left.
    declarer: Seat
    bid: int
    passed: tuple[Seat, ...]
    widow: Cards  # It is empty until it is shown.
    given_to: tuple[Seat, ...]
    gifts: dict[Seat, Card]  # The viewer gave or was given these.
    marriages: tuple[Entry, ...]
    trumps: Suit | None
    bids: tuple[int, ...]  # The viewer may now name these. The first is the usual one.
    limit: int  # The viewer's hand allows no higher bid.


def start(seats: int, rules: Options, chance: Chance) -> State:
    return _deal(rules, chance.below(seats), (0,) * seats, (Marks(),) * seats, chance)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    if state.turn is None:
        return ()
    hand = state.hands[state.turn]
    match state.phase:
        case "bidding":
            return (PASS, *map(bid_move, _bids(state, hand)))
        case "giving":
            waiting = [seat for seat in _opponents(state) if seat not in state.gifts]
            gifts = tuple(gift_move(card, seat) for card in hand for seat in waiting)
            return gifts if _objection_to_conceding(state) else (*gifts, CONCEDE)
        case "contract":
            return tuple(map(bid_move, _bids(state, hand)))
        case "playing":
            return tricks.of_suit(hand, state.trick.led) or _trumps_in(state, hand) or hand


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    seat = state.turn
    if seat is None:
        raise IllegalMove("game-over")
    if move not in moves(state):
        raise IllegalMove(_reason_against(state, state.hands[seat], move))
    if move == CONCEDE:
        conceded = Event("conceded", seat, count=state.bid)
        return _end_deal(state, conceded, chance), (conceded,)
    card, target = notation.split(move)
    match state.phase:
        case "bidding":
            return _bid_or_pass(state, seat, int(target) if target else None)
        case "giving":
            return _give(state, card, int(target))
        case "contract":
            named = Event("contract", seat, count=int(target))
            return replace(state, phase="playing", bid=named.count), (named,)
        case "playing":
            return _lay(state, seat, card, chance)


def view(state: State, seat: Seat | None) -> View:
    hand, is_on_turn = () if seat is None else state.hands[seat], seat == state.turn
    may_name = is_on_turn and seat is not None and state.phase in ("bidding", "contract")
    return View(
        **tricks.seen_by(state, seat),
        turn=state.turn,
        moves=moves(state) if is_on_turn else (),
        hand=tuple(sorted(hand, key=lambda card: (SUITS.index(SUIT[card]), STRENGTH[card]))),
        points=tricks.add_up(_earned_in_play(state), len(state.hands)),
        sitting_out=(state.dealer,) if len(state.hands) > PLAYERS else (),
        options=state.options,
        marks=state.marks,
        phase=state.phase,
        players=_players(state.dealer, len(state.hands)),
        declarer=state.declarer,
        bid=state.bid,
        passed=state.passed,
        widow=() if state.phase == "bidding" else state.widow,
        given_to=tuple(state.gifts),
        gifts={to: card for to, card in state.gifts.items() if seat in (to, state.declarer)},
        marriages=state.marriages,
        trumps=state.trumps,
        bids=tuple(_bids(state, hand)) if may_name else (),
        limit=_limit(hand, state.options),
    )


def places(state: State) -> tuple[int, ...]:
    """Only the winner can have more than the barrel, so the totals are enough."""
    return core.ranking([-total for total in state.totals])


def bid_move(number: int) -> Move:
    return notation.aimed(BID, str(number))


def gift_move(card: Card, seat: Seat) -> Move:
    return notation.aimed(card, str(seat))


def marriages_in(hand: Cards, rules: Options) -> dict[Cards, int]:
    known = MARRIAGES | {ACES: ACES_POINTS} if rules.aces else MARRIAGES
    return {cards: worth for cards, worth in known.items() if all(c in hand for c in cards)}


def declared_by(table: State | View, hand: Cards, card: Card) -> tuple[Cards, int] | None:
    """Return the marriage, and its worth, that laying this card would now declare."""
    if table.trick.led or not table.tricks:
        return None
    held = marriages_in(hand, table.options).items()
    return next(((cards, worth) for cards, worth in held if card in cards), None)


def concession(bid: int, rules: Options) -> int:
    """Return what each opponent adds when the declarer concedes."""
    return CONCESSION if rules.concede == "sixty" else (bid + STEP) // (2 * STEP) * STEP


def _players(dealer: Seat, seats: int) -> tuple[Seat, ...]:
    return tuple(core.in_turn_after(dealer, range(seats))[:PLAYERS])


def _opponents(state: State) -> list[Seat]:
    return [seat for seat in _players(state.dealer, len(state.hands)) if seat != state.declarer]


def _limit(hand: Cards, rules: Options) -> int:
    return PACK_POINTS + sum(marriages_in(hand, rules).values())


def _bids(state: State, hand: Cards) -> range:
    limit = _limit(hand, state.options)
    if state.phase == "bidding":
        return range(state.bid + STEP, limit + 1, STEP)
    least = max(state.bid, PACK_POINTS) if state.marks[state.declarer].on_barrel else state.bid
    return range(least, max(least, limit) + 1, STEP)


def _trumps_in(state: State, hand: Cards) -> Cards:
    """Return the trumps that someone who cannot follow suit must choose from."""
    return tricks.of_suit(hand, state.trumps) if state.trick.led else ()


def _reason_against(state: State, hand: Cards, move: Move) -> str:
    head, target = notation.split(move)
    if move == CONCEDE:
        return _objection_to_conceding(state) or "no-such-move"
    if head == BID and state.phase in ("bidding", "contract"):
        return _reason_against_number(state, hand, target)
    if head not in (BID, PASS, *hand):
        return "not-in-hand"
    if state.phase == "bidding":
        return "bid-or-pass"
    if state.phase == "contract":
        return "name-the-contract"
    if head not in hand:
        return "bidding-is-over"
    if state.phase == "giving":
        return "one-card-each" if target in map(str, state.gifts) else "give-to-an-opponent"
    if move != head:
        return "no-such-move"
    return "follow-suit" if tricks.of_suit(hand, state.trick.led) else "must-trump"


def _reason_against_number(state: State, hand: Cards, text: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", text):
        return "no-such-move"
    if int(text) % STEP:
        return "multiple-of-five"
    is_low = int(text) < _bids(state, hand).start
    if state.phase == "bidding":
        return "bid-too-low" if is_low else "bid-too-high"
    if not is_low:
        return "contract-too-high"
    return "contract-below-bid" if int(text) < state.bid else "contract-below-barrel"


def _objection_to_conceding(state: State) -> str | None:
    if state.options.concede == "none":
        return "concede-not-allowed"
    if state.phase == "bidding":
        return "bid-or-pass"
    if state.gifts:
        return "concede-too-late"
    return "concede-on-barrel" if state.marks[state.declarer].on_barrel else None


def _bid_or_pass(state: State, seat: Seat, number: int | None) -> tuple[State, Events]:
    if number:
        state, said = replace(state, declarer=seat, bid=number), Event("bid", seat, count=number)
    else:
        state, said = replace(state, passed=(*state.passed, seat)), Event("pass", seat)
    if rivals := [other for other in _opponents(state) if other not in state.passed]:
        return replace(state, turn=core.in_turn_after(seat, rivals)[0]), (said,)
    declarer, widow = state.declarer, state.widow
    hands = with_item(state.hands, declarer, in_order(state.hands[declarer] + widow))
    shown = core.face_up(STOCK, declarer, *widow)
    taken = Event("widow", declarer, count=state.bid, movements=(shown,))
    return replace(state, phase="giving", hands=hands, turn=declarer), (said, taken)


def _give(state: State, card: Card, to: Seat) -> tuple[State, Events]:
    declarer, gifts = state.declarer, state.gifts | {to: card}
    hands = with_item(state.hands, declarer, without(state.hands[declarer], card))
    hands = with_item(hands, to, in_order((*hands[to], card)))
    phase: Phase = "contract" if len(gifts) == PLAYERS - 1 else "giving"
    given = Event("give", declarer, other_seat=to, movements=(Movement(declarer, to, 1),))
    return replace(state, hands=hands, gifts=gifts, phase=phase), (given,)


def _lay(state: State, seat: Seat, card: Card, chance: Chance) -> tuple[State, Events]:
    declared: Events = ()
    if marriage := declared_by(state, state.hands[seat], card):
        cards, worth = marriage
        kind, suit = ("aces", None) if cards == ACES else ("marriage", SUIT[card])
        marriages = (*state.marriages, Entry(kind, seat, worth, cards))
        state = replace(state, marriages=marriages, trumps=suit or state.trumps)
        declared = (Event(kind, seat, suit=suit, count=worth),)
    winner = partial(tricks.highest, strength=STRENGTH, trumps=state.trumps)
    state, events = tricks.lay(state, card, winner, CARD_POINTS)
    if not any(state.hands):
        points = tricks.add_up(_earned_in_play(state), len(state.hands))
        kind = "made" if points[state.declarer] >= state.bid else "failed"
        state = _end_deal(state, Event(kind, state.declarer, count=state.bid), chance)
    return state, events + declared


def _deal(
    rules: Options, dealer: Seat, totals: tuple[int, ...], marks: tuple[Marks, ...], chance: Chance
) -> State:
    first, second, _ = players = _players(dealer, len(totals))
    while True:
        cards = chance.shuffled(PACK)
        hands = deal_to(cards[:-WIDOW], players, len(totals))
        if not any(NINES.issubset(hand) for hand in hands):
            break
    return State(
        options=rules,
        hands=hands,
        widow=in_order(cards[-WIDOW:]),
        dealer=dealer,
        declarer=first,
        turn=second,
        totals=totals,
        marks=marks,
    )


def _earned_in_play(state: State) -> tuple[Entry, ...]:
    return tricks.earned(state.tricks, CARD_POINTS) + state.marriages


def _earned_by_dealer(state: State) -> Iterator[Entry]:
    if len(state.hands) > PLAYERS:
        yield Entry("widow", state.dealer, sum(CARD_POINTS[c] for c in state.widow), state.widow)
        for cards, worth in marriages_in(state.widow, state.options).items():
            yield Entry("marriage", state.dealer, worth, cards)


def _scores(state: State, ending: Event, points: tuple[int, ...]) -> Iterator[Entry]:
    """Yield what each seat would score if nobody were on the barrel."""
    rounded = [STEP * round(each / STEP) for each in points]
    yield Entry(ending.kind, state.declarer, state.bid if ending.kind == "made" else -state.bid)
    for seat in _opponents(state):
        if ending.kind == "conceded":
            yield Entry("concession", seat, concession(state.bid, state.options))
        else:
            yield Entry("tricks", seat, rounded[seat])
    if len(state.hands) > PLAYERS:
        yield Entry("widow", state.dealer, rounded[state.dealer])


def _end_deal(state: State, ending: Event, chance: Chance) -> State:
    rules, seats = state.options, len(state.hands)
    earned = (*_earned_in_play(state), *_earned_by_dealer(state))
    scores = tuple(_scores(state, ending, tricks.add_up(earned, seats)))
    played_out = state.tricks[0].seats if state.tricks else ()
    trickless = set(played_out) - {trick.taker for trick in state.tricks}
    columns = [
        Column(seat, state.totals[seat], state.marks[seat], rules.three_barrels)
        for seat in range(seats)
    ]
    write_deal(columns, scores, _opponents(state), trickless, dump=rules.dump)
    totals, marks = tuple(c.total for c in columns), tuple(c.marks for c in columns)

    deals = len(state.totals_by_round) + 1
    is_decided = max(totals) >= GOAL or deals == rules.rounds * seats
    if is_decided or deals == MAX_DEALS:
        following = replace(state, turn=None, totals=totals, marks=marks, capped=not is_decided)
    else:
        following = _deal(rules, (state.dealer + 1) % seats, totals, marks, chance)
    changes = tuple(change for column in columns for change in column.changes)
    return tricks.after_deal(state, following, ending, earned, changes)


def typical_moves(seats: int, rules: Options) -> int:
    return 29 * (rules.rounds * seats or 22)


GAME = core.Game(
    name="thousand",
    min_seats=3,
    max_seats=4,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"quick": {"rounds": 2}, "classic": {"rounds": 0}},
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    record_format=4,
)
