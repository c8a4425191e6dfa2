"""A chat's tables taken together, and the size of a party."""

import pytest

from bot.tables.party import Group, Member
from bot.tables.people import Person
from bot.tables.policy import chat_limits, members, seats
from bot.tables.table import Phase
from tests.harness.tables import dealt, lobby


def person(user_id):
    return Person(user_id, f"P{user_id}", "en", block=None)


@pytest.mark.parametrize(
    ("before", "after"),
    [([3], [3]), ([2, 1], [2, 1]), ([1, 1, 2], [1, 3, 2]), ([2, 2, 2], [2, 1, 3])],
)
def test_a_table_keeps_its_number_unless_an_older_one_has_it(before, after):
    chat_limits.number(homes := [Group(-1, number=number) for number in before])
    assert [(home.number, home.several) for home in homes] == [(n, len(after) > 1) for n in after]


def test_only_open_tables_count_against_their_host():
    seats.end(finished := dealt(), Phase.FINISHED, 0)
    tables = [lobby(), dealt(), finished]
    assert [chat_limits.hosted(tables, user_id) for user_id in (1, 2)] == [2, 0]


@pytest.mark.parametrize(("phase", "places"), [(Phase.FINISHED, 1), (Phase.CLOSED, 0)])
def test_only_a_result_keeps_a_place(phase, places):
    seats.end(table := dealt(), phase, 0)
    assert chat_limits.places_taken([table], 9) == places


def test_a_lobby_is_pointed_to_only_if_the_person_could_join_it():
    def is_pointed_to(table, game="kings"):
        return chat_limits.joinable_lobby([table], game, 9) is table

    table, slow = lobby("kings", "Ann *"), lobby("kings", "Ann", turn_seconds=0)
    assert is_pointed_to(table) and not is_pointed_to(table, "war")
    assert not is_pointed_to(lobby("kings", "Ann Bob"))
    assert not is_pointed_to(dealt("kings", "Ann *"))
    table.lobby.is_idle = True
    assert is_pointed_to(table)
    assert is_pointed_to(slow)
    slow.lobby.is_idle, table.party.removed = True, [9]
    assert not is_pointed_to(slow) and not is_pointed_to(table)


def test_the_longest_abandoned_table_makes_way_but_not_for_its_own_people():
    tables = recent, old, live = dealt(), dealt(), dealt()
    for table, pressed_at in ((recent, 20), (old, 10)):
        for seat in table.seats:
            seat.misses, seat.pressed_at = 1, pressed_at
    old.party.removed = [8]
    assert chat_limits.longest_abandoned(tables, 9, 100) is old
    assert chat_limits.longest_abandoned(tables, 8, 100) is recent
    assert chat_limits.longest_abandoned(tables, 1, 100) is None
    assert chat_limits.longest_abandoned([live], 9, 100) is None


@pytest.mark.parametrize(("game", "most"), [("kings", 2), ("war", 50)])
def test_a_table_has_room_until_its_last_seat_is_taken(game, most):
    table = lobby(game, "P " * (most - 1))
    assert members.has_room(table, 99)
    members.join(table, person(99), 0)
    assert len(table.seats) == most
    assert members.has_room(table, 99) and not members.has_room(table, 100)


def test_a_party_has_sixty_members_however_few_are_ready():
    table = lobby("kings", "Ann")
    table.party.members += [Member(person(n), is_ready=False) for n in range(2, 60)]
    assert members.has_room(table, 60)
    table.party.members.append(Member(person(60), is_ready=False))
    assert members.has_room(table, 60) and not members.has_room(table, 61)


def test_someone_who_cannot_be_dealt_cards_yet_holds_no_seat():
    table = lobby("maumau", "Ann")
    table.party.members += [Member(Person(n, "Gran", "en")) for n in range(2, 2 + table.capacity)]
    assert members.has_room(table, 99)


def test_the_last_hundred_who_were_removed_are_kept_out():
    table = lobby()
    for user_id in range(100, 201):
        members.remove(table, user_id, 0)
    assert table.party.removed == list(range(101, 201))
