"""Computer players for Durak."""

from collections.abc import Iterator
from functools import cache
from random import Random

from games import durak, notation
from games.agents.durak_bits import bits_for
from games.agents.durak_endgame import Endgame
from games.agents.durak_sketch import Sketch
from games.agents.sampling import unseen
from games.cards import RANK, STRENGTH, SUIT, Card, Cards, pack
from games.chance import Chance
from games.core import PASS, Move
from games.durak import NEXT, TAKE, State, View

# With this many in the stock, playing out is too rough to justify a move that looks wasteful.
LONG_STOCK = 6
MAX_CANDIDATES = 7
# The efforts bound a move's time. They are in the units of `Sketch.work` and `Endgame.work`.
PLAYING_EFFORT = 150_000
SEARCHING_EFFORT = 60_000
DEALS_A_ROUND = 12
# A move is dropped once it is this far behind the best, times the root of the deals played.
HOPELESS = 1.5
# A move other than the usual one must look better by this many wins, since deals are few.
DOUBT = 0.5
# Each card by which a side ends ahead, up to six, adds this, since a large win is seldom luck.
MARGIN = 0.08
BIAS = 2.0  # Players are thought to keep their trumps this strongly.


def easy(view: View, chance: Chance) -> Move:
    """Play as `normal` does, but never throw in."""
    return PASS if PASS in view.moves else normal(view, chance)


def normal(view: View, chance: Chance) -> Move:
    """Play the cheapest card. While there is a stock, throw in no trumps or aces."""
    cheapest = _by_cost(view)[0]
    card, _ = notation.split(cheapest)
    if TAKE in view.moves:
        if transfers := [
            m for m in _by_cost(view) if m.endswith(NEXT) and not _is_worth_keeping(view, m)
        ]:
            return transfers[0]
        return _defence(view)
    return (
        PASS if PASS in view.moves and card != PASS and _is_worth_keeping(view, card) else cheapest
    )


def hard(view: View, chance: Chance) -> Move:
    """Search an endgame of two, and otherwise play the sensible moves out on imagined deals."""
    usual = normal(view, chance)
    moves = _sensible(view, list(dict.fromkeys((usual, *_by_cost(view)))))
    if not view.stock and len(view.counts) - len(view.finished) == 2:
        moves = _searched(view, moves, chance)
    if len(moves) > MAX_CANDIDATES:
        moves[MAX_CANDIDATES - 1 : -1] = []  # The last is kept, as it may be Take or Pass.
    return _played_out(view, moves, chance) if len(moves) > 1 else moves[0]


def _sensible(view: View, moves: list[Move]) -> list[Move]:
    if TAKE in moves and view.stock and _defence(view) == TAKE:
        moves = [move for move in moves if move == TAKE or move.endswith(NEXT)]
    if view.stock < LONG_STOCK:
        return moves
    trumps = [move for move in moves if SUIT.get(notation.split(move)[0]) == SUIT[view.trump]]
    plain = [move for move in moves if move not in (*trumps, TAKE)]
    if not plain:
        return moves
    return [*plain, TAKE] if TAKE in moves and len(view.table) > 1 else plain


def _searched(view: View, moves: list[Move], chance: Chance) -> list[Move]:
    """Return a move that is sure to win, or else those that may win, or else those that draw."""
    assert view.seat is not None
    state, left = _laid_open(view), SEARCHING_EFFORT
    after = {move: durak.play(state, view.seat, move, chance)[0] for move in moves}
    for or_draws in (False, True):
        search, open_moves, effort = Endgame(state, view.seat, or_draws=or_draws), moves.copy(), 500
        drawing = []
        # Each move is searched for longer and longer, so that a hard one hides no easy win.
        while open_moves and search.work < left:
            for move in open_moves.copy():
                found = search.wins(after[move], min(effort, left - search.work))
                if found and not or_draws:
                    return [move]
                if found:
                    drawing.append(move)
                if found is not None:
                    open_moves.remove(move)
            effort *= 2
        if drawing or open_moves:
            return sorted(drawing, key=moves.index) or open_moves
        left -= search.work
    return moves


def _played_out(view: View, moves: list[Move], chance: Chance) -> Move:
    assert view.seat is not None
    sides = durak.sides(len(view.counts), view.options)
    ours = [seat for seat, side in enumerate(sides) if side == sides[view.seat]]
    sketches = {move: Sketch(view, move) for move in moves}
    worth = dict.fromkeys(moves, 0.0) | {moves[0]: DOUBT}
    certain = view.stock < 2 and len(view.counts) - len(view.finished) == 2
    for played, (hands, stock) in enumerate(_deals(view, chance), start=1):
        for move in worth:
            end = sketches[move].play_out(hands, stock)
            held, mine = sum(end).bit_count(), sum([end[seat] for seat in ours]).bit_count()
            lead = held - 2 * mine
            worth[move] += (0.5 if lead == 0 else lead > 0) + MARGIN * max(-6, min(6, lead))
        if played % DEALS_A_ROUND == 0:
            bar = max(worth.values()) - HOPELESS * played**0.5
            worth = {move: wins for move, wins in worth.items() if wins >= bar}
        if certain or len(worth) == 1 or sum([s.work for s in sketches.values()]) > PLAYING_EFFORT:
            break
    return max(worth, key=worth.__getitem__)


def _defence(view: View) -> Move:
    """Beat the dearest card first, and take at once if any cannot be beaten."""
    hand = sorted(view.hand, key=lambda card: _cost(card, view.trump))
    attacks = sorted(durak.unbeaten(view.table), key=lambda card: -_cost(card, view.trump))
    plan = []
    for attack in attacks:
        card = next((card for card in hand if durak.beats(card, attack, view.trump)), None)
        if card is None:
            return TAKE
        hand.remove(card)
        plan.append(notation.aimed(card, attack))
    return plan[0]


def _by_cost(view: View) -> list[Move]:
    return sorted(view.moves, key=lambda move: _cost(notation.split(move)[0], view.trump))


@cache
def _cost(card: str, trump: Card) -> int:
    if card not in SUIT:
        return 100  # Take and Pass come last.
    return STRENGTH[card] + (20 if SUIT[card] == SUIT[trump] else 0)


def _is_worth_keeping(view: View, move: Move) -> bool:
    card, _ = notation.split(move)
    return bool(view.stock) and (SUIT[card] == SUIT[view.trump] or RANK[card] == "A")


def _hidden(view: View) -> Cards:
    return unseen(
        pack(view.options.deck),
        *(
            view.hand,
            view.discards,
            durak.cards_of(view.table),
            (view.trump,) if view.stock else (),
        ),
        *(cards for seat, cards in enumerate(view.known) if seat != view.seat),
    )


def _deals(view: View, chance: Chance) -> Iterator[tuple[list[int], list[int]]]:
    """Yield, without end, ways in which the hands and the stock could lie."""
    bits = bits_for(SUIT[view.trump])
    draw = Random(chance.below(2**32)).random  # It is far quicker than `chance`.
    hidden = [bits.of_card[card] for card in _hidden(view)]
    seen = [view.hand if seat == view.seat else cards for seat, cards in enumerate(view.known)]
    seats = [(bits.of(cards), n - len(cards)) for cards, n in zip(seen, view.counts, strict=True)]
    held, bottom = sum(n for _, n in seats), [bits.of_card[view.trump]] if view.stock else []
    # Players keep their trumps, so as the game goes on those are less and less likely in the stock.
    kept = 1 + BIAS * len(view.discards) / view.options.deck
    while True:
        hidden.sort(key=lambda card: draw() if card & bits.plain else draw() / kept)
        cards, hands = sorted(hidden[:held], key=lambda _: draw()), []
        for known, wanted in seats:
            hands.append(known + sum(cards[:wanted]))
            del cards[:wanted]
        yield hands, bottom + sorted(hidden[held:], key=lambda _: draw())


def _laid_open(view: View) -> State:
    """With one opponent and no stock, whatever is unseen is in that hand."""
    hidden = _hidden(view)
    others = [known + hidden if view.counts[n] else known for n, known in enumerate(view.known)]
    return State(
        options=view.options,
        hands=tuple(view.hand if seat == view.seat else hand for seat, hand in enumerate(others)),
        stock=(),
        trump=view.trump,
        leader=view.leader,
        defender=view.defender,
        defending_seat=view.defending_seat,
        known=view.known,
        table=view.table,
        taking=view.taking,
        discards=view.discards,
        bout=view.bout,
        out_in_bout=dict.fromkeys(view.finished, 0),
    )
