"""Computer players for «Тысяча»."""

from collections import Counter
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

SAMPLES = 150
# This bounds samples times candidate moves times cards in play, and so a move's time.
EFFORT = 20_000
# An opponent imagines this many deals for each that it plays out, and keeps the likeliest.
SIFTING = 4
GIFTS_CONSIDERED = 5
# The heuristics count for this much beside the samples, whose differences are partly luck.
TRUST = 0.5
# `hard` bids when it makes the bid on this share of imagined deals. It asks most against someone
# who only holds the opening bid, since they usually fail when left to play it.
CONFIDENCE = 0.7
CONFIDENCE_AGAINST_A_BID = 0.6
CONFIDENCE_IN_NEED = 0.4
USUAL_DEFENCE = 60  # An opponent seldom gains more than this on another.
WINNING = 300  # Winning the match counts as this many points.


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
    match view.phase:
        case "bidding":
            hope = _estimate(view) + FROM_THE_WIDOW * (2 if _is_on_barrel(view, view.seat) else 1)
            return bid_move(view.bids[0]) if view.bids and view.bids[0] <= hope else PASS
        case "giving":
            return _give(view, sketch.gift(BITS.of(view.hand)))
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
            return _best_contract(view, chance)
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
    # Each marriage needs a trick to be won before it can be led, and a second is less sure.
    in_reach = worths[: min(2, (hand & ACES).bit_count())]
    declared = sum(worth // order for order, worth in enumerate(in_reach, start=1))
    return sum(POINTS[card] + FROM_A_TRICK for card in each(winners)) + declared


def _is_on_barrel(view: View, seat: Seat | None) -> bool:
    return seat is not None and view.marks[seat].on_barrel


def _is_last_deal(view: View) -> bool:
    return view.round == view.options.rounds * len(view.scores)


def _confidence(view: View) -> float:
    others = (total for seat, total in enumerate(view.scores) if seat != view.declarer)
    gap = max(others) - view.scores[view.seat or 0]
    is_last_chance = _is_last_deal(view) and USUAL_DEFENCE < gap < view.limit
    if is_last_chance or _is_on_barrel(view, view.seat):
        return CONFIDENCE_IN_NEED
    return CONFIDENCE if view.bid == thousand.OPENING_BID else CONFIDENCE_AGAINST_A_BID


def _least_contract(view: View, bid: int) -> int:
    return max(bid, PACK_POINTS) if _is_on_barrel(view, view.seat) else bid


def _useful_contracts(view: View) -> list[int]:
    """Return the contracts that do not overshoot the barrel, since more adds nothing."""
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
    gains = {
        seat: 0 if _is_on_barrel(view, seat) else earned
        for seat, earned in zip(view.players, points, strict=True)
    }
    if points[view.players.index(view.declarer)] < contract:
        gains[view.declarer] = -contract
    else:
        gains[view.declarer] = WINNING if _is_on_barrel(view, view.declarer) else contract
    me = view.seat or 0
    advantage = gains[me] - (sum(gains.values()) - gains[me]) / 2
    if not _is_last_deal(view):
        return advantage
    totals = [total + gains.get(seat, 0) for seat, total in enumerate(view.scores)]
    return advantage + WINNING * (totals.pop(me) > max(totals))


def _best_bid(view: View, chance: Chance) -> Move:
    me, needed = view.players.index(view.seat), _least_contract(view, view.bids[0])
    position, made = _position(view), 0
    for tried, hands in enumerate(islice(_deals(view, chance), SAMPLES)):
        if tried == SAMPLES // 5 and made < tried / 5:
            break  # Most hands are soon seen to be hopeless.
        hands[me] |= PACK - sum(hands)
        for other in range(PLAYERS):
            if other != me:
                _move_card(hands, sketch.gift(hands[me]), me, other)
        made += sketch.play_out(position, hands)[me] >= needed
    return bid_move(view.bids[0]) if made >= SAMPLES * _confidence(view) else PASS


def _move_card(hands: list[int], card: int, source: int, destination: int) -> None:
    hands[source] ^= card
    hands[destination] |= card


def _best_contract(view: View, chance: Chance) -> Move:
    position, deals = _position(view), islice(_deals(view, chance), 2 * SAMPLES)
    results = [sketch.play_out(position, hands) for hands in deals]
    best = max(
        _useful_contracts(view),
        key=lambda contract: sum(_advantage(view, contract, points) for points in results),
    )
    return bid_move(best)


def _best_gift(view: View, chance: Chance) -> Move:
    hand, position = BITS.of(view.hand), _position(view)
    waiting = [view.players.index(seat) for seat in _waiting_for_gifts(view)]
    spare = hand & ~married(hand) & ~ACES
    if spare.bit_count() < len(waiting):
        return normal(view, chance)
    cards = sorted(each(spare), key=lambda card: sketch.cost_of_giving(card, hand))[
        :GIFTS_CONSIDERED
    ]
    choices = list(combinations(cards, len(waiting)))
    deals = list(
        islice(_deals(view, chance), min(SAMPLES, EFFORT // (len(choices) * sum(view.counts))))
    )
    least = _least_contract(view, view.bid)
    contracts = range(least, max(least, view.limit) + 1, thousand.STEP)

    def outlook(gifts: tuple[int, ...]) -> float:
        results = []
        for hands in map(list, deals):
            for card, other in zip(gifts, waiting, strict=True):
                _move_card(hands, card, position.player, other)
            results.append(sketch.play_out(position, hands))
        mine = [points[position.player] for points in results]
        contract = max(contracts, key=lambda n: sum(n if made >= n else -n for made in mine))
        return fmean(_advantage(view, contract, points) for points in results)

    def cost(gifts: tuple[int, ...]) -> float:
        return sum(sketch.cost_of_giving(card, hand) for card in gifts)

    outlooks = {gifts: outlook(gifts) for gifts in choices}
    best = max(outlooks, key=lambda gifts: outlooks[gifts] - TRUST * cost(gifts))
    conceding = -view.bid - thousand.concession(view.bid, view.options)
    return CONCEDE if CONCEDE in view.moves and outlooks[best] < conceding else _give(view, best[0])


def _best_card(view: View, chance: Chance) -> Move:
    position = _position(view)
    # The usual card comes first, so that it wins a tie.
    worth = dict.fromkeys((_usual_card(view), *each(_sensible_cards(view, position))), 0.0)
    samples = min(SAMPLES, EFFORT // (len(worth) * sum(view.counts))) if len(worth) > 1 else 0
    for hands, times in Counter(map(tuple, _likely_deals(view, samples, chance))).items():
        for card in worth:
            points = sketch.play_out(position, list(hands), card)
            # Points that change no score still count a little, so that none is thrown away.
            outlook = _advantage(view, view.bid, points) + points[position.player] / 100
            worth[card] += times * outlook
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
