"""No side decides alone."""

import pytest

from bot.tables.policy import members, seats, votes, waits
from bot.tables.seat import Presence
from tests.harness.tables import dealt, lobby

TEAMS = {"teams": True}


def played(*arguments, **fields):
    table = dealt(*arguments, **fields)
    for seat in table.seats:
        seat.own_moves = int(not seat.robot)
    return table


@pytest.mark.parametrize(
    ("names", "options", "target", "voters"),
    [
        ("Ann Bob", {}, None, [1]),
        ("Ann Bob", {}, 1, []),
        ("Ann Bob Cat *", {}, 1, [2]),
        ("Ann Bob Cat Dan", TEAMS, None, [1, 3]),
        ("Ann Bob Cat Dan", TEAMS, 1, [3]),
        ("Ann Bob Cat Dan", TEAMS, 2, [1, 3]),
        ("Ann Bob Cat *", TEAMS, 1, []),
        ("Ann * Cat *", TEAMS, None, []),
    ],
)
def test_whoever_agrees_is_of_another_side_and_not_the_target(names, options, target, voters):
    assert votes.voters(dealt("durak", names, options=options), 0, target) == voters


def test_someone_who_is_out_has_a_vote_and_someone_who_is_away_or_gone_has_none():
    table = dealt("durak", "Ann Bob Cat Dan", state={"out_in_bout": {1: 1}})
    seats.set_presence(table, 2, Presence.AWAY, 0)
    members.leave(table, 4, 0)
    votes.propose(table, 0, None, 0)
    assert [user_id for user_id in (1, 2, 3, 4, 9) if votes.may_answer(table, user_id)] == [2]


def test_stop_needs_nobody_until_an_opponent_has_moved_or_once_none_is_present():
    assert not votes.stop_needs_a_vote(lobby(), 0)
    table = dealt("durak", "Ann Bob Cat Dan", options=TEAMS)
    table.seats[0].own_moves = table.seats[2].own_moves = 1
    assert not votes.stop_needs_a_vote(table, 0)
    table.seats[1].own_moves = 1
    for user_id in (2, 4):
        assert votes.stop_needs_a_vote(table, 0)
        members.leave(table, user_id, 0)
    assert not votes.stop_needs_a_vote(table, 0)


@pytest.mark.parametrize(("turn", "lasts"), [(60, 300), (3600, 3600), (0, 4 * 3600)])
def test_a_vote_lasts_five_minutes_or_one_turn(turn, lasts):
    votes.propose(table := played(turn_seconds=turn), 0, None, 100)
    for now, is_open in ((99 + lasts, True), (100 + lasts, False)):
        waits.settle(table, now)
        assert bool(table.vote) == is_open


def test_each_vote_has_an_id_of_its_own_and_asking_again_opens_none():
    table, ids = played(), []
    for target, is_new in ((2, True), (2, False), (None, True)):
        assert votes.propose(table, 0, target, 0) == is_new
        ids.append(table.vote.id)
    assert ids[0] == ids[1] != ids[2]


@pytest.mark.parametrize(("goes", "user_id"), [(members.leave, 1), (members.remove, 3)])
def test_a_vote_ends_when_its_asker_goes_or_its_target_is_removed(goes, user_id):
    votes.propose(table := played(), 0, 2, 0)
    goes(table, user_id, 0)
    assert table.vote is None


def test_leaving_is_no_way_out_of_a_vote():
    votes.propose(table := played(), 0, 2, 0)
    members.leave(table, 3, 0)
    assert votes.may_answer(table, 2)
