"""The benchmark. docs/performance.md explains each load and holds the current figures.

python -m tests.bench [LOAD...]
"""

import asyncio
import gc
import resource
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import psutil

from bot.runtime.clock import Clock
from bot.sandbox.server import Sandbox
from tests.bench import history
from tests.harness import cluster, postgres
from tests.harness.crowd import Crowd, thinking
from tests.harness.durak_crowd import DurakCrowd
from tests.harness.ledger import Ledger
from tests.harness.page_crowd import PageCrowd
from tests.harness.pages import PUBLIC_URL
from tests.harness.ports import free_port
from tests.harness.post_crowd import PostCrowd
from tests.harness.process import Koloda, eventually

LATENCY = 0.05


def cpu_seconds(*bots):
    return sum(sum(psutil.Process(bot.process.pid).cpu_times()[:2]) for bot in bots)


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


async def one_to_a_group(crowd, database, tables, game):
    """Returns, for each party, how it sits down once the bot is running."""
    choose = ["length:{}:long"] * (game == "maumau")
    groups = await crowd.gather(database, tables)
    return [partial(crowd.open, group, game, choose=choose) for group in groups]


async def five_to_a_group(crowd, database, tables, game):
    """One plays single rounds, so that results, lobbies and deals compete with the others."""
    groups = await crowd.gather(database, tables // 5, seats=20)
    return [partial(crowd.open_several, each, [game] * 5, ["length:{}:quick"]) for each in groups]


async def by_links(crowd, database, tables, game):
    pairs = await crowd.gather_friends(database, tables, 2)
    return [partial(crowd.invite, pair, game) for pair in pairs]


async def by_posts(crowd, database, tables, game):
    pairs = await crowd.gather_friends(database, tables, 2)
    return [partial(crowd.post, pair, game) for pair in pairs]


async def already_dealt(crowd, database, tables, game):
    await crowd.deal(database, await crowd.gather(database, tables), game, target=200)
    return []


async def play(
    database,
    tables,
    *,
    think=thinking,
    budget=30,
    warm_up=30,
    seconds=90,
    workers=0,
    seating=one_to_a_group,
    people=Crowd,
    game="maumau",
):
    async with AsyncExitStack() as stack:
        sandbox = await stack.enter_async_context(
            Sandbox(Clock(), latency=LATENCY, calls_per_second=budget)
        )
        crowd = people(sandbox.world, think, latency=LATENCY)
        stack.callback(setattr, crowd, "playing", False)
        parties = await seating(crowd, database, tables, game)
        if workers:
            bots = await stack.enter_async_context(cluster.workers(sandbox, database, workers))
        else:
            metrics = f"127.0.0.1:{free_port()}"
            bot = Koloda(sandbox, database, calls_per_second=budget, metrics_listen=metrics)
            if people is PageCrowd:
                bot.settings |= {
                    "web_url": PUBLIC_URL,
                    "listen": f"127.0.0.1:{free_port()}",
                }
                url = f"http://{bot.settings['listen']}/play/socket"
                pages = crowd.attend(sandbox.token, url, await Ledger(database).tables())
                stack.callback(asyncio.create_task(pages).cancel)
            bots = [await stack.enter_async_context(bot)]

        async def sit_down(index, party):
            await asyncio.sleep(index * 8 / budget)  # people do not all arrive in the same second
            await party()

        await asyncio.gather(*(sit_down(*each) for each in enumerate(parties)))
        await asyncio.sleep(warm_up)

        async def total(name):
            return sum([await bot.metric(name) for bot in bots])

        moves, cpu, calls = (
            await total("koloda_moves_total"),
            cpu_seconds(*bots),
            sandbox.calls.total(),
        )
        start, backlog = time.time(), 0
        said_full = sum(bot.log.count("The bot is full") for bot in bots)
        while time.time() - start < seconds:
            await asyncio.sleep(10)
            backlog = max(backlog, await total("koloda_backlog"))
        end, cpu = time.time(), cpu_seconds(*bots) - cpu
        moves = await total("koloda_moves_total") - moves
        presses = [press for press in crowd.presses if start <= press.at < end - 2]
        lobbies = crowd.lobby_waits(start, end)
        figures = {
            "moves a minute": 60 * moves / (end - start),
            "hand-over p95, s": p95([lag for moment, lag in crowd.handovers if moment >= start]),
            "group behind, max s": max(crowd.lags_until("group", start, end), default=None),
            "hand behind, max s": max(crowd.lags_until("hand", start, end), default=None),
            "post behind, max s": max(crowd.lags_until("post", start, end), default=None),
            "new lobbies": len(lobbies) or None,
            "lobby shown, median s": statistics.median(lobbies) if lobbies else None,
            "lobby shown, max s": max(lobbies, default=None),
            "press answered, max s": max(
                ((press.answered_at or end) - press.at for press in presses), default=None
            ),
            "clocks run out": crowd.unpressed() if crowd.moves else None,
            "429s": sandbox.flood_refusals,
            "backlog, max": backlog,
            "times full": sum(bot.log.count("The bot is full") for bot in bots) - said_full,
            "calls a move": (sandbox.calls.total() - calls) / moves,
            "CPU a move, ms": 1000 * cpu / moves,
            "memory, MiB": max(psutil.Process(bot.process.pid).memory_info().rss for bot in bots)
            / 2**20,
        }
        return {name: value for name, value in figures.items() if value is not None}


async def storage(database, *, full):
    async with Sandbox(Clock(), latency=LATENCY, calls_per_second=300) as sandbox:
        crowd = Crowd(sandbox.world, thinking)
        groups = await crowd.gather(database, 600, seats=1)
        if full:
            await history.fill(database, [group.id for group in groups])
        starts = []
        async with Koloda(sandbox, database, calls_per_second=300) as bot:
            for _ in range(5):
                await bot.kill()
                polls, began = sandbox.calls["getUpdates"], time.monotonic()
                await bot.start()
                await eventually(lambda before=polls: sandbox.calls["getUpdates"] > before)
                starts.append(time.monotonic() - began)
            await asyncio.sleep(20)
            cpu = cpu_seconds(bot)
            await asyncio.sleep(30)
            idle, cpu, waits = (cpu_seconds(bot) - cpu) / 30, cpu_seconds(bot), []
            for group in groups:
                asked = sandbox.world.say(*group.members.values(), group, "/top@koloda_bot")
                waits.append((group, asked))
                await asyncio.sleep(0.02)
            await eventually(lambda: all(len(group.messages) == 2 for group in groups))
            top = (cpu_seconds(bot) - cpu) / len(groups)
    return {
        "start-up, s": statistics.median(starts),
        "idle CPU, %": 100 * idle,
        "/top CPU, ms": 1000 * top,
        "/top reply, s": statistics.median(
            g.messages[asked.id + 1].date - asked.date for g, asked in waits
        ),
        "file, MiB": database.stat().st_size / 2**20,
    }


async def full_database(database):
    # A file each, because every sandbox starts its update ids from the same number.
    for_play = database.with_name("play.db")
    await history.fill(for_play, [])
    return await storage(database, full=True) | await play(for_play, 40)


async def two_workers(_):
    with postgres.Server(fsync=True) as server:
        return await play(await server.new_database(), 40, workers=2)


def live(database, tables, **how):
    return play(database, tables, people=PageCrowd, seating=already_dealt, **how)


LOADS = {
    "one": lambda database: play(database, 1, think=lambda _: 0.3, warm_up=5, seconds=60),
    "forty": lambda database: play(database, 40),
    "durak": lambda database: play(database, 20, people=DurakCrowd, game="durak"),
    "friends": lambda database: play(
        database, 40, people=DurakCrowd, game="durak", seating=by_links
    ),
    "posts": lambda database: play(database, 40, people=PostCrowd, game="durak", seating=by_posts),
    "several": lambda database: play(database, 40, seconds=180, seating=five_to_a_group),
    "overload": lambda database: play(
        database, 400, warm_up=120, seconds=240, seating=already_dealt
    ),
    "large": lambda database: play(database, 400, budget=300),
    "live-one": lambda database: live(database, 1, think=lambda _: 0.3, warm_up=5, seconds=60),
    "live-400": lambda database: live(database, 400),
    "live-1000": lambda database: live(database, 1000, warm_up=60),
    "live-2000": lambda database: live(database, 2000, warm_up=90),
    "empty": lambda database: storage(database, full=False),
    "full": full_database,
    "workers": two_workers,
}
RATIOS = [
    ("large", "CPU a move, ms", "forty", "CPU a move, ms"),
    *(("full", name, "forty", name) for name in ("CPU a move, ms", "hand-over p95, s")),
    *(("full", name, "empty", name) for name in ("/top CPU, ms", "/top reply, s", "start-up, s")),
]


def main(names):
    if unknown := set(names) - set(LOADS):
        sys.exit(f"No such load: {', '.join(unknown)}. Loads: {', '.join(LOADS)}")
    results = {}
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(65536, most_files), most_files))
    for name in names or LOADS:
        if name == "workers" and not postgres.find_programs():
            print("workers: skipped, because PostgreSQL's server is not installed")
            continue
        with tempfile.TemporaryDirectory() as folder:
            # A collection here would stall the stand-in and every player at once.
            gc.collect()
            gc.disable()
            results[name] = asyncio.run(LOADS[name](Path(folder, "koloda.db")))
        print(
            name,
            *(f"  {key:<24}{value:9.2f}" for key, value in results[name].items()),
            sep="\n",
            flush=True,
        )
    for load, figure, other, yardstick in RATIOS:
        if load in results and other in results:
            ratio = results[load][figure] / results[other][yardstick]
            print(f"{load} / {other}, {figure}: {ratio:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
