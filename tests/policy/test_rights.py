"""Who may ask a table for what, and that the same is offered to them."""

import pytest

from bot.tables.model import Pace, Phase, Presence
from bot.tables.people import Person
from bot.tables.policy import rights, seats, waits
from bot.tables.policy.rights import Standing, Who
from bot.view import Topic, Views
from tests.harness.tables import dealt, lobby

HOST, PLAYER, STRANGER = Who(1), Who(2), Who(9)
MEMBER, ADMIN = Who(9, Standing.MEMBER), Who(9, Standing.ADMIN)


def offered(table, who):
    view = Views(table).of(who)
    for verb in rights.RIGHTS if who else ():
        assert (verb in view.scene.can) == (rights.objection(verb, table, who) is None)
    kinds = ("move", "level", "length", "preset", "switch", "choice-", "rules", "pace", "turn")
    kinds += ("explain", "how-cards-lay", "no-tips")
    kinds += ("kick", "stop") * (not table.is_alone)
    return " ".join(each.name for each in view.actions if not each.name.startswith(kinds))


def finished(**fields):
    table = dealt("durak", places=(1, 2, 3), **fields)
    seats.end(table, Phase.FINISHED)
    return table


@pytest.mark.parametrize(
    ("who", "in_lobby", "at_cards", "at_war", "afterwards"),
    [
        (
            None,
            "join leave add-computer call start remove-computer",
            "join leave my-hand break im-back",
            "join leave auto flip finish break im-back",
            "rematch new-game",
        ),
        (
            HOST,
            "leave add-computer start remove-computer",
            "leave my-hand break",
            "leave auto flip finish break",
            "rematch new-game",
        ),
        (PLAYER, "leave", "leave my-hand", "leave flip", "rematch new-game"),
        (
            Who(2, Standing.MEMBER),
            "leave call",
            "leave my-hand",
            "leave flip",
            "rematch new-game",
        ),
        (STRANGER, "", "", "", "new-game"),
        (MEMBER, "join", "join", "join", "new-game"),
        (
            ADMIN,
            "join add-computer start remove-computer",
            "join break",
            "join auto finish break",
            "new-game",
        ),
    ],
)
def test_each_standing_is_offered_what_it_may_do(who, in_lobby, at_cards, at_war, afterwards):
    tables = lobby(), dealt(), dealt("war"), finished()
    assert [offered(table, who) for table in tables] == [in_lobby, at_cards, at_war, afterwards]


def test_alone_there_is_a_stop_and_no_join_call_or_break():
    alone = Who(1, Standing.MEMBER)
    assert (
        offered(lobby(names="Ann *", chat_id=0), alone)
        == "leave add-computer start stop new-link remove-computer"
    )
    assert offered(dealt(names="Ann * *", chat_id=0), alone) == "leave my-hand stop new-link hint"
    assert offered(dealt(names="Ann * *", chat_id=0), STRANGER) == ""


@pytest.mark.parametrize(
    ("kicked", "who", "reason"),
    [
        (False, PLAYER, "you-left"),
        (True, PLAYER, "kicked-from-table"),
        (True, Who(2, banned=True), "banned"),
    ],
)
def test_someone_who_is_gone_may_only_ask_to_come_back(kicked, who, reason):
    table = dealt()
    seats.remove(table, 2, 0, kicked=kicked)
    assert offered(table, who) == "im-back"
    reasons = [rights.objection(verb, table, who) for verb in ("peek", "m", "leave", "unbreak")]
    assert reasons == [reason, "computer-has-your-seat", "not-seated", "break-over"]
    assert (Views(table).of(who).cards, Views(table).of(who).scene.own) == ([], None)


def test_someone_who_is_away_sees_their_cards_and_has_no_move():
    table = dealt("war")
    seats.set_presence(table, 1, Presence.AWAY, 0)
    assert offered(table, PLAYER) == "leave im-back"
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
        assert rights.objection("break", table, HOST)
    assert rights.objection("flip", table, HOST) == "on-a-break"


@pytest.mark.parametrize(
    ("pace", "who_pauses"),
    [(Pace.BY_HAND, []), (Pace.AUTO, [HOST]), (Pace.UNATTENDED, [HOST, PLAYER])],
)
def test_an_auto_that_nobody_chose_is_any_players_to_pause(pace, who_pauses):
    table = dealt("war")
    table.match.pace = pace
    assert rights.objection("resume", table, STRANGER) == "not-seated"
    assert [who for who in (HOST, PLAYER, MEMBER) if "pause" in offered(table, who)] == who_pauses
    assert ("auto" in offered(table, HOST)) == (pace is Pace.BY_HAND)


def test_a_full_table_takes_no_computer_and_only_those_who_appeal_or_can_displace_one():
    table = lobby("kings", "Ann Bob")
    reasons = rights.objection("join", table, MEMBER), rights.objection("bot+", table, HOST)
    assert reasons == ("table-full", "table-full")
    assert (
        offered(table, MEMBER._replace(banned=True))
        == offered(lobby("kings", "Ann *"), MEMBER)
        == "join"
    )


def test_those_on_their_way_or_booked_may_leave_and_players_are_called_once():
    zoe = Person(9, "Zoe", "en")
    table = lobby(arriving=[zoe])
    assert offered(table, MEMBER) == "join arrive leave call start"
    table.lobby.called_players = True
    assert rights.objection("call", table, MEMBER) == "already-called"
    assert offered(dealt(booked=[zoe]), STRANGER) == "leave"
    assert offered(finished(booked=[zoe]), STRANGER) == "rematch new-game"


def test_only_the_host_answers_an_appeal():
    table = dealt()
    table.unseated.appealing.append(Person(9, "Zoe", "en"))
    answers = [each for each in Views(table).of(HOST).actions if each.data.startswith("readmit")]
    assert [(each.label, each.data) for each in answers] == [
        ("Let Zoe back", "readmit:1:9:yes"),
        ("Not now", "readmit:1:9:no"),
    ]
    assert "let-back" not in offered(table, PLAYER)


def test_a_rematch_is_for_those_still_in_the_group_and_once_open_for_any_member():
    table = finished()
    table.unseated.departed.append(2)
    assert rights.objection("rematch", table, PLAYER) == "rematch-is-for-players"
    assert rights.invited_to_rematch(table, Who(2, Standing.MEMBER)) == [1, 2, 3]
    assert rights.invited_to_rematch(table, Who(1, Standing.MEMBER)) == [1, 3]
    table.rematch_id = 2
    assert ["rematch" in offered(table, who) for who in (MEMBER, STRANGER)] == [True, False]
    table.place.muted = True
    assert ["rematch" in offered(table, who) for who in (MEMBER, HOST)] == [True, False]
    assert {rights.objection(verb, table, HOST) for verb in ("m", "flip", "start")} == {
        "table-is-over"
    }


def test_a_guest_is_offered_start_only_once_the_lobby_has_stood_idle():
    table = lobby()

    def prompts():
        return [Views(table).of(who).say(Topic.PROMPT).striptags() for who in (HOST, PLAYER, None)]

    for now, guests in ((119, "When everyone’s here, Ann will deal."), (120, prompts()[0])):
        waits.review(table, table.waits[0], waits.Delivery(0), now)
        assert prompts() == ["Everyone here? Tap Start.", guests, guests]
        assert ("start" in offered(table, PLAYER)) == (now == 120)


def test_a_kicked_player_is_offered_an_appeal_until_it_is_refused():
    seats.remove(table := dealt(), 2, 0, kicked=True)

    def labels():
        return [each.label for each in Views(table).of(Who(2, Standing.MEMBER)).actions]

    assert labels() == ["Rules", "Ask to come back"]
    table.evening.refused.append(2)
    assert labels() == ["Rules"]


def test_a_refusal_lasts_for_one_rematch_and_does_not_cover_a_new_kick():
    evening = dealt().evening
    evening.kicked, evening.refused = [2], [2]
    rematch = evening.for_rematch(1)
    assert (rematch.has_refused(2), rematch.for_rematch(1).has_refused(2)) == (True, False)
    rematch.kicked.append(2)
    assert not rematch.has_refused(2)


def test_someone_booked_is_told_so_and_not_asked_to_join():
    table = dealt(booked=[Person(9, "Zoe", "en")])
    assert offered(table, MEMBER) == "leave"
    assert "kept you a place" in Views(table).of(MEMBER).say(Topic.STANDING)
    table.match.places = (1, 2, 3)
    seats.end(table, Phase.FINISHED)
    assert "In the rematch: Zoe" in Views(table).of(None).shared.standings.notes
