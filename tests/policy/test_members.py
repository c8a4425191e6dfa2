"""Who belongs to a party, who sits at its table, and who is dealt into the next match."""

import pytest
from msgspec.structs import replace

from bot.tables.happenings import Happening
from bot.tables.people import Person
from bot.tables.policy import chat_limits, lineup, members, seats
from bot.tables.seat import Exit, Presence
from bot.tables.table import Phase
from tests.harness.tables import board_of, dealt, lobby, move, waiting

ZOE = Person(9, "Zoe", "en", block=None)
GRAN = Person(8, "Gran", "en")
HOUR = 3600


def names(people):
    return " ".join(person.name for person in people)


def finished(table, date=0):
    seats.end(table, Phase.FINISHED, 0)
    table.ended_at = date
    return table


@pytest.mark.parametrize(("game", "seated", "arriving"), [("maumau", 2, [GRAN]), ("war", 3, [])])
def test_only_a_game_with_hands_needs_the_private_chat(game, seated, arriving):
    table = lobby(game, "Ann")
    for person in (ZOE, GRAN):
        members.join(table, person, 0)
    assert (len(table.owners), table.arriving) == (seated, arriving)


def test_computers_are_numbered_and_the_last_goes_first():
    table = lobby(names="* Bob * *")
    lineup.unseat_computer(table)
    assert [seat.robot for seat in table.seats] == [1, 0, 2]


def test_someone_who_comes_during_a_match_waits_and_the_computers_keep_their_seats():
    members.join(table := dealt("maumau", "Ann * *", chat_id=0), ZOE, 0)
    assert ([seat.robot for seat in table.seats], table.waiting) == ([0, 1, 2], [ZOE])
    assert not table.has_clock


def test_a_party_has_room_for_as_many_people_as_its_game_has_seats():
    table = dealt("kings", "Ann *")
    assert members.has_room(table, ZOE.id)
    members.join(table, ZOE, 0)
    assert [members.has_room(table, user_id) for user_id in (ZOE.id, 7)] == [True, False]


def test_a_change_of_game_seats_as_many_as_it_can_and_the_rest_wait():
    table = lobby("war", "Ann Bob Cat *")
    members.join(table, GRAN, 0)
    members.change_game(table, replace(table.settings, game="kings"), 0)
    assert (len(table.seats), names(table.owners), names(table.waiting)) == (
        2,
        "Ann Bob",
        "Cat Gran",
    )
    members.change_game(table, replace(table.settings, game="durak"), 0)
    assert (names(table.owners), table.arriving) == ("Ann Bob Cat", [GRAN])


def test_a_later_lobby_can_be_shown_with_nobody_seated():
    table = lobby("durak", "", unseated=[GRAN])
    table.ordinal = 2
    assert "Gran" in board_of(table).text


def test_a_seat_that_is_given_up_in_a_lobby_goes_to_whoever_was_waiting():
    members.leave(table := lobby("kings", "Ann Bob", unseated=[ZOE]), 2, 0)
    assert names(table.owners) == "Ann Zoe"


@pytest.mark.parametrize(("how", "what"), [("leaves", "computer"), ("is away", "move")])
def test_leaving_on_ones_turn_forfeits_it_but_being_away_does_not(how, what):
    table = dealt()
    if how == "leaves":
        members.leave(table, 1, 10)
    else:
        seats.set_presence(table, 0, Presence.AWAY, 10)
    table.seats[0].misses = 2
    seats.come_back(table, 0, 11)
    assert (waiting(table)[0][0], table.seats[0].misses) == (what, 0)


def test_a_table_pauses_when_nobody_is_here_and_closes_when_all_have_left():
    table, phases = dealt(names="Ann Bob *"), []
    for seat, presence in ((0, "away"), (1, "left"), (0, "here"), (0, "left")):
        seats.set_presence(table, seat, Presence(presence), 0)
        phases.append(table.phase)
    assert phases == [Phase.PLAYING, Phase.PAUSED, Phase.PLAYING, Phase.CLOSED]
    assert table.closed_because == "closed-everyone-left"


def test_a_match_that_people_have_played_is_played_out_though_they_all_leave():
    table = dealt("durak", "Ann Bob")
    for _ in range(2):
        move(table)
    for user_id in (1, 2):
        members.leave(table, user_id, 0)
    assert (table.phase, waiting(table)[0][0]) == (Phase.PLAYING, "computer")


def test_a_new_link_drops_whoever_has_never_played_and_keeps_a_friend_who_sits_one_out():
    table = finished(dealt(unseated=[ZOE]))
    table.seats.pop()
    for member in table.unseated:
        member.is_ready = False
    assert (members.drop_newcomers(table), len(table.party.members)) == ([ZOE], 3)


def test_someone_who_is_out_gets_their_result_though_the_others_walk_away():
    table = dealt("durak", "Ann Bob * *", state={"out_in_bout": {0: 1}})
    seats.set_presence(table, 1, Presence.AWAY, 0)
    assert (table.phase, seats.is_abandoned(table, 99)) == (Phase.PLAYING, False)


def test_a_lobby_passes_to_the_next_person_and_closes_behind_the_last():
    table = lobby(names="Ann Bob *", unseated=[GRAN])
    members.leave(table, 1, 0)
    assert (table.host_id, len(table.seats)) == (2, 2)
    members.leave(table, 2, 0)
    assert table.is_open
    members.leave(table, GRAN.id, 0)
    assert table.closed_because == "closed-everyone-left" and members.party_is_over(table, 0)


def test_the_next_member_stands_in_while_the_host_is_away():
    table, hosts = dealt(), []
    for presence in (Presence.AWAY, Presence.HERE):
        seats.set_presence(table, 0, presence, 0)
        hosts.append(table.host_id)
    assert hosts == [2, 1]


def test_someone_who_blocks_the_bot_loses_a_seat_in_the_lobby_but_not_in_a_match():
    blocked = Person(2, "Bob", "en")
    members.update_person(table := lobby(), blocked, 0)
    assert (len(table.seats), table.arriving) == (2, [blocked])
    members.update_person(table := dealt(), blocked, 0)
    assert (table.seats[1].person, table.seats[1].happened) == (blocked, {})
    for _ in range(2):
        members.update_person(table, replace(blocked, block=None), 0)
    assert list(table.seats[1].happened) == [Happening.RECONNECTED]


def test_every_copy_of_a_person_follows_them():
    table = dealt(unseated=[ZOE])
    members.update_person(table, renamed := replace(ZOE, name="Зоя", language="ru"), 0)
    assert table.waiting == [renamed]


def test_a_table_is_abandoned_once_everyone_here_has_missed_a_turn():
    table = dealt(names="Ann Bob Cat *")
    table.seats[0].misses, table.seats[1].presence = 1, Presence.LEFT
    assert not seats.is_abandoned(table, 99) and not seats.is_abandoned(lobby(names="*"), 99)
    table.seats[2].misses = 1
    assert [chat_limits.longest_abandoned([table], by, 99) for by in (1, 9)] == [None, table]
    table.seats[2].pressed_at = 90
    assert [seats.is_abandoned(table, now) for now in (99, 150)] == [False, True]


def test_only_a_removal_keeps_someone_out_and_it_is_listed_once():
    table = dealt()
    members.leave(table, 2, 0)
    for _ in range(2):
        members.remove(table, 3, 0)
    assert (table.party.removed, [s.exit for s in table.seats]) == ([3], [None, *Exit])


def test_a_removal_that_nobody_could_agree_to_takes_effect_when_the_match_ends():
    members.remove_after_match(table := dealt(), 2)
    assert (table.seats[1].player.id, table.party.removed) == (2, [])
    assert (finished(table).party.removed, table.party.member(2)) == ([2], None)


def test_leaving_after_ones_last_card_is_not_walking_away():
    table = dealt(hands=("2S", "", "2D"))
    for user_id in (2, 3):
        members.leave(table, user_id, 0)
    assert [seat.exit for seat in table.seats] == [None, None, Exit.QUIT]


@pytest.mark.parametrize(("turn", "patience"), [(60, HOUR), (0, HOUR), (4 * HOUR, 4 * HOUR)])
def test_those_who_stayed_or_waited_are_taken_to_be_there_for_an_hour_or_a_turn(turn, patience):
    table = dealt(names="Ann Bob Cat Dan", unseated=[ZOE, GRAN], turn_seconds=turn)
    table.seats[1].misses = 1
    seats.set_presence(table, 2, Presence.AWAY, 0)
    finished(table, date=1000)
    there = (members.still_there(table, 1000 + patience + late) for late in (0, 1))
    assert [names(each.person for each in found) for found in there] == ["Ann Dan Zoe", ""]


def test_a_party_lasts_six_hours_after_its_last_table():
    table = finished(dealt(), date=1000)
    assert [members.party_is_over(table, 1000 + 6 * HOUR + n) for n in (-1, 0)] == [False, True]


def test_a_host_keeps_one_place_for_a_rematch_and_gives_it_up_to_their_own_new_table():
    tables = [finished(dealt()), finished(dealt()), dealt(), lobby()]
    assert [chat_limits.places_taken(tables, host) for host in (1, 9)] == [2, 3]
    assert [chat_limits.hosted(tables, host) for host in (1, 2)] == [2, 0]
