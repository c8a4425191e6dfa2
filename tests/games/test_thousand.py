from itertools import count

import pytest
from msgspec.structs import replace

from games import thousand
from games.cards import deal, pack, parse_cards
from games.chance import Chance
from games.core import Entry, IllegalMove
from games.thousand import GAME, Options, State
from games.thousand_sheet import Marks
from games.tricks import Trick

SEED = bytes(32)
HANDS = ("KH QH AH 10H AS 10S 9S", "KC QC AC 10C 9C JS 9H", "KS QS KD JD 9D JC JH")
ON = Marks(on_barrel=True)


def position(*hands, widow="QD 10D AD", rules=None, **fields):
    """Return a deal in which seat 0 holds the opening bid."""
    hands = hands or HANDS
    seats = len(hands)
    usual = {"turn": 1, "declarer": 0, "totals": (0,) * seats, "marks": (Marks(),) * seats}
    return State(
        options=Options(**(rules or {})),
        hands=tuple(map(parse_cards, hands)),
        widow=parse_cards(widow),
        dealer=seats - 1,
        **usual | fields,
    )


def in_play(*hands, **fields):
    """Return a deal with seat 0 to lead, after a first trick that it took."""
    first = Trick(("9S", "9S", "9S"), (0, 1, 2), 0)
    return position(*hands, **{"phase": "playing", "turn": 0, "tricks": (first,)} | fields)


def ended(*points, **fields):
    """Return the end of a deal in which each seat earned this much, or with None, took no trick.

    The last two tricks, which are worth nothing, go to the first seat that took any.
    """
    takers = [seat for seat, earned in enumerate(points) if earned is not None]
    hands = ("9S 9S", "9S 9S", "9S 9S", "")[: len(fields.get("totals", points))]
    state = in_play(
        *hands,
        turn=takers[0],
        tricks=tuple(Trick(("9S",) * 3, (0, 1, 2), seat) for seat in takers),
        marriages=tuple(Entry("marriage", seat, points[seat]) for seat in takers),
        **fields,
    )
    return after(state, "9S 9S 9S")


def after(state, moves):
    for move in moves.split():
        state, _ = GAME.play(state, move, Chance(SEED, 1))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        after(state, move)
    return caught.value.reason


def changes(state, seat):
    return [(each.kind, each.points) for each in state.last_round.changes if each.seat == seat]


def shuffles(number, seats):
    """Return the dealer, and the hands and widow of each of a move's first two shuffles."""
    chance = Chance(SEED, number)
    dealer = chance.below(seats)
    packs = [chance.shuffled(pack(24)) for _ in range(2)]
    return dealer, [[*map(set, deal(cards[:21], 3, -1)), set(cards[21:])] for cards in packs]


def from_dealers_left(state):
    return [*(set(state.hands[s]) for s in thousand.view(state, None).players), set(state.widow)]


@pytest.mark.parametrize("seats", [3, 4])
def test_seven_cards_each_and_a_widow_and_with_four_the_dealer_sits_out(seats):
    state, (dealer, deals) = thousand.start(seats, Options(), Chance(SEED, 0)), shuffles(0, seats)
    assert from_dealers_left(state) == deals[0]
    assert len(state.hands[dealer]) == (7 if seats == 3 else 0)
    assert (state.declarer, state.turn) == ((dealer + 1) % seats, (dealer + 2) % seats)


def test_four_nines_are_dealt_again_by_the_same_move():
    number = next(n for n in count() if any(h >= thousand.NINES for h in shuffles(n, 3)[1][0]))
    state = thousand.start(3, Options(), Chance(SEED, number))
    assert from_dealers_left(state) == shuffles(number, 3)[1][1]


def test_the_first_seat_holds_100_and_declares_if_both_pass():
    state = after(position(), "pass pass")
    assert (state.declarer, state.bid, state.phase, state.turn) == (0, 100, "giving", 0)


def test_a_pass_is_final():
    state = after(position(), "pass bid>105 bid>120")
    assert state.turn == 2
    state = after(state, "bid>125 pass")
    assert (state.declarer, state.bid, state.phase) == (2, 125, "giving")


def test_bids_rise_in_fives_up_to_120_and_the_marriages_in_hand():
    assert thousand.view(position(), 1).bids == tuple(range(105, 185, 5))
    assert not thousand.view(position(), 0).bids


def test_someone_who_can_only_pass_is_still_asked():
    state = after(position(), "bid>160")
    assert (state.turn, GAME.moves(state)) == (2, ("pass",))


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("", "bid>100", "bid-too-low"),
        ("", "bid>185", "bid-too-high"),
        ("", "bid>107", "multiple-of-five"),
        ("", "bid>0105", "no-such-move"),
        ("", "AC", "bid-or-pass"),
        ("", "concede", "bid-or-pass"),
        ("pass pass", "bid>120", "bidding-is-over"),
        ("pass pass", "9S", "give-to-an-opponent"),
        ("pass pass", "9S>0", "give-to-an-opponent"),
        ("pass pass", "9C>1", "not-in-hand"),
        ("pass pass 9S>2", "QD>2", "one-card-each"),
        ("pass pass 9S>2", "concede", "concede-too-late"),
        ("pass pass 9S>2 QD>1", "AS", "name-the-contract"),
        ("pass pass 9S>2 QD>1", "bid>95", "contract-below-bid"),
        ("pass pass 9S>2 QD>1", "bid>225", "contract-too-high"),
        ("pass pass 9S>2 QD>1 bid>100 AS", "AC", "follow-suit"),
    ],
)
def test_a_refusal_names_the_rule(moves, move, reason):
    assert refusal(after(position(), moves), move) == reason


def test_the_widow_is_shown_to_all_when_the_declarer_takes_it():
    before = after(position(), "pass")
    state, (_, shown) = GAME.play(before, "pass", Chance(SEED, 1))
    assert thousand.view(before, 0).widow == ()
    assert thousand.view(state, None).widow == shown.movements[0].cards == ("QD", "10D", "AD")
    assert set(state.widow) < set(state.hands[0])


def test_only_the_giver_and_the_receiver_can_tell_which_card_was_given():
    state = after(position(), "pass pass")
    (one, told), (other, twin_told) = (
        GAME.play(state, move, Chance(SEED, 1)) for move in ("QD>2", "KH>2")
    )
    alike = [thousand.view(one, seat) == thousand.view(other, seat) for seat in (None, 0, 1, 2)]
    assert told == twin_told and alike == [True, False, True, False]


@pytest.mark.parametrize(
    ("moves", "marks", "least", "most"),
    [
        ("pass pass 9S>1 QD>2", Marks(), 100, 220),
        ("pass pass 9S>1 QH>2", Marks(), 100, 120),
        ("pass pass 9S>1 QD>2", ON, 120, 220),
        ("bid>105 pass bid>150 pass QH>2 9S>1", Marks(), 150, 150),
    ],
)
def test_the_contract_is_at_least_the_bid_and_limited_by_the_marriages_kept(
    moves, marks, least, most
):
    state = after(position(marks=(marks, Marks(), Marks())), moves)
    assert GAME.moves(state) == tuple(f"bid>{n}" for n in range(least, most + 1, 5))
    assert after(state, f"bid>{most}").turn == 0


@pytest.mark.parametrize(("rule", "share"), [("sixty", 60), ("half", 60), ("half", 65)])
def test_conceding_costs_the_bid_and_gives_no_bolts(rule, share):
    bid = 115 if share == 60 and rule == "half" else 125
    state = after(position(rules={"concede": rule}), f"bid>{bid} pass pass concede")
    assert (state.totals, set(state.marks)) == ((share, -bid, share), {Marks()})


def test_conceding_may_be_forbidden():
    state = after(position(rules={"concede": "none"}), "pass pass")
    assert refusal(state, "concede") == "concede-not-allowed"


def test_on_the_barrel_nobody_concedes_or_plays_for_less_than_120():
    state = after(position(marks=(ON, Marks(), Marks())), "pass pass")
    assert refusal(state, "concede") == "concede-on-barrel"
    assert refusal(after(state, "9S>1 QD>2"), "bid>115") == "contract-below-barrel"


def test_follow_suit_or_else_trump_or_else_any_card_and_nobody_must_overtake():
    state = after(in_play("KS 9D JD", "JS AS 9H", "JH AC 9C", trumps="H"), "KS")
    assert GAME.moves(state) == ("JS", "AS")
    assert refusal(after(state, "JS"), "AC") == "must-trump"
    assert after(state, "AS JH").turn == 2
    assert GAME.moves(after(replace(state, trumps=None), "JS")) == ("JH", "AC", "9C")


def test_a_ten_ranks_between_the_king_and_the_ace():
    state = after(in_play("KS 9D JD", "10S 9H JH", "AC 9C JC"), "KS 10S AC")
    assert thousand.view(state, None).points == (0, 25, 0)


@pytest.mark.parametrize(("suit", "worth"), [("H", 100), ("D", 80), ("C", 60), ("S", 40)])
@pytest.mark.parametrize("rank", "KQ")
def test_leading_half_of_a_marriage_declares_it(suit, worth, rank):
    state = in_play(f"K{suit} Q{suit} 9D", "JS JH JD", "AC 9C JC")
    state, (_, event) = GAME.play(state, rank + suit, Chance(SEED, 1))
    assert (event.kind, event.suit, event.count, state.trumps) == ("marriage", suit, worth, suit)
    assert thousand.view(state, None).points == (worth, 0, 0)


def test_no_marriage_is_declared_on_the_first_trick_or_in_following():
    hands = ("KH QH JC", "KC QC JD", "AC 9C JS")
    assert not after(in_play(*hands, tricks=()), "KH").marriages
    assert not after(in_play(*hands), "JC KC").marriages


def test_new_trumps_count_in_the_trick_that_declares_them():
    assert after(in_play("KH QH JC", "AS 9D JD", "AC 9C JS", trumps="S"), "QH AS AC").turn == 0


@pytest.mark.parametrize(("aces", "worth"), [(False, 0), (True, 200)])
def test_four_aces_may_be_a_marriage_that_leaves_trumps_alone(aces, worth):
    state = in_play("AS AH AD AC", "JS JH JD JC", "9S 9H 9D 9C", trumps="D", rules={"aces": aces})
    assert thousand.view(state, 0).limit == 120 + worth
    view = thousand.view(after(state, "AS"), None)
    assert (view.points[0], view.trumps) == (worth, "D")
    assert not after(replace(state, tricks=()), "AS JS 9S AH").marriages


def test_the_last_trick_plays_itself_and_the_result_lists_tricks_and_marriages():
    state = after(in_play("KH QH", "JH 10C", "AS AC"), "QH JH AS")
    earned = [(each.kind, each.points) for each in state.last_round.earned]
    assert earned == [("trick", 0), ("trick", 16), ("trick", 25), ("marriage", 100)]
    assert state.trick == Trick(("KH", "10C", "AC"), (0, 1, 2), 0)
    assert (state.dealer, state.last_round.points) == (0, (141, 0, 0))


def test_the_declarer_wins_or_loses_the_contract_and_opponents_round_to_five():
    assert ended(100, 12, 13).totals == ended(140, 8, 17).totals == (100, 10, 15)
    assert ended(99, 2, 83).totals == (-100, 0, 85)


def test_a_dealer_who_sits_out_adds_the_widow_and_gets_no_bolt():
    state = ended(100, 10, 10, totals=(0,) * 4, widow="KD QD AS")
    assert (state.totals[3], state.marks[3]) == (100, Marks())
    assert after(position(*HANDS, ""), "pass pass concede").totals == (-100, 60, 60, 25)


def test_on_the_barrel_an_opponent_or_a_dealer_adds_nothing_and_gets_no_bolt():
    state = ended(100, None, 60, totals=(0, 880, 880, 880), marks=(Marks(), ON, ON, ON))
    assert state.totals == (100, 880, 880, 880)
    assert state.marks[1:] == (replace(ON, barrel_deals=1),) * 2 + (ON,)


def test_the_contract_from_the_barrel_wins_the_match():
    state = ended(120, 20, 10, bid=120, totals=(880, 870, 0), marks=(ON, Marks(), Marks()))
    assert (state.turn, state.totals, GAME.places(state)) == (None, (1000, 880, 10), (1, 2, 3))


def test_failing_takes_the_declarer_off_the_barrel_without_a_bolt():
    state = ended(None, 20, 10, bid=150, totals=(880, 0, 0), marks=(ON, Marks(), Marks()))
    assert (state.totals[0], state.marks[0]) == (730, Marks())


def test_the_third_deal_as_an_opponent_ends_the_barrel():
    marks = (Marks(), replace(ON, barrel_deals=2), replace(ON, barrel_deals=1))
    state = ended(100, None, 10, totals=(0, 880, 880), marks=marks)
    assert (state.totals, state.marks[1]) == ((100, 760, 880), Marks())
    assert changes(state, 1) == [("stayed-on-barrel", 0), ("barrel-ran-out", -120)]


def test_every_third_bolt_costs_120():
    state = ended(None, None, 50, marks=(Marks(), Marks(bolts=2), Marks(bolts=2)))
    assert (state.totals, [each.bolts for each in state.marks]) == ((-100, -120, 50), [1, 0, 2])


@pytest.mark.parametrize(("dump", "totals"), [(True, (0, 0, 0)), (False, (-555, 555, 555))])
def test_555_becomes_0_even_after_a_bolt(dump, totals):
    marks = (Marks(), Marks(), Marks(bolts=2))
    state = ended(0, 5, None, totals=(-455, 550, 675), marks=marks, rules={"dump": dump})
    assert state.totals == totals


def test_whoever_reaches_880_is_on_the_barrel_and_pushes_the_last_one_off():
    state = ended(200, 10, 10, bid=200, totals=(850, 870, 880), marks=(Marks(), Marks(), ON))
    assert (state.totals, state.marks) == ((880, 880, 760), (ON, ON, Marks()))
    assert changes(state, 0) == [("made", 200), ("onto-barrel", -170)]
    assert state.turn is not None


@pytest.mark.parametrize(("falls", "totals"), [(1, (760, 760, 760)), (2, (0, 0, 0))])
def test_the_third_fall_for_any_reason_may_cost_everything(falls, totals):
    on = replace(ON, falls=falls)
    marks = (on, replace(on, barrel_deals=2), on, Marks())
    rules = {"three_barrels": True}
    state = ended(0, 0, 0, bid=120, totals=(880, 880, 880, 870), marks=marks, rules=rules)
    assert (state.totals[:3], set(state.marks[:3])) == (totals, {Marks(falls=(falls + 1) % 3)})


@pytest.mark.parametrize(("rounds", "deals"), [(1, 3), (2, 6), (4, 12), (0, 100)])
def test_a_match_also_ends_after_its_rounds_or_100_deals(rounds, deals):
    before, last = (
        ended(100, 10, 10, rules={"rounds": rounds}, totals_by_round=((0, 0, 0),) * played)
        for played in (deals - 2, deals - 1)
    )
    assert before.turn is not None
    assert (last.turn, last.capped, GAME.places(last)) == (None, not rounds, (1, 2, 2))
