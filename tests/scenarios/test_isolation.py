"""No chat can make another wait, and neither our own queues nor the time cost anyone a turn."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from bot.actions.entry import PRESS_BURST
from bot.sandbox.faults import Fault
from bot.tables.action import Action
from bot.tables.table import Phase
from bot.telegram.incoming.intake import Intake
from bot.timers import loop
from games import agents
from tests.bench import virtual
from tests.harness.marks import first_quick, sqlite_only
from tests.harness.wording import says


@sqlite_only
async def test_quitting_a_group_repaints_only_the_last_of_its_finished_tables(evening):
    room = await evening.match("war")
    for _ in range(3):
        await room.play_out()
        await room.guests[0].tap(room, Action.REMATCH)
        await room.guests[0].tap(room, Action.START)
        await evening.wait()
    await room.play_out()
    await evening.restart()
    before = len(evening.history)
    evening.world.quit_group(room.guests[1].user, room.chat)
    await evening.wait(30)
    assert len(evening.history) <= before + 1


@sqlite_only
async def test_a_look_up_that_hangs_holds_up_only_the_press_that_needs_it(evening):
    lobbies, room = [await evening.lobby("war") for _ in range(4)], await evening.match("war")
    evening.faults.add(Fault(delay=3600, method="getChatAdministrators", times=99))
    presses = [
        evening.world.press(
            each.admin.user, each.board, each.find(Action.START)[1]["callback_data"]
        )
        for each in lobbies
    ]
    flip = await room.guests[0].tap(room, Action.FLIP)
    assert flip.answered_at - flip.at < 0.01
    await evening.wait(3)
    assert all(says(press.toast, "try-again") for press in presses)


@sqlite_only
async def test_an_admins_commands_keep_their_order_through_a_look_up(evening):
    room = await evening.match("war")
    evening.faults.add(Fault(delay=1, method="getChatAdministrators"))
    for command in ("/stop", "/play kings"):
        await room.admin.say(room, command)
    await evening.wait(2)
    assert (await room.stored()).game.name == "kings"


@pytest.mark.parametrize("down_for", [0, 3600])
async def test_a_command_that_waits_for_a_look_up_outlives_a_restart(evening, down_for):
    room = await evening.match("war")
    evening.faults.add(Fault(delay=1.5, method="getChatAdministrators"))
    for command in ("/stop", "/play kings"):
        await room.admin.say(room, command)
    await evening.wait(0.5)
    assert evening.world.updates.webhook_info()["pending_update_count"] == 0
    await evening.restart(down_for)
    assert (await room.stored()).game.name == "kings"
    assert await evening.ledger.run("SELECT * FROM inbox") == []


@sqlite_only
async def test_a_command_that_waits_for_a_look_up_outlasts_a_locked_database(evening, database):
    room = await evening.match("war")
    evening.faults.add(Fault(delay=1, method="getChatAdministrators"))
    await room.admin.say(room, "/stop")
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        await evening.wait(2)
    await room.hears("closed-stopped")


@sqlite_only
async def test_a_flood_of_presses_costs_a_few_calls(evening):
    flooded, room = await evening.match("war"), await evening.match("war")
    before = evening.sandbox.calls["answerCallbackQuery"]
    for _ in range(3000):
        evening.world.press(flooded.admin.user, flooded.board, "junk")
    assert says((await room.guests[0].tap(room, Action.FLIP)).toast, "event-take")
    assert evening.sandbox.calls["answerCallbackQuery"] - before <= PRESS_BURST + 3


@sqlite_only
async def test_no_turn_runs_out_on_a_line_that_has_gone_silent(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    await evening.wait(100)
    evening.faults.add(Fault(delay=3600, method="getUpdates", times=2))
    await evening.wait(15)
    evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
    await evening.wait(45)
    table = await room.stored()
    assert table.seat_of(guest.user.id).own_moves == table.match.number == 1


@sqlite_only
async def test_no_turn_runs_out_while_its_press_is_in_our_own_queue(evening, monkeypatch):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    await evening.wait(110)
    stuck = asyncio.Event()

    async def slow(self, raw, handle=Intake.handle):
        await stuck.wait()
        await handle(self, raw)

    monkeypatch.setattr(Intake, "handle", slow)
    press = evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
    await evening.wait(14)
    stuck.set()
    await evening.wait(1)
    assert (press.toast, await room.number()) == ("", 1)
    assert not any(seat.misses for seat in (await room.stored()).seats)


@sqlite_only
async def test_calls_that_hang_in_forty_chats_delay_nobody_else(evening):
    zoe, unlucky = await evening.guest(), [await evening.guest(known=False) for _ in range(40)]
    for guest in unlucky:
        evening.faults.add(Fault(delay=3600, chat_id=guest.user.id, times=99))
        await guest.say(guest.private, "/start")
    await evening.wait(3)
    for _ in range(25):
        asked = evening.clock.now()
        await zoe.ask(zoe.private, "/help")
        assert evening.clock.now() - asked < 0.6
        await evening.wait(2.1)


@sqlite_only
@pytest.mark.long
async def test_a_full_bot_serves_its_tables_and_turns_a_new_one_away_until_it_has_room(evening):
    room = await evening.group(zoe := await evening.guest())
    await evening.stop()
    evening.settings = replace(evening.settings, calls_per_second=2)
    figures = await virtual.crush(evening, 40, 100, 100)
    assert figures["moves a minute"] > 30 and figures["turns lost"] == 0
    assert says(await zoe.ask(room, "/play war"), "bot-is-full")
    await evening.restart(calls_per_second=30)
    await evening.wait(10)
    await zoe.say(room, "/play war")
    assert (await room.stored()).phase is Phase.LOBBY


@pytest.mark.parametrize(
    ("error", "lasts"), first_quick((24 * 3600, 8), (-3600, None), (3600, None))
)
async def test_a_wrong_system_clock_neither_ends_a_turn_nor_stalls_one(evening, error, lasts):
    room = await evening.match("hundred", 2, computers=1, options=["length:long"])
    await room.move(2)
    await room.on_turn()
    number, evening.clock.error = await room.number(), error
    await evening.wait(8)
    assert says(await room.admin.ask(room, "/help"), "help")
    if lasts:
        evening.clock.error = 0
    await evening.restart()
    await evening.wait(35)
    assert await room.number() == number
    await evening.wait(90)
    assert await room.number() >= number + 2


async def test_downtime_counts_against_nothing(evening):
    lobby, paused = await evening.lobby(), await evening.match()
    await paused.hears("paused", within=500)
    await evening.restart(down_for=2 * 24 * 3600)
    await evening.wait()
    assert [(await room.stored()).phase for room in (lobby, paused)] == [Phase.LOBBY, Phase.PAUSED]


async def test_the_groups_clock_is_for_new_tables_and_a_match_keeps_its_own(evening):
    await evening.restart(turn_seconds=3600)
    room = await evening.match("hundred", 3)
    host = room.guests[0]
    assert says((await host.press(room.board, "set:turn_seconds:60")).toast, "clock-waits")
    await evening.wait(600)
    assert await room.number() == 0
    for seconds in (14400, 60):
        await host.press(room.board, f"set:turn_seconds:{seconds}")
        assert (await room.stored()).settings.turn_seconds == 3600
    await room.admin.say(room, "/stop")
    await host.say(room, "/play war")
    assert (await room.stored()).settings.turn_seconds == 60


@pytest.mark.long
async def test_a_thinking_process_that_crashes_is_replaced():
    pool = loop.ProcessPool(1)
    first = await pool.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await pool.run(partial(sum, (1, 2))) == 3
    assert await pool.run(os.getpid) not in (first, os.getpid())
    pool.close()


@sqlite_only
async def test_a_computer_thinks_in_a_thread_where_there_can_be_no_process(
    evening, no_shortcuts, monkeypatch
):
    def no_semaphores(*_):
        raise FileNotFoundError("/dev/shm")

    monkeypatch.setattr(loop, "ProcessPoolExecutor", no_semaphores)
    room = await evening.match("hundred", 1, computers=2, options=["level:hard"])
    await room.move(2)
    assert await room.number() >= 3


@sqlite_only
@pytest.mark.parametrize("trouble", first_quick("no more threads", "a bug in every strategy"))
async def test_a_failure_in_thinking_never_costs_the_table(
    evening, no_shortcuts, monkeypatch, trouble
):
    def fail(*_):
        raise RuntimeError("can't start new thread")

    evening.expects_errors = True
    monkeypatch.setattr(loop.ProcessPoolExecutor, "submit", fail)
    if trouble == "a bug in every strategy":
        monkeypatch.setattr(agents, "choose", fail)
    zoe = await evening.guest()
    room = await evening.lobby("durak", room=zoe.private, options=["level:hard"])
    await zoe.tap(room, Action.START)
    await room.on_turn()
    for _ in range(2):
        await zoe.tap(room, Action.HINT)
    await room.hears("hint")
    await room.play_out()
    assert (await room.stored()).phase is Phase.FINISHED


@sqlite_only
async def test_a_database_that_is_locked_at_start_up_is_waited_for(evening, database):
    await evening.stop()
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        evening.bot = evening.launch()
        await evening.wait(0.5)
    await evening.wait(3)
    await (await evening.guest()).private.hears("welcome")
