import pytest
from msgspec.structs import replace

from bot.tables.model import Phase, Presence
from bot.tables.people import Person
from bot.tables.policy import lineup, seats
from tests.harness.tables import dealt, lobby, waiting

ZOE = Person(9, "Zoe", "en", reachable=True)
GRAN = Person(8, "Gran", "en")


@pytest.mark.parametrize(("game", "seated", "arriving"), [("maumau", 2, [GRAN]), ("war", 3, [])])
def test_only_a_game_with_hands_needs_the_private_chat(game, seated, arriving):
    table = lobby(game, "Ann")
    for person in (ZOE, GRAN):
        seats.seat_in_lobby(table, person)
    assert (len(table.owners), table.unseated.arriving) == (seated, arriving)


def test_computers_are_numbered_and_the_last_goes_first():
    table = lobby(names="* Bob * *")
    lineup.unseat_computer(table)
    assert [seat.robot for seat in table.seats] == [1, 0, 2]


def test_a_latecomer_takes_only_a_computers_seat_that_is_still_in_play():
    table = dealt("war", "Ann * * Dan", state={"piles": (("7S",), (), ("8S",), ("9S",))})
    seats.remove(table, 1, 0)
    table.unseated.departed = [5]
    assert (seats.free_seat(table, 9), seats.free_seat(table, 5)) == (2, None)
    seats.take_over(table, 2, ZOE, 0)
    assert (table.seats[2].player, seats.free_seat(table, 7)) == (ZOE, None)


def test_taking_the_seat_on_turn_gives_a_whole_turn():
    seats.take_over(table := dealt(names="* Bob Cat"), 0, ZOE, 100)
    assert (waiting(table), table.waits[0].nudged) == ([("move", 0, 160)], False)


def test_leaving_on_ones_turn_forfeits_it_but_being_away_does_not():
    for presence, what in ((Presence.LEFT, "computer"), (Presence.AWAY, "move")):
        seats.set_presence(table := dealt(), 0, presence, 10)
        table.seats[0].misses = 2
        seats.come_back(table, 0, 11)
        assert (table.waits[0].what, table.seats[0].misses) == (what, 0)


def test_a_table_pauses_when_nobody_is_here_and_closes_when_all_have_left():
    table, phases = dealt(names="Ann Bob *"), []
    for seat, presence in ((0, "away"), (1, "left"), (0, "here"), (0, "left")):
        seats.set_presence(table, seat, Presence(presence), 0)
        phases.append(table.phase)
    assert phases == [Phase.PLAYING, Phase.PAUSED, Phase.PLAYING, Phase.CLOSED]
    assert (table.closed_because, table.post.number) == ("closed-everyone-left", 2)


def test_a_lobby_passes_to_the_next_person_and_closes_behind_the_last():
    table = lobby(names="Ann Bob *", arriving=[GRAN])
    seats.remove(table, 1, 0)
    assert (table.evening.opener, table.host_id, len(table.seats)) == (None, 2, 2)
    seats.remove(table, 2, 0)
    assert table.is_open
    seats.remove(table, GRAN.id, 0)
    assert (table.closed_because, table.post.number) == ("closed-everyone-left", 0)


def test_someone_who_blocks_the_bot_loses_a_seat_in_the_lobby_but_not_in_a_match():
    blocked = Person(2, "Bob", "en")
    seats.update_person(table := lobby(), blocked, 0)
    assert (len(table.seats), table.unseated.arriving) == (2, [blocked])
    seats.update_person(table := dealt(), blocked, 0)
    assert (table.seats[1].person, table.seats[1].post.demanded) == (blocked, 0)
    for _ in range(2):
        seats.update_person(table, replace(blocked, reachable=True), 0)
    assert table.seats[1].post.demanded == 1


def test_every_copy_of_a_person_follows_them():
    table = dealt(booked=[ZOE, GRAN])
    seats.update_person(table, renamed := replace(ZOE, name="Зоя", language="ru"), 0)
    assert table.unseated.booked == [renamed, GRAN]


def test_a_table_is_abandoned_once_everyone_here_has_missed_a_turn():
    table = dealt(names="Ann Bob Cat *")
    table.seats[0].misses, table.seats[1].presence = 1, Presence.LEFT
    assert not seats.is_abandoned(table, 99) and not seats.is_abandoned(lobby(names="*"), 99)
    table.seats[2].misses = 1
    assert seats.is_abandoned(table, 99)
    table.seats[2].pressed_at = 90
    assert [seats.is_abandoned(table, now) for now in (99, 150)] == [False, True]


def test_someone_who_is_out_does_not_keep_a_table_alive_but_gets_their_result():
    table = dealt("durak", "Ann Bob * *", state={"out_in_bout": {0: 1}})
    seats.set_presence(table, 1, Presence.AWAY, 0)
    assert (table.phase, seats.is_abandoned(table, 99)) == (Phase.PAUSED, True)
    seats.remove(table, 2, 0)
    assert (table.phase, seats.is_abandoned(table, 99)) == (Phase.PLAYING, False)


def test_the_last_to_book_is_the_first_to_lose_the_place():
    table = dealt("kings", "Ann *", booked=[ZOE, GRAN])
    assert seats.overbooked(table) == [GRAN]


def test_leaving_is_no_kick():
    table = dealt()
    seats.remove(table, 2, 0)
    seats.remove(table, 3, 0, kicked=True)
    seats.remove(table, 3, 0, kicked=True)
    assert table.evening.kicked == [3]


def test_leaving_after_ones_last_card_is_not_walking_away():
    table = dealt(hands=("2S", "", "2D"))
    for user_id in (2, 3):
        seats.remove(table, user_id, 0)
    assert [seat.quit for seat in table.seats] == [False, False, True]
