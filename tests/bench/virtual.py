"""Drills on the virtual clock, for figures that Telegram's limits decide.

python -m tests.bench.virtual [private] [crush] [several] [day]
"""

import asyncio
import random
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.sandbox.server import Sandbox
from bot.tables.policy import turns
from bot.tables.table_settings import DAYTIME_SECONDS
from bot.telegram.screens import pictures
from bot.wording.centre import Spread
from tests.harness.clock import VirtualClock
from tests.harness.crowd import Crowd, thinking
from tests.harness.evening import Evening


@asynccontextmanager
async def new_evening(latency=0):
    with pytest.MonkeyPatch.context() as monkeypatch, tempfile.TemporaryDirectory() as folder:
        clock, picture = VirtualClock(monkeypatch), pictures.draw(Spread())
        monkeypatch.setattr(pictures, "draw", lambda _: picture)  # it takes no virtual time
        async with Sandbox(clock, latency=latency) as sandbox:
            evening = Evening(sandbox, clock, Path(folder, "koloda.db"))
            try:
                yield evening
            finally:
                await evening.stop()


async def crush(evening, tables, warm_up, seconds):
    """That many tables, all dealt before the bot starts."""
    crowd = Crowd(evening.world, thinking)
    evening.world.watchers.remove(evening._remember)
    database = evening.settings.database
    await crowd.deal(database, await crowd.gather(database, tables), target=200)
    await evening.start()

    async def moves():
        return sum(table.match.number for table in await evening.ledger.tables())

    async def misses():
        return sum(seat.misses for table in await evening.ledger.tables() for seat in table.seats)

    await evening.wait(warm_up)
    before = await moves()
    await evening.wait(seconds)
    made = await moves() - before
    crowd.playing = False
    return {
        "moves a minute": 60 * made / seconds,
        "turns lost": crowd.unpressed() + await misses(),
        "429s": evening.sandbox.flood_refusals,
    }


async def several(evening, groups, seconds, seed):
    """The benchmark's load of that name, for long enough to see results and lobbies coincide."""
    crowd = Crowd(evening.world, thinking, seed, latency=0.05)
    evening.world.watchers.remove(evening._remember)
    chats = await crowd.gather(evening.settings.database, groups, seats=20)
    await evening.start()
    seating = asyncio.gather(
        *(crowd.open_several(chat, ["maumau"] * 5, ["length:{}:quick"]) for chat in chats)
    )
    await evening.until(seating.done, 600)
    await evening.wait(30)
    start = evening.clock.now()
    await evening.wait(seconds)
    end, crowd.playing = evening.clock.now(), False
    lobbies = crowd.lobby_waits(start, end)
    return {
        "group behind, max s": max(crowd.lags_until("group", start, end)),
        "new lobbies": len(lobbies),
        "lobby shown, max s": max(lobbies),
        "429s": evening.sandbox.flood_refusals,
    }


async def private_game(evening, minutes, seed=1):
    """Mau-Mau against three computers, 3 s a thought."""
    zoe, rng, calls = await evening.guest(), random.Random(seed), []
    await evening.lobby("maumau", room=zoe.private, computers=2, options=["length:long"])
    await evening.wait(60)
    evening.world.watchers.append(lambda *_: calls.append(evening.clock.now()))
    await zoe.tap(zoe.private, "start:")
    start = evening.clock.now()
    while evening.clock.now() - start < 60 * minutes:
        if not await evening.clock.advance(30, lambda: zoe.offered):
            break
        await evening.wait(2.8)
        choice, zoe._used = rng.choice(zoe.offered), zoe.hand
        await zoe.press(zoe.hand, choice["callback_data"])
    return {
        "calls a minute": 60 * len(calls) / (calls[-1] - start),
        "in the busiest minute": max(sum(a <= b < a + 60 for b in calls) for a in calls),
    }


async def across_a_day(evening, game, seed):
    """From nine in the morning, three people look in hourly, and sleep from eleven to seven."""
    rng = random.Random(seed)
    await evening.start()
    room = await evening.match(game, 3, options=[f"pace:{DAYTIME_SECONDS}"], veterans=True)
    minutes, start = {guest: rng.uniform(0, 60) for guest in room.guests}, evening.clock.now()
    for hour in (each for each in range(9, 200) if 7 <= each % 24 < 23):
        for guest in sorted(minutes, key=minutes.get):
            moment = start + 3600 * (hour - 9) + 60 * minutes[guest]
            await evening.skip(max(0, moment - evening.clock.now()))
            await evening.wait(16)
            while guest.offered and (table := await room.stored()).wait_for(
                table.index_of(guest.user.id)
            ):
                step = turns.position(table).computers_step(table.index_of(guest.user.id), "normal")
                await guest.press(guest.hand, f"m:{table.id}:{turns.stamp(table)}:{step.move}")
                await evening.wait(6)
            table = await room.stored()
            if not table.is_open:
                misses = sum(seat.moves - seat.own_moves for seat in table.seats)
                return round((evening.clock.now() - start) / 3600, 1), misses
            if hour % 24 == 22:
                await guest.tap(guest.private, "Asleep")
    raise AssertionError("it never ended")


async def main(names):
    if "private" in names:
        for seed in range(5):
            async with new_evening() as evening:
                await evening.start()
                evening.entropy.seed(seed)
                print("private", await private_game(evening, 10, seed), flush=True)
    for tables in (400, 4000) if "crush" in names else ():
        async with new_evening(latency=0.05) as evening:
            print(f"{tables} tables", await crush(evening, tables, 360, 300), flush=True)
    for game in ("101", "maumau") if "day" in names else ():
        matches = []
        for seed in range(30):
            async with new_evening() as evening:
                evening.entropy.seed(seed)
                matches.append(await across_a_day(evening, game, seed))
        print(game, "hours, and moves made for someone:", sorted(matches), flush=True)
    for seed in range(3) if "several" in names else ():
        async with new_evening(latency=0.05) as evening:
            evening.entropy.seed(seed)
            print("several", await several(evening, 8, 900, seed), flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or ("private", "crush", "several", "day")))
