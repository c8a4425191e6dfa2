"""Calls that Telegram carries out late, or does not answer."""

import pytest

from bot.sandbox.errors import bad_gateway
from bot.sandbox.faults import Fault
from tests.harness.marks import sqlite_only


@sqlite_only
@pytest.mark.parametrize("pressed", [False, True])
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
@pytest.mark.parametrize(("seconds", "copies"), [(22, 1), (50, 2)])
async def test_a_reply_that_may_have_arrived_is_repeated_at_most_once(evening, seconds, copies):
    zoe = await evening.guest()
    await evening.wait()
    evening.faults.add(Fault(delay=seconds, method="send", times=99))
    await zoe.say(zoe.private, "/help")
    await evening.wait(400)
    assert zoe.private.text.count("How to play") == copies


@sqlite_only
async def test_a_reply_outlasts_an_outage(evening):
    zoe = await evening.guest()
    await zoe.say(zoe.private, "/help")
    await zoe.say(zoe.private, "/privacy")
    evening.faults.offline = True
    await evening.wait(60)
    evening.faults.offline = False
    await zoe.private.shows("What I store")
