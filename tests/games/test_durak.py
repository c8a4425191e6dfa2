import pytest
from msgspec.structs import asdict, replace

from games import durak, record
from games.cards import STRENGTH, SUIT, in_order, pack, parse_cards
from games.chance import Chance
from games.core import CannotDeal, IllegalMove
from games.durak import GAME, Options, State

SEED = bytes(32)


def position(*hands, stock="", rules=None, **fields):
    """Hearts are trumps, seat 0 leads, and some cards have been discarded."""
    fields = {"leader": 0, "defender": 1, "discards": ("2C", "3C"), "bout": 2} | fields
    return State(
        options=Options(**(rules or {})),
        hands=tuple(map(parse_cards, hands)),
        stock=parse_cards(stock),
        trump="2H",
        known=((),) * len(hands),
        **fields,
    )


def after(state, moves):
    for move in moves.split():
        state, _ = GAME.play(state, move, Chance(SEED, 1))
    return state


def refusal(state, moves):
    *legal, last = moves.split()
    state = after(state, " ".join(legal))
    with pytest.raises(IllegalMove) as caught:
        after(state, last)
    return caught.value.reason


def deals(seats, count=60, **rules):
    options = GAME.configure(rules, seats)
    return [durak.start(seats, options, Chance(SEED, n)) for n in range(count)]


def test_six_each_from_the_seat_after_the_dealer_and_the_next_card_goes_under_the_stock():
    chance = Chance(SEED, 0)
    dealer, cards = chance.below(3), chance.shuffled(pack(36))
    (state,) = deals(3, count=1)
    assert state.hands[(dealer + 1) % 3] == in_order(cards[:18:3])
    assert (state.trump, state.stock) == (cards[18], (*cards[19:], cards[18]))


@pytest.mark.parametrize(
    ("asked", "seats", "used"), [(24, 4, 24), (24, 5, 36), (36, 6, 36), (36, 7, 52), (52, 2, 52)]
)
def test_the_next_larger_pack_is_used_when_it_has_to_be(asked, seats, used):
    assert GAME.configure({"deck": asked}, seats).deck == used


def test_with_no_card_left_the_last_one_dealt_shows_trumps():
    chance = Chance(SEED, 0)
    dealer, cards = chance.below(6), chance.shuffled(pack(36))
    (state,) = deals(6, count=1)
    assert (state.stock, state.trump, state.known[dealer]) == ((), cards[-1], (cards[-1],))


def test_the_lowest_trump_leads_or_else_the_seat_after_the_dealer():
    without_trumps = 0
    for number, state in enumerate(deals(2, count=300)):
        held = {c: seat for seat, hand in enumerate(state.hands) for c in hand}
        trumps = sorted((c for c in held if SUIT[c] == SUIT[state.trump]), key=STRENGTH.get)
        without_trumps += not trumps
        leader = held[trumps[0]] if trumps else (Chance(SEED, number).below(2) + 1) % 2
        assert (state.leader, state.defender) == (leader, 1 - leader)
        assert durak.moves(state, leader) == state.hands[leader]
    assert without_trumps


def test_nobody_moves_before_the_lead():
    state = position("7S", "8S", "7D")
    assert {refusal(state, move) for move in ("2@7D", "1@take", "0@take")} == {"wait-for-lead"}


def test_a_card_is_beaten_by_a_higher_one_of_its_suit_or_a_trump():
    state = position("7S 7H", "6S 8S AD 6H 8H")
    assert durak.moves(after(state, "7S"), 1) == ("8S>7S", "6H>7S", "8H>7S", "take")
    assert durak.moves(after(state, "7H"), 1) == ("8H>7H", "take")
    assert refusal(state, "7S AD>7S") == "does-not-beat"


def test_cards_are_beaten_one_at_a_time_in_any_order():
    state = after(position("7S 7D 9C", "8S 8D 9D"), "7S 0@7D 8D>7D")
    assert (state.table, durak.awaited(state)) == ((("7S", None), ("7D", "8D")), (1,))


def test_take_needs_an_unbeaten_card_and_is_the_defenders_last_move():
    state = position("7S 7D 9C", "8S 8D 9D")
    assert refusal(state, "7S 8S>7S 1@take") == "nothing-to-beat"
    assert refusal(state, "7S take 0@7D 1@8D>7D") == "already-taking"
    assert refusal(state, "7S 0@take") == "not-defending"


def test_anyone_but_the_defender_throws_in_a_rank_on_the_table_at_any_moment():
    state = position("7S 9C", "8S 7C 6D 6C", "7D 10C", "8C 10D")
    assert len(after(state, "7S 2@7D 8S>7S take 3@8C").table) == 3
    assert refusal(state, "7S 3@8C") == "rank-not-on-table"
    assert refusal(state, "7S 1@7C") == "does-not-beat"


@pytest.mark.parametrize(("discards", "room"), [((), 5), (("2C", "3C"), 6)])
def test_there_is_room_for_six_or_five_until_the_first_discards(discards, room):
    state = position("7S 7D 7C 7H 8D 8C 8H", "8S 6S 6D 6C 9S 9D 9C", discards=discards)
    throws = [f"0@{card}" for card in state.hands[0][1:]]
    assert refusal(state, " ".join(["7S 8S>7S", *throws[:room]])) == "no-room"


def test_there_is_never_room_for_more_than_the_defender_could_beat():
    assert refusal(position("7S 7D 7C", "8S 8D"), "7S 0@7D 0@7C") == "no-room"
    assert after(position("7S 7D 7C", "8S 8D"), "7S take 7D").bout == 3


def test_play_waits_for_the_defender_and_then_for_all_who_hold_any_card():
    state = after(position("7S", "8S 8D", "AC", "KD"), "7S")
    assert (durak.awaited(state), refusal(state, "2@pass")) == ((1,), "cannot-pass")
    state = after(state, "8S>7S")
    assert (durak.awaited(state), durak.awaited(after(state, "3@pass"))) == ((2, 3), (2,))
    assert {refusal(state, f"{seat}@pass") for seat in (0, 1)} == {"cannot-pass"}


def test_a_pass_holds_until_the_defender_gets_another_card_to_beat():
    state = position("7S 7D", "8S 9C 9D", "7C AC")
    assert refusal(state, "7S 8S>7S 0@pass 0@7D") == "has-passed"
    assert len(after(state, "7S 8S>7S 0@pass 2@7C 0@7D").table) == 3
    assert refusal(state, "7S take 0@pass 2@7C 0@7D") == "has-passed"


def test_a_pass_is_seen_and_leaves_the_others_to_answer():
    state = after(position("7S 7D", "8S 9C 9D", "7C AC"), "7S 8S>7S")
    passed, events = durak.play(state, 0, "pass", Chance(SEED, 1))
    assert ([(each.kind, each.seat) for each in events], durak.awaited(passed)) == (
        [("pass", 0)],
        (2,),
    )


def test_a_defender_who_beat_everything_leads_and_one_who_took_does_not():
    state = position("7S AC", "8S 9C", "KC")
    held = after(state, "7S 8S>7S pass pass")
    assert (held.discards[2:], held.leader, held.defender) == (("7S", "8S"), 1, 2)
    took = after(state, "7S take pass pass")
    assert (took.hands[1], took.leader, took.defender) == (in_order(["7S", "8S", "9C"]), 2, 0)
    assert took.known[1] == ("7S",)


def test_hands_are_refilled_from_the_leader_round_and_the_defender_last():
    hands = ("6C 7C 8C 9C 10C", "6D 7D 8D 9D 10D", "7S JC QC KC AC JD")
    state = position("8S " + hands[0], *hands[1:], stock="AS KS QS", leader=2, defender=0)
    state = after(state, "7S 8S>7S pass pass")
    assert ["QS" in state.hands[0], "KS" in state.hands[1], "AS" in state.hands[2]] == [True] * 3


def test_only_those_without_cards_after_the_refill_are_out_and_the_next_still_in_leads():
    state = after(position("7S", "8S", "KC", "KD", stock="2H"), "7S 8S>7S")
    assert (state.out_in_bout, state.leader, state.defender) == ({1: 2}, 2, 3)


def test_the_last_with_cards_is_the_fool_and_those_out_in_one_bout_share_a_place():
    state = after(position("7S", "8S", "KC"), "7S 8S>7S")
    assert (GAME.turn(state), GAME.places(state), GAME.losers(state)) == (None, (1, 1, 3), (2,))
    assert refusal(state, "2@KC") == "game-over"


def test_if_the_last_go_out_together_nobody_is_the_fool():
    state = after(position("7S", "8S", "", out_in_bout={2: 1}), "7S 8S>7S")
    assert (GAME.places(state), GAME.losers(state)) == ((2, 2, 1), ())


def test_at_two_thousand_moves_it_is_a_draw():
    state = position("7S 7D", "8S", "", out_in_bout={2: 1})
    assert GAME.turn(after(replace(state, moves=1998), "7S")) == 1
    state = after(replace(state, moves=1999), "7S")
    assert (GAME.turn(state), GAME.places(state), GAME.losers(state)) == (None, (2, 2, 1), ())


def test_a_transfer_makes_the_defender_the_leader():
    state = after(position("7S", "7D 8S", "KC KD", rules={"transfer": True}), "7S 7D>next")
    assert (state.leader, state.defender, durak.unbeaten(state.table)) == (1, 2, ("7S", "7D"))


@pytest.mark.parametrize(
    ("third", "fields", "moves", "reason"),
    [
        ("KC KD", {"rules": {}}, "7S 7D>next", "cannot-transfer"),
        ("KC KD", {"rules": {}}, "7S 7D", "does-not-beat"),
        ("KC KD", {}, "7S 8S>next", "cannot-transfer"),
        ("KC KD", {"bout": 1}, "7S 7D>next", "transfer-in-first-bout"),
        ("KC KD", {"bout": 1}, "7S 7D", "transfer-in-first-bout"),
        ("KC", {}, "7S 7D", "transfer-to-short-hand"),
        ("KC KD KS KH", {}, "7S 8S>7S 7C 7D", "transfer-after-beating"),
    ],
)
def test_a_refused_transfer_says_why(third, fields, moves, reason):
    state = position("7S 7C", "7D 8S 9S", third, **{"rules": {"transfer": True}} | fields)
    assert refusal(state, moves) == reason


def test_neighbours_are_the_nearest_still_in():
    hands = ("7S AC", "8S 9S 9D", "", "7D", "7C")
    state = position(*hands, out_in_bout={2: 1}, rules={"neighbours": True})
    assert durak.awaited(after(state, "7S take")) == (0, 3)
    assert refusal(state, "7S 4@7C") == "neighbours-only"


def test_a_record_is_format_two_and_puts_the_seat_first():
    (state,) = deals(2, count=1)
    move = GAME.written(state.leader, state.hands[state.leader][0])
    text = record.write(record.Record("durak", 2, {}, SEED, (move,)))
    assert text.startswith("koloda record 2\n")
    assert f"{state.leader}@{state.hands[state.leader][0]}" in text


def test_a_record_must_name_the_pack_that_was_used():
    def read(deck):
        return record.read(record.write(record.Record("durak", 8, {"deck": deck}, SEED)).encode())

    assert read(52).seats == 8
    with pytest.raises(record.BadRecord, match="cannot have been dealt"):
        read(36)


# Teams. An empty hand stands for someone who went out earlier.


def teams(*hands, rules=None, **fields):
    out = {seat: 1 for seat, hand in enumerate(hands) if not hand}
    return position(*hands, rules={"teams": True} | (rules or {}), out_in_bout=out, **fields)


def roles(state):
    return state.leader, state.defender


@pytest.mark.parametrize("seats", [2, 3, 5, 7])
def test_teams_are_for_four_six_or_eight(seats):
    with pytest.raises(CannotDeal, match="for 4, 6 or 8 players"):
        GAME.configure({"teams": True}, seats)


def test_first_leads_whoever_has_the_lowest_trump_and_the_deal_is_the_same():
    for usual, chosen in zip(deals(3), deals(3, first=2), strict=True):
        assert (roles(chosen), chosen.hands, chosen.stock) == ((2, 0), usual.hands, usual.stock)
    with pytest.raises(CannotDeal, match="no seat"):
        GAME.configure({"first": 3}, 3)


def test_partners_do_not_see_each_others_cards():
    assert GAME.sides(4, Options(teams=True)) == [0, 1, 0, 1]
    assert "AS" not in str(durak.view(teams("7S", "8S", "AS", "KS"), 0))


def test_only_the_defenders_opponents_throw_in_and_are_waited_for():
    state = after(teams("7S 9C", "8S 9D", "7D KC", "7C KD"), "7S 8S>7S")
    assert GAME.awaited(state) == (0, 2)
    assert [refusal(state, move) for move in ("3@7C", "3@pass")] == [
        "partner-defends",
        "cannot-pass",
    ]


@pytest.mark.parametrize(("answer", "following"), [("8S>7S", (1, 2)), ("take", (2, 3))])
def test_the_defending_seat_leads_next_or_after_take_the_seat_after_it(answer, following):
    state = teams("7S 9C", "8S 9D", "7D KC", "7C KD")
    assert roles(after(state, f"7S {answer} pass pass")) == following


def test_the_last_of_a_pair_plays_for_both():
    state, seen = teams("6S 6D 6C AC AD", "7S 8S 9S 10S", "", "7D 8D 9D 7C 8C"), []
    for bout in ("6S 7S>6S pass", "8S take pass pass", "7D AD>7D pass pass", "6D take pass"):
        seen.append(roles(state := after(state, bout)))
    assert seen == [(1, 0), (3, 0), (0, 1), (0, 3)]


def test_the_next_of_the_side_plays_an_empty_seat_and_neighbours_go_by_seats():
    hands = ("7S 9C", "", "7D KC", "8S 9D", "7C KD", "AS")
    state = teams(*hands, rules={"neighbours": True}, defender=3, defending_seat=1)
    assert GAME.awaited(after(state, "7S 8S>7S")) == (0, 2)
    assert refusal(state, "7S 4@7C") == "neighbours-only"
    assert roles(after(state, "7S 8S>7S pass pass")) == (3, 2)


def test_a_transfer_goes_to_whoever_plays_the_next_seat_if_they_hold_enough():
    state = teams("7S 9C KC", "7D 9D", "", "AS AD", rules={"transfer": True})
    assert roles(after(state, "7S 7D>next")) == (1, 0)
    assert roles(after(state, "7S 7D>next take")) == (3, 0)
    short = teams("7S 9C", "7D 9D", "", "AS AD", rules={"transfer": True})
    assert refusal(short, "7S 7D>next") == "transfer-to-short-hand"


def test_teams_refill_from_the_leader_round_with_partners_and_the_defender_last():
    five = ("2S 3S 4S 5S 7S", "2D 3D 4D 5D 8S", "9C 10C JC QC KC", "9D 10D JD QD KD")
    state = after(teams(*five, stock="AS AD AC AH 2H"), "7S 8S>7S pass pass")
    assert [set(hand) & {"AS", "AD", "AC", "AH", "2H"} for hand in state.hands] == [
        *({"AS", "AD"}, {"2H"}, {"AC"}, {"AH"})
    ]


def test_a_side_that_is_all_out_wins_and_even_one_who_left_early_is_a_fool():
    state = after(teams("7S", "8D 9D", "", ""), "7S take")
    assert (GAME.places(state), GAME.losers(state)) == ((1, 3, 1, 3), (1, 3))


def test_teams_draw_by_going_out_together_or_at_the_last_move_allowed():
    together = after(teams("7S", "8S", "", ""), "7S 8S>7S")
    capped = after(teams("7S 9C", "8S", "", "AS", moves=durak.MAX_MOVES - 1), "7S")
    for state in (together, capped):
        assert (GAME.turn(state), GAME.places(state), durak.fool(state)) == (None, (1,) * 4, None)


# A series.


def test_the_next_lead_is_at_the_fool_or_from_them_or_the_lowest_trumps():
    assert [durak.next_lead(way, 0, 4) for way in GAME.series.ways] == [
        {"first": 3},
        {"first": 1},
        {},
    ]


def test_in_teams_the_fool_is_the_one_left_with_most_cards():
    assert durak.fool(after(teams("7S", "8D", "", "9D 10D JD"), "7S take")) == 3


@pytest.mark.parametrize(
    ("hands", "moves", "epaulettes"),
    [
        (("6S", "8D 9D"), "6S take", "6S"),
        (("6S 6D", "8C 9C"), "6S take 0@6D", "6S 6D"),
        (("6S 6D 6C", "8C 9C KC"), "6S 0@6D 0@6C take", "6D 6C"),
        (("6S 7D", "7S 9C KC"), "6S 7S>6S 7D take", ""),
        (("6S", "7S 9C"), "6S 7S>6S", ""),
        (("6S", "8D 9D", "KC"), "6S take pass", ""),
    ],
    ids=["one", "two", "no more", "not last", "beaten", "not the last bout"],
)
def test_sixes_laid_last_on_a_fool_who_takes_are_epaulettes(hands, moves, epaulettes):
    assert after(position(*hands), moves).last_bout.epaulettes == parse_cards(epaulettes)


@pytest.mark.parametrize(
    ("options", "heading", "written"),
    [
        ({}, 2, "deck=36 neighbours=false transfer=false"),
        ({"first": 0}, 3, "deck=36 first=0 neighbours=false transfer=false"),
        ({"teams": True}, 3, "deck=36 neighbours=false teams=true transfer=false"),
    ],
)
def test_only_teams_or_first_make_a_record_format_3(options, heading, written):
    played = record.Record("durak", 4, asdict(GAME.configure(options, 4)), SEED)
    text = record.write(played)
    assert text.startswith(f"koloda record {heading}\n") and f"options: {written}\n" in text
    assert record.read(text.encode()).commitment == played.commitment
    with pytest.raises(record.BadRecord, match="written in format"):
        record.read(text.replace(f"record {heading}", f"record {5 - heading}").encode())
