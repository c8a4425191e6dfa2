"""Which happenings send a table's message anew, and which only edit it."""

import pytest

from bot.tables.happenings import Happening as H
from bot.tables.seat import Presence
from bot.tables.waiting import Sleep
from bot.telegram.outgoing import resend
from tests.harness.tables import dealt, lobby

SUPERGROUP = -(10**12) - 1
KINDS = {"quick": {}, "slow": {"turn_seconds": 4 * 3600}, "link": {"chat_id": 0}}
# For each happening at a table, the kinds of table at which it brings a new message to the group,
# to the host, and to another player.
AT_A_TABLE = {
    H.DEALT: ("quick slow", "link", "link"),
    H.ROUND_ENDED: ("quick", "slow link", "slow link"),
    H.BREAK_ENDED: ("quick slow", "link", "link"),
    H.TABLE_ENDED: ("quick slow", "quick slow link", "quick slow link"),
    H.TURN_MISSED: ("slow", "", ""),
    H.SOMEONE_CAME: ("", "quick slow link", ""),
    H.PLAYERS_CALLED: ("quick slow", "", ""),
    H.ASKED_FOR: ("quick slow", "", ""),
    H.RECONNECTED: ("quick slow", "link", "link"),
}
# For each happening at a seat, whether it brings a new hand: as a rule, and with nudges ruled out.
AT_A_SEAT = {
    H.ASKED_FOR: (True, True),
    H.RECONNECTED: (True, True),
    H.REMINDED: (True, True),
    H.TURN_UNNOTICED: (True, False),
    H.STALE_PRESS: (False, False),
    H.REQUESTED: (False, False),
    H.MOVED: (False, False),
}


def after(what, table, *, seat=None, now=100):
    """It shows first in version 6."""
    table.version = 5
    for each in (table, *table.seats):
        each.happened.clear()
    table.note(what, now, None if seat is None else table.seats[seat])
    return table


def in_private(table, seat, since=5, may_nudge=True):
    return resend.is_wanted_in_private(table, table.seats[seat], since, may_nudge=may_nudge)


@pytest.mark.parametrize("what", H)
def test_each_happening_moves_the_messages_that_it_should_and_only_once(what):
    assert what in AT_A_TABLE or what in AT_A_SEAT
    for kind, fields in KINDS.items() if what in AT_A_TABLE else ():
        table = after(what, dealt(**fields))
        in_group = bool(table.group) and resend.is_wanted_in_group(table, 5)
        wanted = [in_group, in_private(table, 0), in_private(table, 1)]
        assert wanted == [kind in kinds for kinds in AT_A_TABLE[what]], kind
        assert not resend.is_wanted_in_group(table, 6) and not in_private(table, 0, since=6)
    if what in AT_A_SEAT:
        table = after(what, dealt(), seat=1)
        assert (in_private(table, 1), in_private(table, 1, may_nudge=False)) == AT_A_SEAT[what]
        assert not in_private(table, 0) and not in_private(table, 1, since=6)
        assert not resend.is_wanted_in_group(table, 5)
        doubts = [resend.may_be_out_of_date(table.seats[1], since) for since in (5, 6)]
        assert doubts == [what is H.STALE_PRESS, False]


def test_a_lobby_that_closes_is_only_edited():
    table = after(H.TABLE_ENDED, lobby())
    assert not resend.is_wanted_in_group(table, 5) and not in_private(table, 0)


def test_an_ending_is_sent_anew_only_to_someone_who_has_looked_away_for_half_a_minute():
    assert [in_private(after(H.TABLE_ENDED, dealt(), now=n), 0) for n in (29, 30)] == [False, True]


def test_a_round_brings_no_new_hand_to_a_sleeper_or_to_someone_who_has_left():
    table = after(H.ROUND_ENDED, dealt(chat_id=0))
    table.seats[0].sleep, table.seats[1].presence = Sleep(until=999), Presence.LEFT
    assert [in_private(table, seat) for seat in range(3)] == [False, False, True]


def test_among_several_tables_a_round_moves_the_hands_and_not_the_groups_message():
    table = after(H.ROUND_ENDED, dealt())
    table.group.several = True
    assert in_private(table, 1) and not resend.is_wanted_in_group(table, 5)


def test_a_table_resurfaces_after_a_minute_if_it_is_quick_alone_and_moving():
    def is_due(table, now=160, moved_at=101):
        after(H.DEALT, table).note(H.SOMEONE_CAME, 150)
        table.match.moved_at = moved_at
        return resend.Resurfacing.of(table).is_due(table, now)

    (several := dealt()).group.several = True
    assert is_due(dealt()) and not is_due(dealt(), now=159) and not is_due(dealt(), moved_at=100)
    assert not is_due(several) and not is_due(dealt(**KINDS["slow"]))


@pytest.mark.parametrize(
    ("chat_id", "gaps", "seconds", "intervals"),
    [
        (SUPERGROUP, [2, 1, 1, 3], 240, [120, 240, 240, 60]),
        (SUPERGROUP, [1, None], 240, [120, 60]),
        (SUPERGROUP, [1, 1], 60, [120, 120]),
        (-1, [1], 240, [60]),
    ],
)
def test_it_resurfaces_less_often_in_a_quiet_supergroup(chat_id, gaps, seconds, intervals):
    resurfacing, found = resend.Resurfacing(0), []
    for number, gap in enumerate(gaps, start=1):
        resurfacing.note_sent(chat_id, gap, number * seconds)
        found.append(resurfacing.interval)
    assert found == intervals
