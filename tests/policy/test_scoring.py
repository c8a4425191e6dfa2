"""The cards decide the places, and playing decides what counts."""

import pytest
from msgspec.structs import replace

from bot.tables.policy import flips, members, scoring, seats, turns
from bot.tables.policy.rights import Who
from bot.tables.policy.turns import Mover
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import Views
from bot.web import frames
from tests.harness.pages import merged
from tests.harness.tables import dealt, move


def played(game="101", names="Ann Bob Cat", **fields):
    table = dealt(game, names, **fields)
    for seat in table.seats:
        seat.moves, seat.own_moves = 2, 0 if seat.robot else 2
    return table


def winners(table):
    return [user_id for user_id, outcome in scoring.outcomes(table).items() if outcome.won]


def points(table):
    return {user_id: len(each.ahead_of) for user_id, each in scoring.outcomes(table).items()}


@pytest.mark.parametrize(
    ("places", "wins"),
    [((1, 2, 3), [1]), ((1, 1, 3), [1, 2]), ((1, 1, 1), []), ((2, 3, 1), [3])],
)
def test_a_win_is_first_place_unless_everyone_shares_it(places, wins):
    assert winners(played(places=places)) == wins


@pytest.mark.parametrize(
    ("names", "teams", "with_people"),
    [("Ann * *", False, False), ("Ann Bob *", False, True), ("Ann * Cat *", True, False)],
)
def test_a_match_is_with_people_only_if_they_played_on_two_sides(names, teams, with_people):
    table = played("durak", names, options={"teams": teams})
    assert scoring.is_with_people(table) == with_people
    table.seats[1].own_moves = 0
    assert not scoring.is_with_people(table)


def after_moves(*movers):
    """A match that Ann has won, after her seat's moves were made by these."""
    table = dealt(options={"knockout": True}, places=(1, 2, 3))
    for by in movers:
        table.match.state = replace(table.match.state, turn=0, total=0)
        move(table, by=by)
    return table


@pytest.mark.parametrize(
    ("movers", "counts", "wins"),
    [
        ("", False, False),
        ("clock", False, False),
        ("player clock", True, True),
        ("player clock clock", True, False),
        ("player excused excused", True, True),
        ("player computer computer", True, True),  # draws that were made for them
    ],
)
def test_a_match_counts_after_one_move_and_a_win_after_half_of_them(movers, counts, wins):
    table = after_moves(*map(Mover, movers.split()))
    assert (1 in scoring.outcomes(table), winners(table) == [1]) == (counts, wins)
    assert scoring.unearned(table) == (() if wins else (0,))


def test_moves_made_while_away_count_against_a_win():
    table = after_moves(Mover.PLAYER)
    seats.set_presence(table, 0, Presence.AWAY, 0)
    for _ in range(2):
        table.match.state = replace(table.match.state, turn=0, total=0)
        move(table, by=Mover.COMPUTER)
    assert winners(table) == []


def test_being_removed_does_not_undo_having_quit_but_coming_back_does():
    table = played(places=(1, 2, 3))
    members.leave(table, 1, 0)
    members.remove(table, 1, 0)
    assert (1 in scoring.outcomes(table), winners(table)) == (True, [])
    seats.come_back(table, 0, 0)
    assert winners(table) == [1]


@pytest.mark.parametrize("forgotten", [False, True])
def test_leaving_costs_the_others_no_point(forgotten):
    table = played(places=(1, 2, 3))
    members.leave(table, 3, 0)
    if forgotten:
        table.seats[2].person = None
    assert (points(table)[1], points(table)[2], scoring.is_with_people(table)) == (2, 1, True)


def test_nobody_gets_a_point_for_someone_who_made_no_move_or_in_a_game_of_luck():
    table = played(places=(1, 2, 3))
    table.seats[1].own_moves = 0
    assert points(table) == {1: 1, 3: 0}
    assert points(dealt("war", places=(1, 2, 3))) == {1: 0, 2: 0, 3: 0}


@pytest.mark.parametrize(("before", "after", "wins"), [(3, 3, [1]), (4, 3, [])])
def test_without_choices_a_win_needs_the_seat_for_half_the_tricks(before, after, wins):
    table = dealt("war", "Ann Bob", places=(1, 2))
    members.leave(table, 1, 0)
    for tricks in (before, after):
        flips.apply(table, flips.flip_on(turns.position(table), tricks), 0)
        seats.come_back(table, 0, 0)
    assert winners(table) == wins


def test_a_leaver_still_loses_and_only_someone_who_stayed_and_played_escapes():
    table = played(
        "hundred", "Ann Bob Cat Dan", hands=("KS", "2H", "2D", "2C"), state={"total": 99}
    )
    table.seats[2].moves = 5
    for user_id in (1, 2):
        members.leave(table, user_id, 0)
    move(table, by=Mover.COMPUTER)
    table.match.places = table.game.places(table.match.state)
    outcomes = scoring.outcomes(table).values()
    assert [(each.lost, each.escaped) for each in outcomes] == [
        (True, False),
        (False, False),
        (False, False),
        (False, True),
    ]


@pytest.mark.parametrize("game", ["war", "durak", "hundred"])
@pytest.mark.parametrize("places", [(1, 2, 3), (3, 1, 2)])
def test_a_match_is_not_counted_for_someone_removed_with_cards_in_hand(game, places):
    members.remove(table := played(game, places=places), 1, 0)
    assert (list(scoring.outcomes(table)), scoring.not_counted(table)) == ([2, 3], (0,))


def test_someone_who_is_out_loses_nothing_by_leaving_or_being_removed():
    for goes in (members.leave, members.remove):
        goes(table := played("durak", state={"out_in_bout": {0: 1}}, places=(1, 2, 2)), 1, 0)
        assert scoring.outcomes(table)[1].escaped


@pytest.mark.parametrize(("places", "crowned"), [((1, 2, 3), ()), ((1, 1, 3), (1,))])
def test_a_headline_never_crowns_someone_whose_win_does_not_count(places, crowned):
    members.leave(table := played(places=places), 1, 0)
    seats.end(table, Phase.FINISHED, 0)
    view = Views(table).of(Who(2))
    headline = view.shared.standings.lead.splitlines()[0]
    assert "Ann" not in headline and ("Bob" in headline) == bool(crowned)
    assert merged(frames.of(view, "bot")).ending.winners == crowned
