"""Telegram refuses, holds back or delays a call."""

import pytest

from bot.sandbox.errors import bad_gateway, bad_request, too_many_requests
from bot.sandbox.faults import Fault
from bot.tables.action import Action
from bot.tables.table_settings import QUICK_SECONDS
from tests.bench import virtual
from tests.harness.evening import legal_buttons
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.secrecy import table_id_of
from tests.harness.wording import says


@sqlite_only
async def test_a_game_in_private_keeps_near_twenty_calls_a_minute(evening):
    figures = await virtual.private_game(evening, minutes=3)
    assert 12 < figures["calls a minute"] <= 22


async def test_a_long_flood_wait_in_private_is_explained_and_is_no_miss(evening):
    room = await evening.match("hundred", 3, options=["length:long"], veterans=True)
    await room.move(3)
    await evening.wait()
    guest = await room.next_up()
    evening.faults.add(Fault(too_many_requests(237), chat_id=guest.user.id))
    await room.move()
    await room.hears("hands-held", names=guest.name)
    assert says((await guest.tap(guest.private, "m:")).toast, "hand-held", minutes=4)
    await evening.wait(125)
    table = await room.stored()
    assert (table.match.number, table.seat_of(guest.user.id).misses) == (5, 0)
    await evening.wait(130)
    assert not says(room.board, "hands-held")


@sqlite_only
async def test_in_slow_mode_the_table_is_edited_into_place_and_replies_do_not_hold_it(evening):
    room = await evening.group(*[await evening.guest(name) for name in ("Ann", "Bob", "Cat")])
    room.chat.slow_mode_seconds, menu = 60, room.last.id
    await room.guests[0].tap(room, "open:hundred")
    await evening.until(lambda: room.find(Action.JOIN), 8)
    for guest in room.guests[1:]:
        await guest.tap(room, Action.JOIN)
    await room.guests[0].tap(room, Action.START)
    await room.guests[0].say(room, "/help")
    await room.move()
    total = (await room.stored()).match.state.total
    assert (await room.shows(f"{total} of 100", 10)).id == menu
    await room.hears("help", within=60)
    await evening.until(lambda: room.board.file and room.last is room.board, 190)


@sqlite_only
async def test_no_clock_runs_on_a_table_that_nobody_has_seen(evening):
    room = await evening.lobby("war")
    evening.faults.add(Fault(too_many_requests(200), chat_id=room.chat.id, times=2))
    await room.guests[0].tap(room, Action.START)
    await evening.wait(240)
    assert await room.number() == 0
    await room.hears("pace-unattended", within=90)


@sqlite_only
@pytest.mark.parametrize("code", first_quick("MESSAGE_ID_INVALID", "A_CODE_FROM_NEXT_YEAR"))
async def test_a_table_that_cannot_be_edited_is_posted_anew(evening, code):
    room = await evening.match("hundred", 3)
    await evening.wait()
    old = room.board
    if code == "MESSAGE_ID_INVALID":
        evening.world.delete(old)
    else:
        evening.faults.add(Fault(bad_request(code), method="edit", chat_id=room.chat.id, times=9))
    await room.move()
    await evening.until(lambda: room.find("gist:") and room.board.id > old.id)


@sqlite_only
@pytest.mark.parametrize(
    "code", first_quick("CHAT_RESTRICTED", "CHAT_WRITE_FORBIDDEN", "A_CODE_FROM_NEXT_YEAR")
)
async def test_a_chat_that_refuses_everything_is_given_up_on_and_the_players_are_told(
    evening, code
):
    room = await evening.match("hundred", 3)
    await evening.wait()
    room.chat.refusal_code = code
    await room.move()
    await room.guests[0].private.hears("group-unreachable")
    await evening.wait(100)
    assert evening.sandbox.refusals[f"Bad Request: {code}"] <= 5


@sqlite_only
async def test_a_bad_network_does_not_count_towards_giving_a_chat_up(evening):
    room = await evening.match("hundred", 3)
    await evening.wait()
    guest = await room.next_up()
    evening.faults.add(Fault(bad_gateway(), chat_id=guest.user.id, times=2))
    evening.faults.add(Fault(bad_request("A_CODE_FROM_NEXT_YEAR"), chat_id=guest.user.id))
    await room.move()
    await evening.wait(15)
    assert legal_buttons(guest.hand)


@sqlite_only
async def test_a_record_that_the_group_may_not_have_goes_to_the_asker(evening):
    room = await evening.match("war")
    await room.play_out()
    room.chat.bot_may_send_files = False
    assert says(await room.guests[1].ask(room, "/replay"), "record-sent-privately")
    assert room.guests[1].private.last.file.content.startswith(b"koloda record")
    assert says(await room.admin.ask(room, "/replay"), "record-needs-private-chat")


@sqlite_only
@pytest.mark.parametrize(
    ("status", "body"),
    first_quick(
        (404, "<h1>Not Found</h1>"),
        (401, '{"error": "no"}'),
        (403, ""),
        (200, "<html>"),
        (200, '{"ok":false}'),
        (200, '{"ok":true}'),
        (409, "[]"),
    ),
    ids=str,
)
async def test_only_telegrams_own_answer_is_a_verdict(evening, status, body):
    room = await evening.match("hundred", 3)
    for method in ("getMe", "getUpdates", "edit"):
        evening.faults.add(Fault(page=(status, body), method=method, times=3))
    await evening.restart()
    await evening.wait(20)
    await room.move(3)
    assert (await room.stored()).home.reachable


@sqlite_only
@pytest.mark.parametrize(("game", "button"), [("hundred", "m:"), ("war", Action.FLIP)])
async def test_a_held_private_game_says_so_and_speaks_of_no_clock(evening, game, button):
    zoe = await evening.guest()
    await evening.lobby(game, room=zoe.private)
    await zoe.tap(zoe.private, Action.START)
    await evening.wait()
    evening.faults.add(Fault(too_many_requests(237), chat_id=zoe.user.id))
    await zoe.say(zoe.private, "/table")
    await evening.wait(5)
    assert says((await zoe.tap(zoe.private, button)).toast, "chat-held", minutes=4)


@sqlite_only
async def test_start_says_that_a_private_chat_is_held(evening):
    zoe = await evening.guest()
    await evening.lobby(room=zoe.private)
    await evening.wait()
    evening.faults.add(Fault(too_many_requests(237), chat_id=zoe.user.id))
    await zoe.tap(zoe.private, "bot+:")
    await evening.wait(5)
    assert says((await zoe.tap(zoe.private, Action.START)).toast, "chat-held", minutes=4)


@sqlite_only
@pytest.mark.parametrize("pressed", first_quick(False, True))
async def test_an_edit_that_lands_late_is_painted_over(evening, pressed):
    room = await evening.match("hundred", 3)
    await evening.wait()
    guest = await room.next_up()
    evening.faults.add(Fault(delay=40, method="edit", chat_id=guest.user.id))
    await room.move()
    await guest.move()
    await evening.wait(5)
    current = guest.hand
    stale = await evening.until(lambda: guest.hand is not current and guest.hand)
    if pressed:
        await guest.tap(guest.private, "m:")
    await evening.wait(3 if pressed else 30)
    assert len(guest.hand.buttons) == len(current.buttons) < len(stale.buttons)


@sqlite_only
@pytest.mark.parametrize(("earlier_failures", "restart"), [(1, False), (0, True)])
async def test_a_late_edit_is_painted_over_after_other_trouble(evening, earlier_failures, restart):
    room = await evening.lobby("hundred")
    await evening.wait()
    evening.faults.add(Fault(bad_gateway(), chat_id=room.chat.id, times=earlier_failures))
    evening.faults.add(Fault(delay=30, method="edit", chat_id=room.chat.id))
    host = room.guests[0]
    await host.tap(room, "bot+:")
    await evening.wait(10)
    await host.tap(room, "bot+:")
    await evening.wait(18)
    current = room.last.text
    await evening.until(lambda: room.last.text != current)
    if restart:
        await evening.restart()
    await evening.until(lambda: room.last.text == current)


@sqlite_only
async def test_an_edit_that_lands_after_a_restart_is_painted_over(evening):
    room = await evening.match("hundred", 3)
    await evening.wait(20)
    guest = await room.next_up()
    before = await room.on_turn()
    await before.move()
    await evening.until(lambda: guest.offered)
    evening.faults.add(Fault(delay=14, method="edit", chat_id=guest.user.id))
    await guest.move()
    await evening.wait(1)
    await evening.restart()
    await room.move(2)
    await evening.until(lambda: guest.offered)
    await evening.until(lambda: not guest.offered, 14)
    await evening.until(lambda: guest.offered, 5)


@sqlite_only
@pytest.mark.parametrize(("seconds", "copies"), first_quick((22, 1), (50, 2)))
async def test_a_reply_that_may_have_arrived_is_repeated_at_most_once(evening, seconds, copies):
    zoe = await evening.guest()
    await evening.wait()
    evening.faults.add(Fault(delay=seconds, method="send", times=99))
    await zoe.say(zoe.private, "/help")
    await evening.wait(400)
    assert says(zoe.private, "help") == copies


@sqlite_only
async def test_a_reply_outlasts_an_outage(evening):
    zoe = await evening.guest()
    await zoe.say(zoe.private, "/help")
    await zoe.say(zoe.private, "/privacy")
    evening.faults.offline = True
    await evening.wait(60)
    evening.faults.offline = False
    await zoe.private.hears("privacy")


@sqlite_only
@pytest.mark.parametrize("lateness", first_quick(10, 40))
async def test_a_busy_group_keeps_room_for_an_edit_from_before_a_restart(evening, lateness):
    room = await evening.lobby("hundred")
    host, lobby = room.guests[0], room.last
    await evening.wait()
    evening.faults.add(Fault(delay=lateness, method="edit", chat_id=room.chat.id))
    await host.tap(room, "bot+:")
    await evening.wait(1)
    await evening.restart()
    for second in range(110):
        host.user.name = f"Host {second}"  # so that the lobby is always behind
        await host.press(lobby, f"pace:{table_id_of(lobby)}:{QUICK_SECONDS}")
        await evening.wait(1)
    await evening.wait()
    assert "Host 109" in room.last.text
    assert evening.sandbox.flood_refusals == 0
