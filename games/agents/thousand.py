"""Computer players for «Тысяча»."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from statistics import fmean

from games import thousand, tricks
from games.agents import thousand_sketch as sketch
from games.agents.thousand_sketch import ACES, BITS, MARRIAGES, PACK, POINTS, Position, married
from games.agents.tricks import each, imagined_deals
from games.cards import SUIT
from games.chance import Chance
from games.core import PASS, Move, Seat
from games.thousand import CONCEDE, PACK_POINTS, PLAYERS, View, bid_move, gift_move
from games.thousand_sheet import BARREL

# `normal` expects the other two cards of a trick, and the widow, to bring this much.
FROM_A_TRICK = 6
FROM_THE_WIDOW = 25

SAMPLES = 200
# This bounds samples times candidate moves times cards in play, and so a move's time.
EFFORT = 20_000
# An opponent imagines this many deals for each that it plays out, and keeps the likeliest.
SIFTING = 6
GIFTS_CONSIDERED = 5
# `hard` bids when it makes the bid on this share of imagined deals.
CONFIDENCE = 0.68
CONFIDENCE_ON_BARREL = 0.45
WINNING = 400  # Winning the match counts as this many points.


def easy(view: View, chance: Chance) -> Move:
    """Bid and give as `normal` does, but never above 120, and lay any card but a married one."""
    if view.phase == "playing":
        couples = married(BITS.of(view.hand))
        declaring = [card for card in view.moves if thousand.declared_by(view, view.hand, card)]
        single = [card for card in view.moves if not BITS.bit[card] & couples]
        return chance.choice(declaring or single or view.moves)
    if view.phase == "contract":
        return bid_move(view.bids[0])
    return PASS if view.bid >= PACK_POINTS and view.phase == "bidding" else normal(view, chance)


def normal(view: View, chance: Chance) -> Move:
    """Bid on certain tricks and marriages, give the least useful cards, and take what it can."""
    hand = BITS.of(view.hand)
    match view.phase:
        case "bidding":
            hope = _estimate(view) + FROM_THE_WIDOW * (2 if _is_on_barrel(view, view.seat) else 1)
            return bid_move(view.bids[0]) if view.bids and view.bids[0] <= hope else PASS
        case "giving":
            return _give(view, sketch.cheapest(hand, hand))
        case "contract":
            safe = [bid for bid in _useful_contracts(view) if bid <= _estimate(view)]
            return bid_move(max(safe, default=view.bids[0]))
        case "playing":
            return BITS.card[_usual_card(view)]


def hard(view: View, chance: Chance) -> Move:
    """Make the sensible move that does best when the deal is played out on imagined hands."""
    match view.phase:
        case "bidding":
            return _best_bid(view, chance)
        case "giving":
            return _best_gift(view, chance)
        case "contract":
            deals = islice(_deals(view, chance), 2 * SAMPLES)
            results = [sketch.play_out(_position(view), hands) for hands in deals]
            return bid_move(_best_contract(view, _useful_contracts(view), results)[1])
        case "playing":
            return _best_card(view, chance)


def _estimate(view: View) -> int:
    """Return the points that this hand can count on as the declarer's."""
    hand = BITS.of(view.hand)
    winners = sketch.masters(hand, PACK ^ hand)
    for suit in BITS.suits:
        if (hand & suit).bit_count() + (winners & suit).bit_count() >= 5:
            winners |= hand & suit  # The others run out of this suit.
    worths = sorted(thousand.marriages_in(view.hand, view.options).values(), reverse=True)
    # Each marriage needs a trick to be won before it can be led.
    declared = sum(worths[: min(2, (hand & ACES).bit_count())])
    return sum(POINTS[card] + FROM_A_TRICK for card in each(winners)) + declared


def _is_on_barrel(view: View, seat: Seat | None) -> bool:
    return seat is not None and view.marks[seat].on_barrel


def _useful_contracts(view: View) -> list[int]:
    """Return the contracts up to the first that reaches the barrel, since more adds nothing."""
    least, *higher = view.bids
    return [least, *(bid for bid in higher if view.scores[view.declarer] + bid <= BARREL)]


def _waiting_for_gifts(view: View) -> list[Seat]:
    return [seat for seat in view.players if seat != view.seat and seat not in view.given_to]


def _give(view: View, card: int) -> Move:
    return gift_move(BITS.card[card], _waiting_for_gifts(view)[0])


def _position(view: View) -> Position:
    number = view.players.index
    laid = zip(view.trick.seats, view.trick.cards, strict=True) if view.trick.led else ()
    return Position(
        player=number(view.seat),
        with_aces=view.options.aces,
        trick=tuple((number(seat), BITS.bit[card]) for seat, card in laid),
        points=tuple(view.points[seat] for seat in view.players),
        trumps=BITS.suit[view.trumps],
        is_first_trick=not view.tricks,
    )


def _hidden(view: View) -> int:
    return PACK - BITS.of(view.hand + tricks.played(view))


def _usual_card(view: View) -> int:
    position, hand, out = _position(view), BITS.of(view.hand), _hidden(view)
    if not position.trick:
        return sketch.lead(hand, out, position.trumps, position.is_first_trick, position.with_aces)
    best, _ = sketch.standing(position.trick, position.trumps)
    is_last = len(position.trick) == PLAYERS - 1
    return sketch.follow(BITS.of(view.moves), hand, out, best, position.trumps, is_last)


def _deals(view: View, chance: Chance) -> Iterator[list[int]]:
    """Yield ways that the three hands could lie."""
    hidden, known = _hidden(view), dict.fromkeys(view.players, 0)
    for seat, card in view.gifts.items():
        known[seat] |= BITS.bit[card] & hidden
    for marriage in view.marriages:
        known[marriage.seat] |= BITS.of(marriage.cards) & hidden
    known[view.seat or 0] = BITS.of(view.hand)
    lacking, trumps = BITS.lacking(view), 0
    for trick in tricks.so_far(view):
        led = SUIT[trick.cards[0]]
        if any(m.kind == "marriage" and _declares(view, trick, m.cards) for m in view.marriages):
            trumps = BITS.suit[led]
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            if SUIT[card] != led and not BITS.bit[card] & trumps:
                lacking[seat] |= trumps
    for hands in imagined_deals(view, hidden, known, lacking, chance):
        yield [hands[seat] for seat in view.players]


def _declares(view: View, trick: tricks.Trick, couple: Sequence[str]) -> bool:
    """Return whether this trick began with the first of a declared couple to be played."""
    return trick.cards[0] == next(card for card in tricks.played(view) if card in couple)


def _likely_deals(view: View, count: int, chance: Chance) -> list[list[int]]:
    """Prefer deals in which the declarer kept the widow's best, and has what the contract needs."""
    if view.seat == view.declarer:
        return list(islice(_deals(view, chance), count))
    declarer = view.players.index(view.declarer)
    worth_keeping = BITS.of(view.widow) & _hidden(view) & (ACES | sketch.TENS | sketch.COUPLES)
    declared = sum(marriage.points for marriage in view.marriages if marriage.seat == view.declarer)
    needed = view.bid - PACK_POINTS - declared

    def doubt(hands: list[int]) -> int:
        couples = married(hands[declarer])
        held = sum(worth for pair, worth in MARRIAGES.items() if couples & pair)
        return (worth_keeping & ~hands[declarer]).bit_count() + (held < needed)

    return sorted(islice(_deals(view, chance), SIFTING * count), key=doubt)[:count]


def _advantage(view: View, contract: int, points: Sequence[int]) -> float:
    """Return how much a deal gains for this seat against the average of the other two."""
    gains = {}
    for seat, earned in zip(view.players, points, strict=True):
        is_on_barrel = _is_on_barrel(view, seat)
        if seat != view.declarer:
            gains[seat] = 0 if is_on_barrel else earned
        elif earned < contract:
            gains[seat] = -contract
        else:
            gains[seat] = WINNING if is_on_barrel else contract
    return gains.pop(view.seat or 0) - sum(gains.values()) / 2


def _best_bid(view: View, chance: Chance) -> Move:
    me, is_on_barrel = view.players.index(view.seat), _is_on_barrel(view, view.seat)
    needed = max(view.bids[0], PACK_POINTS if is_on_barrel else 0)
    position, made = _position(view), 0
    for hands in islice(_deals(view, chance), SAMPLES):
        hands[me] |= PACK - sum(hands)
        for other in range(PLAYERS):
            if other != me:
                _move_card(hands, sketch.cheapest(hands[me], hands[me]), me, other)
        made += sketch.play_out(position, hands)[me] >= needed
    is_sure = made >= SAMPLES * (CONFIDENCE_ON_BARREL if is_on_barrel else CONFIDENCE)
    return bid_move(view.bids[0]) if is_sure else PASS


def _move_card(hands: list[int], card: int, source: int, destination: int) -> None:
    hands[source] ^= card
    hands[destination] |= card


def _best_contract(
    view: View, contracts: Sequence[int], results: Sequence[Sequence[int]]
) -> tuple[float, int]:
    """Return the best average advantage on these results, and the contract that gives it."""
    me = view.players.index(view.declarer)

    def gain(contract: int) -> float:
        made = sum(points[me] >= contract for points in results) / len(results)
        return contract * (2 * made - 1)

    best = max(contracts, key=gain)
    return fmean(_advantage(view, best, points) for points in results), best


def _best_gift(view: View, chance: Chance) -> Move:
    hand, position = BITS.of(view.hand), _position(view)
    waiting = [view.players.index(seat) for seat in _waiting_for_gifts(view)]
    spare = hand & ~married(hand) & ~ACES
    if spare.bit_count() < len(waiting):
        return normal(view, chance)
    cards = sorted(each(spare), key=lambda card: sketch.use_of(card, hand))[:GIFTS_CONSIDERED]
    choices = list(combinations(cards, len(waiting)))
    deals = list(islice(_deals(view, chance), min(SAMPLES, EFFORT // (len(choices) * 24))))
    least = max(view.bid, PACK_POINTS if _is_on_barrel(view, view.seat) else 0)
    contracts = range(least, max(least, view.limit) + 1, thousand.STEP)

    def outlook(gifts: tuple[int, ...]) -> float:
        results = []
        for hands in map(list, deals):
            for card, other in zip(gifts, waiting, strict=True):
                _move_card(hands, card, position.player, other)
            results.append(sketch.play_out(position, hands))
        return _best_contract(view, contracts, results)[0]

    outlooks = {gifts: outlook(gifts) for gifts in choices}
    best = max(outlooks, key=outlooks.__getitem__)
    conceding = -view.bid - thousand.concession(view.bid, view.options)
    return CONCEDE if CONCEDE in view.moves and outlooks[best] < conceding else _give(view, best[0])


def _best_card(view: View, chance: Chance) -> Move:
    position = _position(view)
    # The usual card comes first, so that it wins a tie.
    worth = dict.fromkeys((_usual_card(view), *each(_sensible_cards(view, position))), 0.0)
    samples = min(SAMPLES, EFFORT // (len(worth) * sum(view.counts))) if len(worth) > 1 else 0
    for hands in _likely_deals(view, samples, chance):
        for card in worth:
            points = sketch.play_out(position, hands.copy(), card)
            worth[card] += _advantage(view, view.bid, points) + points[position.player] / 100
    return BITS.card[max(worth, key=worth.__getitem__)]


def _sensible_cards(view: View, position: Position) -> int:
    """Leave out cards that part a marriage without declaring it, or are thrown away for nothing."""
    allowed, hand = BITS.of(view.moves), BITS.of(view.hand)
    if not position.trick:
        return allowed & ~married(hand) if position.is_first_trick else allowed
    best, taker = sketch.standing(position.trick, position.trumps)
    suit = BITS.suit_of[best]
    winners = allowed & suit & -best if allowed & suit else allowed & position.trumps
    is_declarers = view.declarer in (view.seat, view.players[taker])
    wasted = (ACES | sketch.TENS) & ~winners if is_declarers else 0
    return allowed & ~married(hand) & ~wasted
