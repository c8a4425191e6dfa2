"""Up to five tables in a chat, each with its own clock, and the bot's manners among them."""

import pytest

from bot.tables.action import Action
from bot.tables.table_settings import DAYTIME_SECONDS
from tests.harness.marks import first_quick
from tests.harness.secrecy import table_id_of
from tests.harness.wording import says, words

SECOND = words("table-number", number=2)


async def crowd(evening, count):
    guests = [await evening.guest(f"P{number}") for number in range(count)]
    return await evening.group(*guests, supergroup=True)


async def sit(room, guests, game="durak", *presses, deal=True):
    """Returns the new table's id."""
    evening, (host, *others) = room.evening, guests
    before = {table.id for table in await evening.ledger.tables()}
    await host.say(room, f"/play@koloda_bot {game}")
    (table_id,) = {table.id for table in await evening.ledger.tables()} - before
    lobby = await evening.until(lambda: board(room, table_id), 7)
    for data in presses:
        await host.press(lobby, data.format(table_id))
    for guest in others:
        await guest.press(lobby, f"join:{table_id}")
    if deal:
        await host.press(lobby, f"start:{table_id}")
    return table_id


def board(room, table_id):
    return next((m for m in reversed(room.messages) if table_id_of(m) == table_id), None)


async def stored(room, table_id):
    return next(table for table in await room.evening.ledger.tables() if table.id == table_id)


async def test_five_tables_and_then_only_an_abandoned_one_makes_way(evening):
    room = await crowd(evening, 11)
    ids = [await sit(room, room.guests[n : n + 2], "maumau") for n in range(0, 10, 2)]
    await evening.wait(30)
    assert all(says(board(room, id_), "table-number", number=n) for n, id_ in enumerate(ids, 1))
    assert says(room.guests[4].hand, "table-number", number=3)
    assert says(await room.guests[10].ask(room, "/play war"), "all-tables-taken", count=5)
    await evening.wait(500)
    assert not room.mentions and len([m for m in room.messages if table_id_of(m)]) == 5
    await sit(room, room.guests[10:], "war", deal=False)
    assert [(await stored(room, id_)).is_open for id_ in ids] == [False, *[True] * 4]


async def test_a_waiting_lobby_is_brought_down_and_a_lone_table_loses_its_number(evening):
    room = await crowd(evening, 4)
    first = await sit(room, room.guests[:2])
    second = await sit(room, room.guests[2:3], deal=False)
    await evening.wait(15)
    await room.guests[3].say(room, "/play durak")
    await evening.wait(15)
    assert room.messages[-2] is board(room, second) and says(room.last, "lobby-already-open")
    assert len(await evening.ledger.tables()) == 2
    await room.guests[2].say(room, "/stop")
    await evening.wait(15)
    assert not says(board(room, first), "table-number")


async def test_join_on_a_running_match_offers_another_table(evening):
    room = await crowd(evening, 3)
    await sit(room, room.guests[:2])
    await evening.wait()
    assert says((await room.guests[2].tap(room, Action.JOIN)).toast, "waiting-or-another")
    menu = await room.hears("choose-game")
    await room.guests[2].press(menu, "open:101")
    await evening.wait(20)
    assert f"101 · {SECOND}" in room.text and not says(room, "choose-game")


async def test_a_command_means_the_table_replied_to_or_ones_own_or_asks(evening):
    room = await crowd(evening, 4)
    first, second = await sit(room, room.guests[:2]), await sit(room, room.guests[2:], "101")
    await evening.wait(15)
    host = room.guests[0]
    for number, game, quoted in ((1, "durak", None), (2, "101", board(room, second))):
        table, title, *_ = (await host.ask(room, "/rules", quoted)).text.splitlines()
        assert says(table, "table-number", number=number) and says(title, f"{game}/game")
    assert says(await host.ask(room, "/stop", board(room, second)), "host-only")
    await room.admin.say(room, "/stop")
    await room.hears("which-table")
    await room.admin.tap(room, f"101 · {SECOND} · P2, P3")
    assert [(await stored(room, id_)).is_open for id_ in (first, second)] == [True, False]


async def test_a_person_hosts_two_tables_and_may_sit_at_more(evening):
    room = await crowd(evening, 4)
    ann, bob, cat, dan = room.guests
    await sit(room, [ann, bob], "war")
    await sit(room, [ann, cat], "kings")
    assert says((await ann.press(room.last, "open:durak")).toast, "hosting-too-many", count=2)
    third = await sit(room, [dan, ann], "durak", "pace:{}:0")
    assert [person.name for person in (await stored(room, third)).owners] == ["P3", "P0"]


async def test_a_party_keeps_its_place_for_ten_minutes_after_a_result(evening):
    room = await crowd(evening, 11)
    for n in range(0, 8, 2):
        await sit(room, room.guests[n : n + 2], "durak", "pace:{}:0")
    war, (host, _, late) = await sit(room, room.guests[8:10], "war"), room.guests[8:]
    await host.press(board(room, war), f"finish:{war}")
    result = await room.hears("standings-title", within=60)
    assert says((await late.press(result, "open:101")).toast, "all-tables-taken", count=5)
    await evening.skip(600)
    await sit(room, [late], "101", deal=False)
    assert says((await host.press(result, f"rematch:{war}")).toast, "all-tables-taken", count=5)


@pytest.mark.long
async def test_a_rematch_keeps_its_place_and_clock_and_rounds_are_told_in_private(evening):
    room = await crowd(evening, 5)
    await sit(room, room.guests[3:], "durak", "pace:{}:0")
    room.guests = room.guests[:3]
    second = await sit(room, room.guests, "hundred", "pace:{}:120", "option:{}:lives:2")
    while (await stored(room, second)).is_open:
        await (room.move() if any(each.offered for each in room.guests) else evening.wait(1))
    assert (await room.hears("standings-title")).text.startswith(SECOND)
    assert says(room.guests[0].private, "round-title", round=1) and not says(room, "round-title")
    await room.guests[1].tap(room, Action.REMATCH)
    rematch = await stored(room, (await stored(room, second)).party.table_id)
    assert (rematch.home.shown_number, rematch.settings.turn_seconds) == (2, 120)


async def test_with_no_clock_a_reminder_rings_and_gives_that_turn_an_hour(evening):
    room = await evening.match("hundred", 3, options=["pace:0"])
    late, other = await room.on_turn(), await room.next_up()
    await evening.wait(60)
    hand = late.hand
    assert "⏳" not in hand.text and not late.private.find(Action.REMIND)
    await other.tap(other.private, Action.REMIND)
    assert says((await other.tap(other.private, Action.REMIND)).toast, "reminded-already")
    await evening.wait()
    assert late.hand.id > hand.id and not late.hand.silent and "⏳" in late.hand.text
    await evening.skip(3560)
    assert await room.number() == 0
    await evening.wait(60)
    assert await room.number() == 1 and "⏳" not in other.hand.text


async def test_an_admin_can_keep_the_settings_to_admins(evening):
    room = await crowd(evening, 1)
    menu = await room.guests[0].ask(room, "/settings")
    for who, data, key in (
        (room.guests[0], "set:admins_only:on", "settings-are-for-admins"),
        (room.admin, "set:admins_only:on", "saved"),
        (room.guests[0], "set:pictures:off", "settings-are-for-admins"),
        (room.guests[0], "language:ru", "settings-are-for-admins"),
        (room.guests[0], "set:admins_only:off", "settings-are-for-admins"),
    ):
        assert says((await who.press(menu, data)).toast, key)


@pytest.mark.parametrize(
    ("command", "lasts"), first_quick(("/settings", 300), ("/stop", 300), ("", 60))
)
async def test_a_spent_menu_vote_or_reminder_is_deleted(evening, command, lasts):
    room = await evening.match(
        "hundred", 3, options=["pace:300" if command else "pace:60"], veterans=True
    )
    if command:
        await room.move(3)
        message = await room.guests[0].ask(room, command)
    else:
        message = await room.hears("half-time", within=90)
    await evening.wait(lasts / 2)
    assert message.id in room.chat.messages
    await evening.restart()
    await evening.wait(lasts / 2 + 40)
    assert message.id not in room.chat.messages


async def test_a_vote_at_a_slow_table_stays_for_a_turns_time(evening):
    room = await evening.match("hundred", 3, options=[f"pace:{DAYTIME_SECONDS}"])
    await room.move(3)
    vote = await room.guests[0].ask(room, "/stop")
    await evening.skip(DAYTIME_SECONDS - 120)
    await evening.wait(60)
    assert vote.id in room.chat.messages
    await evening.wait(120)
    assert vote.id not in room.chat.messages
