"""Who may ask a table for what, and that the same is offered to them."""

import pytest

from bot.tables.action import Action
from bot.tables.blocks import Block
from bot.tables.match import FlipMode
from bot.tables.people import Person
from bot.tables.policy import members, rights, seats, turn_clock, waits
from bot.tables.policy.rights import Role, Who
from bot.tables.seat import Presence
from bot.tables.table import Phase
from bot.view import Topic, Views
from tests.harness.tables import dealt, lobby
from tests.harness.wording import words

HOST, PLAYER, STRANGER = Who(1), Who(2), Who(9)
MEMBER, ADMIN = Who(9, Role.MEMBER), Who(9, Role.ADMIN)
ZOE = Person(9, "Zoe", "en", block=None)


def offered(table, who):
    view = Views(table).of(who)
    for verb in rights.RIGHTS if who else ():
        assert (verb in view.scene.can) == (rights.objection(verb, table, who) is None)
    kinds = ("move", "level", "length", "preset", "switch", "choice", "rules", "pace", "turn")
    kinds += ("explain", "how-cards-lay", "no-tips")
    kinds += () if table.is_alone else ("kick", "stop")
    return " ".join(each.action for each in view.actions if each.action not in kinds)


def finished(**fields):
    table = dealt("durak", places=(1, 2, 3), **fields)
    seats.end(table, Phase.FINISHED, 0)
    return table


@pytest.mark.parametrize(
    ("who", "in_lobby", "at_cards", "at_war", "afterwards"),
    [
        (
            None,
            "join add-computer call start another-game menu remove-computer leave",
            "join my-hand break im-back menu leave",
            "join auto flip finish break im-back menu leave",
            "rematch another-game menu leave",
        ),
        (
            HOST,
            "add-computer start another-game menu remove-computer leave",
            "my-hand break menu leave",
            "auto flip finish break menu leave",
            "rematch another-game menu leave",
        ),
        (
            PLAYER,
            "menu leave",
            "my-hand menu leave",
            "flip menu leave",
            "rematch another-game menu leave",
        ),
        (
            Who(2, Role.MEMBER),
            "call menu leave",
            "my-hand menu leave",
            "flip menu leave",
            "rematch another-game menu leave",
        ),
        (STRANGER, "", "", "", "new-game"),
        (MEMBER, "join", "join", "join", "new-game"),
        (
            ADMIN,
            "join add-computer start another-game menu remove-computer",
            "join break menu",
            "join auto finish break menu",
            "menu new-game",
        ),
    ],
)
def test_each_role_is_offered_what_it_may_do(who, in_lobby, at_cards, at_war, afterwards):
    tables = lobby(), dealt(), dealt("war"), finished()
    assert [offered(table, who) for table in tables] == [in_lobby, at_cards, at_war, afterwards]


def test_alone_there_is_a_stop_and_no_join_call_or_break():
    assert (
        offered(lobby(names="Ann *", chat_id=0), HOST)
        == "add-computer start another-game new-link remove-computer leave stop"
    )
    assert offered(dealt(names="Ann * *", chat_id=0), HOST) == "my-hand new-link hint leave stop"
    assert offered(dealt(names="Ann * *", chat_id=0), STRANGER) == ""


def test_someone_playing_computers_is_offered_a_new_deal_with_whoever_has_come():
    table = dealt(names="Ann * *", chat_id=0, unseated=[ZOE])
    assert offered(table, HOST) == "my-hand redeal new-link menu hint kick leave stop"
    assert "redeal" not in offered(dealt(chat_id=0, unseated=[ZOE]), HOST)


def test_a_leaver_may_only_come_back():
    members.leave(table := dealt(), 2, 0)
    assert offered(table, PLAYER) == offered(table, Who(2, Role.MEMBER)) == "im-back"
    reasons = [rights.objection(verb, table, PLAYER) for verb in ("my-hand", "move", "leave")]
    assert reasons == ["you-left", "computer-has-your-seat", "not-seated"]
    assert (Views(table).of(PLAYER).cards, Views(table).of(PLAYER).scene.own) == ([], None)


@pytest.mark.parametrize(("banned", "reason"), [(False, "removed-from-party"), (True, "banned")])
@pytest.mark.parametrize("make", [lobby, dealt, finished])
def test_a_removed_person_can_make_the_party_do_nothing(make, banned, reason):
    members.remove(table := make(), 2, 0)
    who = Who(2, Role.MEMBER, banned)
    assert Views(table).of(who).scene.can <= {Action.RULES, Action.HOW_CARDS_LAY}
    assert rights.objection(Action.JOIN if table.is_open else "rematch", table, who) == reason
    assert ["let-back" in offered(table, each) for each in (HOST, Who(3))] == [True, False]


def test_someone_who_is_away_sees_their_cards_and_has_no_move():
    table = dealt("war")
    seats.set_presence(table, 1, Presence.AWAY, 0)
    assert offered(table, PLAYER) == "im-back menu leave"
    seats.set_presence(table := dealt(), 0, Presence.AWAY, 0)
    cards = Views(table).of(HOST).cards
    assert cards and not any(card.mood for card in cards)


def test_any_player_ends_a_break_and_nothing_is_played_in_one():
    for table in (dealt("maumau"), dealt("war")):
        waits.set_break(table, True, 0)
        assert [offered(table, who).count("resume") for who in (PLAYER, ADMIN, MEMBER)] == [1, 1, 0]
        view = Views(table).of(HOST)
        assert not any(each.mood or each.move for each in view.actions)
        assert not any(each.mood for each in view.cards)
        assert rights.objection(Action.BREAK, table, HOST)
    assert rights.objection(Action.FLIP, table, HOST) == "on-a-break"


@pytest.mark.parametrize(
    ("pace", "who_pauses"),
    [(FlipMode.BY_HAND, []), (FlipMode.AUTO, [HOST]), (FlipMode.UNATTENDED, [HOST, PLAYER])],
)
def test_an_auto_that_nobody_chose_is_any_players_to_pause(pace, who_pauses):
    table = dealt("war")
    table.match.flip_mode = pace
    assert rights.objection(Action.IM_BACK, table, STRANGER) == "not-seated"
    assert [who for who in (HOST, PLAYER, MEMBER) if "pause" in offered(table, who)] == who_pauses
    assert ("auto" in offered(table, HOST)) == (pace is FlipMode.BY_HAND)


def test_a_full_table_takes_no_computer_and_only_someone_who_can_displace_one():
    table = lobby("kings", "Ann Bob")
    reasons = (
        rights.objection(Action.JOIN, table, MEMBER),
        rights.objection(Action.ADD_COMPUTER, table, HOST),
    )
    assert reasons == ("table-full", "table-full")
    assert offered(lobby("kings", "Ann *"), MEMBER) == "join"


def test_those_on_their_way_or_waiting_may_leave_and_players_are_called_once():
    table = lobby(unseated=[Person(9, "Zoe", "en")])
    assert offered(table, MEMBER) == "arrive call start menu leave"
    table.lobby.called_players = True
    assert rights.objection(Action.CALL, table, MEMBER) == "already-called"
    assert offered(dealt(unseated=[ZOE]), STRANGER) == "menu leave"
    assert offered(finished(unseated=[ZOE]), STRANGER) == "rematch another-game menu leave"


def test_a_member_who_was_not_dealt_in_sits_down_with_im_in():
    table = lobby(unseated=[ZOE])
    table.party.member(ZOE.id).is_ready = False
    assert offered(table, STRANGER) == "im-in menu leave"
    assert "Zoe" in Views(table).of(None).say(Topic.WAITING)


def test_a_rematch_is_for_members_and_not_from_afar_while_the_group_is_out_of_reach():
    members.leave(table := finished(), 2, 0)
    assert rights.objection(Action.REMATCH, table, PLAYER) == "rematch-is-for-players"
    table.home.block = Block()
    assert ["rematch" in offered(table, who) for who in (Who(1, Role.MEMBER), HOST)] == [
        True,
        False,
    ]
    assert {rights.objection(verb, table, HOST) for verb in ("move", "flip", "start", "stop")} == {
        "table-is-over"
    }


def test_a_guest_is_offered_start_only_once_the_lobby_has_stood_idle():
    table = lobby()

    def prompts():
        return [Views(table).of(who).say(Topic.PROMPT).striptags() for who in (HOST, PLAYER, None)]

    for is_idle, guests in ((False, words("lobby-waits", name="Ann")), (True, prompts()[0])):
        table.lobby.is_idle = is_idle
        assert prompts() == [words("lobby-ready"), guests, guests]
        assert ("start" in offered(table, PLAYER)) == is_idle


def test_everyone_sees_who_is_waiting_and_they_are_not_asked_to_join():
    table = dealt(unseated=[ZOE])
    assert offered(table, MEMBER) == "menu leave"
    assert all("Zoe" in Views(table).of(who).say(Topic.WAITING) for who in (None, HOST, PLAYER))
    assert "Zoe" in Views(finished(unseated=[ZOE])).of(None).shared.standings.notes


def test_someone_who_is_out_neither_sleeps_nor_calls_a_break():
    table = dealt("durak", state={"out_in_bout": {0: 1}}, turn_seconds=4 * 3600)
    assert {rights.objection(verb, table, HOST) for verb in ("asleep", "break")} == {"you-are-out"}
    assert rights.objection(Action.ASLEEP, table, PLAYER) is None


def test_remind_is_not_offered_for_oneself_or_for_someone_asleep():
    table = dealt(turn_seconds=0)
    assert ["remind" in offered(table, who) for who in (HOST, PLAYER, None)] == [False, True, True]
    turn_clock.fall_asleep(table, 0, 0)
    assert not any("remind" in offered(table, who) for who in (PLAYER, None))
