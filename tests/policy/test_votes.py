import pytest

from bot.tables.model import Presence
from bot.tables.policy import rights, seats, votes
from tests.harness.tables import dealt, lobby


def test_a_second_is_needed_only_in_a_match_of_three_people():
    tables = (dealt(), dealt(names="Ann Bob *"), lobby())
    assert [votes.needs_a_second(table, 1, None) for table in tables] == [True, False, False]


def test_the_host_does_not_stop_alone_once_two_are_left_or_the_other_has_played():
    seats.remove(left := dealt(), 3, 0)
    (pair := dealt("durak", "Ann Bob")).seats[1].own_moves = 1
    assert votes.needs_a_second(left, 1, None) and votes.needs_a_second(pair, 1, None)


def test_someone_who_is_out_has_no_vote():
    votes.propose(table := dealt("durak", state={"out_in_bout": {1: 1}}), 1, 3, 0)
    assert votes.objection(table, 2, 0, 0) == "only-players-vote"


def test_a_host_who_is_out_neither_kicks_the_last_player_alone_nor_calls_a_break():
    table = dealt("durak", "Ann Bob *", state={"out_in_bout": {0: 1}})
    assert votes.is_protected(table, 1, 2)
    assert rights.objection("break", table, rights.Who(1)) == "you-are-out"


def test_only_those_present_have_a_vote():
    votes.propose(table := dealt(), 1, None, 0)
    table.seats[1].presence = Presence.AWAY
    assert votes.objection(table, 2, 0, 0) == "only-players-vote"
    assert [votes.needs_a_second(table, 1, target) for target in (None, 2, 3)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("voter", "objection"),
    [(2, None), (1, "needs-another-player"), (3, "needs-another-player"), (9, "only-players-vote")],
)
def test_only_another_player_carries_a_motion(voter, objection):
    motion = votes.propose(table := dealt(), 1, 3, 100)
    assert (motion.target, votes.objection(table, voter, 100, 110)) == (3, objection)


@pytest.mark.parametrize(("turn", "lasts"), [(60, 300), (3600, 3600)])
def test_a_vote_expires_after_five_minutes_or_one_turn(turn, lasts):
    votes.propose(table := dealt(turn_seconds=turn), 1, None, 100)
    assert votes.objection(table, 2, 100, 100 + lasts) is None
    assert votes.objection(table, 2, 100, 101 + lasts) == "old-button"


def test_a_tap_meant_for_one_motion_does_not_carry_the_next():
    table = dealt()
    assert votes.objection(table, 2, 100, 100) == "old-button"
    first, second = (votes.propose(table, 1, target, 100).at for target in (3, None))
    assert [votes.objection(table, 2, at, 101) for at in (first, second)] == ["old-button", None]


@pytest.mark.parametrize("opener", [1, None])
def test_an_away_player_is_protected_from_a_stand_in_but_not_from_the_host(opener):
    table = dealt(opener=opener)
    table.seats[2].presence = Presence.AWAY
    assert [votes.is_protected(table, by, 3) for by in (1, 2)] == [False, True]


def test_a_motion_made_again_while_it_is_open_is_the_same_motion():
    table = dealt()
    assert [votes.propose(table, 1, None, now).at for now in (100, 110, 500)] == [100, 100, 500]


def test_only_the_real_host_may_remove_an_away_player_alone():
    table = dealt(opener=2)
    assert not any(votes.is_protected(table, 1, target) for target in (None, 3))
    seats.set_presence(table, 2, Presence.AWAY, 0)
    assert [votes.is_protected(table, by, 3) for by in (1, 2)] == [True, False]
