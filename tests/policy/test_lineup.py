"""Sides in a lobby, and what a rematch keeps."""

import pytest

from bot.tables.people import Person
from bot.tables.policy import lineup, members
from bot.tables.seat import Seat
from tests.harness.tables import dealt, lobby

TEAMS = {"teams": True}


def order(table):
    return " ".join(seat.person.name if seat.person else "*" for seat in table.seats)


def sides(table):
    names = order(table).split()
    return {frozenset(names[::2]), frozenset(names[1::2])}


def test_changing_sides_gives_each_partner_in_turn():
    table, partners = lobby("durak", "A B C D", options=TEAMS), set()
    for _ in range(3):
        lineup.change_sides(table, table.index_of(1))
        partners.add(table.seats[table.index_of(1) - 2].person.name)
    assert partners == {"B", "C", "D"}


def test_two_friends_are_one_tap_from_playing_together_against_computers():
    table = lobby("durak", "A B * *", options=TEAMS)
    lineup.change_sides(table, 0)
    assert sides(table) == {frozenset("AB"), frozenset("*")}


@pytest.mark.parametrize("leaver", "ABCDEF")
def test_partners_stay_partners_when_someone_leaves(leaver):
    table = lobby("durak", "A B C D E F", options=TEAMS)
    members.leave(table, "ABCDEF".index(leaver) + 1, 0)
    assert sides(table) == {frozenset("ACE") - {leaver}, frozenset("BDF") - {leaver}}


def test_computers_give_way_to_people_without_parting_partners():
    table = lobby("durak", "A * B *", options=TEAMS)
    table.settings.fills_up, orders = True, []
    for number, name in enumerate("CDE", start=5):
        table.seats.append(Seat(Person(number, name, "en")))
        lineup.fill_up(table)
        orders.append(order(table))
    assert orders == ["A * B C", "A C B D", "A C B D E *"]


@pytest.mark.parametrize(
    ("way", "back", "seated", "first"),
    [
        ("at-fool", "A C D", "A * C D", 1),
        ("from-fool", "A C D", "A * C D", 3),
        ("lowest-trump", "A C D", "A * C D", None),
        ("at-fool", "C D", "* C D", 0),
        ("at-fool", "A D E", "A * E D", None),
    ],
)
def test_a_rematch_keeps_the_seats_and_leads_from_the_fool_if_they_came(way, back, seated, first):
    end = {"over": True, "out_in_bout": {0: 1, 1: 1, 3: 1}}
    old = dealt("durak", "A * C D", hands=("", "", "6S", ""), state=end, places=(1, 1, 4, 1))
    table = lobby("durak", "", series=way)
    table.seats = [Seat(Person("_ABCDE".index(name), name, "en")) for name in back.split()]
    lineup.follow_on(table, old)
    assert (order(table), lineup.options_for_deal(table).get("first")) == (seated, first)


def test_after_a_draw_nobody_is_marked():
    old = dealt("durak", "A B", hands=("", ""), state={"over": True}, places=(1, 1))
    lineup.follow_on(table := lobby("durak", "A B", series="at-fool"), old)
    assert lineup.options_for_deal(table) == {}


@pytest.mark.parametrize(("names", "seated"), [("Ann", [1, -1]), ("Ann Bob", [1, 2])])
def test_no_more_computers_follow_on_than_there_are_free_seats(names, seated):
    lineup.follow_on(table := lobby("kings", names), lobby("war", "Ann * * *"))
    assert [seat.key for seat in table.seats] == seated
