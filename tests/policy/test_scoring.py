import pytest
from msgspec.structs import replace

from bot.tables.model import Presence
from bot.tables.people import Person
from bot.tables.policy import flips, scoring, seats, turns
from bot.tables.policy.turns import Mover
from tests.harness.tables import dealt, move


@pytest.mark.parametrize(
    ("places", "wins"),
    [((1, 2, 3), [1]), ((1, 1, 3), [1, 2]), ((1, 1, 1), []), ((2, 3, 1), [3])],
)
def test_a_win_is_first_place_unless_everyone_shares_it(places, wins):
    won = scoring.wins(dealt(places=places))
    assert won == {user_id: user_id in wins for user_id in (1, 2, 3)}


def test_a_match_against_computers_alone_is_solo():
    assert [scoring.is_solo(dealt(names=names)) for names in ("Ann * *", "Ann Bob *")] == [
        True,
        False,
    ]


def seat_after(*movers, kicked=None):
    """Seat 0, after its moves were made by these."""
    table = dealt(places=(1, 2, 3))
    for by in movers:
        if kicked is not None and by is Mover.COMPUTER:
            seats.remove(table, 1, 0, kicked=kicked)
        table.match.state = replace(table.match.state, turn=0, total=0)
        move(table, by=by)
    return table


@pytest.mark.parametrize(
    ("movers", "kicked", "counts"),
    [
        ("", None, True),
        ("player clock", None, True),
        ("player clock clock", None, False),
        ("clock", None, False),
        ("player excused excused", None, True),
        ("player computer computer", None, True),  # draws made at their own request
        ("player player computer", False, False),
    ],
)
def test_a_win_counts_for_someone_who_made_half_the_moves_and_did_not_quit(movers, kicked, counts):
    table = seat_after(*map(Mover, movers.split()), kicked=kicked)
    assert (scoring.wins(table)[1], scoring.uncounted(table)) == (counts, () if counts else (0,))


def test_moves_made_while_away_count_against_a_win():
    table = seat_after(Mover.PLAYER)
    seats.set_presence(table, 0, Presence.AWAY, 0)
    for _ in range(4):
        table.match.state = replace(table.match.state, turn=0, total=0)
        move(table, by=Mover.COMPUTER)
    assert not scoring.wins(table)[1]


def test_a_kick_does_not_undo_having_quit_but_coming_back_does():
    table = seat_after(Mover.PLAYER)
    for kicked in (False, True):
        seats.remove(table, 1, 0, kicked=kicked)
    assert not scoring.wins(table)[1]
    seats.come_back(table, 0, 0)
    assert scoring.wins(table)[1]


def test_leaving_with_no_cards_left_is_not_quitting():
    table = dealt("war", state={"piles": ((), ("7S",), ("8S",))})
    seats.remove(table, 1, 0)
    assert scoring.played(table.seats[0])


@pytest.mark.parametrize(("before", "after", "counts"), [(3, 3, True), (4, 3, False)])
def test_without_choices_a_win_needs_the_seat_for_half_the_tricks(before, after, counts):
    table = dealt("war", "Ann *", places=(2, 1))
    for tricks in (before, after):
        flips.apply(table, flips.flip_on(turns.position(table), tricks), 0)
        if table.seats[1].robot:
            seats.take_over(table, 1, Person(9, "Zoe", "en"), 0)
    assert (scoring.wins(table)[9], scoring.is_solo(table)) == (counts, not counts)


@pytest.mark.parametrize(
    ("was_robot", "own_moves", "losers"), [(False, 0, {1}), (True, 0, set()), (True, 1, {1})]
)
def test_a_loss_is_charged_unless_a_computer_had_played_the_hand(was_robot, own_moves, losers):
    table = dealt(hands=("KS", "2H", "2D"), state={"total": 99})
    move(table, by=Mover.COMPUTER)
    table.seats[0].was_robot, table.seats[0].own_moves = was_robot, own_moves
    table.seats[0].moves = 2
    assert scoring.losers(table) == losers


def test_an_escape_counts_only_for_someone_who_played():
    table = dealt(names="Ann Bob Cat Dan", hands=("KS", "2H", "2D", "2C"), state={"total": 99})
    seats.remove(table, 2, 0)
    table.seats[2].moves = 3
    move(table, by=Mover.CLOCK)
    assert scoring.contestants(table) == {1, 4}
    assert scoring.contestants(dealt("maumau")) == set()


@pytest.mark.parametrize("game", ["war", "durak", "hundred"])
@pytest.mark.parametrize("own_moves", [0, 50])
@pytest.mark.parametrize("places", [(1, 2, 3), (3, 1, 2)])
def test_a_match_is_not_counted_for_someone_kicked_with_cards_in_hand(game, own_moves, places):
    table = dealt(game, places=places)
    table.seats[0].own_moves = table.seats[0].moves = own_moves
    seats.remove(table, 1, 0, kicked=True)
    assert 1 not in {*scoring.wins(table), *scoring.losers(table), *scoring.contestants(table)}


def test_a_kick_takes_nothing_from_someone_who_was_out_or_who_came_back_and_played():
    table = dealt("durak", state={"out_in_bout": {0: 1}}, places=(1, 2, 2))
    for user_id in (1, 2):
        seats.remove(table, user_id, 0, kicked=True)
    assert scoring.wins(table) == {1: True, 3: False}
    seats.come_back(table, 1, 0)
    assert scoring.wins(table) == {1: True, 2: False, 3: False}
    table.seats[1].moves = 5  # all the computer's
    assert 2 not in scoring.wins(table)
    seats.remove(table, 2, 0)  # and walking away afterwards is their own doing
    assert 2 in scoring.wins(table)
