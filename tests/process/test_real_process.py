"""The installed command, in real time, against the sandbox with all its limits on."""

import asyncio
import sys

import aiohttp
import psutil
import pytest

from bot.runtime.clock import Clock
from bot.sandbox.faults import Fault
from bot.sandbox.server import Sandbox
from games.registry import GAMES
from tests.bench import failover, kill
from tests.harness import postgres, secrecy
from tests.harness.crowd import Crowd, button
from tests.harness.durak_crowd import DurakCrowd
from tests.harness.ledger import Ledger
from tests.harness.marks import first_quick
from tests.harness.ports import free_port
from tests.harness.process import COMMAND, Koloda, eventually


@pytest.fixture
async def sandbox():
    async with Sandbox(Clock()) as running:
        yield running


@pytest.mark.long
async def test_whole_matches_of_the_games_of_turns(sandbox, tmp_path):
    database, history = tmp_path / "koloda.db", []
    sandbox.world.watchers.append(lambda _, message: history.append((Clock().now(), message)))
    crowd = Crowd(sandbox.world, lambda rng: 0.05)

    async def play(group, game):
        await crowd.open(group, game, choose=["length:{}:quick"])
        if game in ("kings", "war"):
            board = await eventually(lambda: crowd.latest(group, "flip"))
            for verb in ("flip", "finish"):
                await crowd.press(
                    next(iter(group.members.values())), board, button(board, verb)
                ).answered.wait()
        await eventually(lambda: crowd.latest(group, "rematch"), 150)

    seats = {"maumau": 4, "kings": 2, "war": 3, "hundred": 3, "101": 2}
    groups = {game: (await crowd.gather(database, 1, count))[0] for game, count in seats.items()}
    async with Koloda(sandbox, database) as bot:
        await asyncio.gather(*(play(group, game) for game, group in groups.items()))
        crowd.playing = False
        async with Koloda(
            sandbox, database, command=(COMMAND, "backup", tmp_path / "copy.db")
        ) as backup:
            assert await backup.process.wait() == 0
        assert await bot.terminate() == 0
        assert sandbox.token not in bot.log and "WARNING" not in bot.log and "ERROR" not in bot.log
    assert sandbox.flood_refusals == 0
    times = {
        id_: {
            n: made.get(n, made.get(n - 1))[1]
            for n in range(1, max(made, default=0) + 2)
            if n in made or n - 1 in made
        }
        for id_, made in crowd.moves.items()
    }
    await secrecy.check_no_leaks(Ledger(database), history, times, end_times={})
    assert (await Ledger(tmp_path / "copy.db").run("SELECT COUNT(*) FROM records"))[0][0] >= 5


@pytest.mark.long
async def test_whole_matches_of_the_games_with_bouts_tricks_and_eights(sandbox, tmp_path):
    database, crowd = tmp_path / "koloda.db", DurakCrowd(sandbox.world, lambda rng: 0.05)
    shortest = {
        "durak": "deck:24",
        "thousand": "rounds:1",
        "hearts": "target:1",
        "eights": "target:1",
    }

    async def play(group, game):
        await crowd.open(group, game, choose=["option:{}:" + shortest[game]])
        await eventually(lambda: crowd.latest(group, "rematch"), 300)

    groups = {
        game: (await crowd.gather(database, 1, GAMES[game].min_seats))[0] for game in shortest
    }
    async with Koloda(sandbox, database) as bot:
        await asyncio.gather(*(play(group, game) for game, group in groups.items()))
        crowd.playing = False
        assert await bot.terminate() == 0
        assert "WARNING" not in bot.log and "ERROR" not in bot.log
    assert sandbox.flood_refusals == 0
    await Ledger(database).check_logs()


@pytest.mark.parametrize(
    ("settings", "cause"),
    first_quick(
        ({"token": ""}, "BOT_TOKEN is not set"),
        ({"token": "42:not-the-token-that-the-sandbox-knows"}, "rejected BOT_TOKEN"),
        ({"turn_seconds": "soon"}, "BOT_TURN_SECONDS"),
        ({"database": "/no/such/folder/koloda.db"}, "Cannot write the database"),
        ({"database": "."}, "it is a folder"),
        ({"web_url": "https://myhost/"}, "no dot"),
    ),
)
async def test_a_bad_start_gives_one_line_and_exit_2(sandbox, settings, cause):
    async with Koloda(sandbox, **{"database": "koloda.db", **settings}) as bot:
        assert await bot.process.wait() == 2
        assert (
            cause in bot.log,
            bot.log.count("\n") - bot.log.count(" INFO ") - bot.log.count("is not used"),
            "not-the-token" in bot.log,
        ) == (
            True,
            1,
            False,
        )


@pytest.mark.long
async def test_more_connections_than_files_keep_no_page_out_and_fill_no_log(sandbox):
    port = free_port()
    limited = ("sh", "-c", f"ulimit -n 128 && exec {COMMAND}")
    site = {"web_url": "https://cards.invalid/", "listen": f"127.0.0.1:{port}"}
    async with Koloda(sandbox, "koloda.db", command=limited, **site) as bot:
        await eventually(lambda: "is running" in bot.log)
        idlers = [await asyncio.open_connection("127.0.0.1", port) for _ in range(300)]
        for _, writer in idlers[-20:]:
            writer.write(b"not HTTP at all\r\n\r\n")
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/") as page:
            assert page.status == 200
        for _, writer in idlers:
            writer.close()
        assert await bot.terminate() == 0
        assert "ERROR" not in bot.log and "Cannot take" not in bot.log


@pytest.mark.long
async def test_sigterm_does_not_wait_for_calls_that_hang(sandbox):
    world = sandbox.world
    world.faults.add(Fault(delay=3600, method="send"))
    user = world.add_user("Ann")
    world.say(user, world.chats[user.id], "/start")
    async with Koloda(sandbox, "koloda.db") as bot:
        await eventually(lambda: sandbox.calls["sendMessage"])
        assert await asyncio.wait_for(bot.terminate(), 5) == 0
        assert "Traceback" not in bot.log


@pytest.mark.long
async def test_no_move_is_lost_or_doubled_by_kill_9(tmp_path):
    figures = await kill.drill(tmp_path / "koloda.db", kills=8, updates=200, tables=8)
    assert figures["moves checked"] > 50
    assert min(figures[kind] for kind in ("alone in a group", "among several", "by a link")) > 10
    assert figures["by a post"] > 0


@pytest.mark.long
async def test_three_workers_outlive_each_other_and_the_database(lacking):
    if not postgres.find_programs():
        lacking("PostgreSQL's server is not installed: apt-get install postgresql")
    with postgres.Server(fsync=False) as server:
        moves, _ = await failover.drill(server, 3, lambda rng: 0.2)
    assert moves > 30


@pytest.mark.long
async def test_simulate_leaves_no_workers_behind():
    process = await asyncio.create_subprocess_exec(COMMAND, "simulate", "war", "--games", "9" * 12)
    workers = await eventually(psutil.Process(process.pid).children)
    process.terminate()
    await process.wait()
    await eventually(
        lambda: not any(w.is_running() and w.status() != "zombie" for w in workers), 10
    )


@pytest.mark.long
@pytest.mark.parametrize("library", ["_imaging", "_imagingft"])
async def test_without_pillow_a_match_is_played_in_text_and_the_log_says_so_once(
    sandbox, tmp_path, library
):
    # Python refuses to import a module that is None, as it does one whose libraries are missing.
    script = f"import sys; sys.modules['PIL.{library}'] = None; import bot.cli.demo; bot.cli.main()"
    command, database = (sys.executable, "-c", script), tmp_path / "koloda.db"
    crowd = Crowd(sandbox.world, lambda rng: 0.05)
    (group,) = await crowd.gather(database, 1, 2)
    async with Koloda(sandbox, database, command=command) as bot:
        await crowd.open(group, "hundred", choose=["length:{}:quick"])
        await eventually(lambda: crowd.latest(group, "rematch"), 150)
        crowd.playing = False
        assert bot.log.count("sudo apt install") == bot.log.count("WARNING") == 1
        assert "ERROR" not in bot.log and not sandbox.calls["sendPhoto"]
    async with Koloda(sandbox, database, command=(*command, "doctor")) as doctor:
        await doctor.process.wait()
        assert "note  Pictures" in doctor.log and "All is well" in doctor.log
