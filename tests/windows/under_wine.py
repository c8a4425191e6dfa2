"""The bot on Windows' own Python, under Wine. `.ci/windows` installs both and runs this."""

import asyncio
import os
from asyncio.subprocess import PIPE, STDOUT

import aiohttp
import pytest

from bot.runtime.clock import Clock
from bot.sandbox.server import Sandbox
from tests.harness.crowd import Crowd
from tests.harness.ledger import Ledger
from tests.harness.ports import free_port
from tests.harness.process import ROOT, environment, eventually


@pytest.fixture
async def sandbox():
    async with Sandbox(Clock()) as running:
        yield running


class Windows:
    """The command in a folder whose name has a space and Russian letters, as many there do."""

    def __init__(self, sandbox, tmp_path):
        self.folder = tmp_path / "Мои игры"
        self.folder.mkdir()
        self.variables = environment(api_url=sandbox.url) | {"LC_ALL": "C.UTF-8"}
        self.log = ""

    async def _start(self, *arguments):
        # Python starts under Wine only if its standard streams are pipes.
        return await asyncio.create_subprocess_exec(
            *("wine", os.environ["WINDOWS_PYTHON"], "-m", "bot", *arguments),
            cwd=self.folder,
            env=self.variables,
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
        )

    async def run(self, *arguments, typed=""):
        process = await self._start(*arguments)
        printed, _ = await asyncio.wait_for(process.communicate(typed.encode()), 120)
        return process.returncode, printed.decode()

    async def start_bot(self):
        async def read():
            async for line in self._bot.stdout:
                self.log += line.decode()

        self._bot = await self._start()
        self._reader = asyncio.create_task(read())

    async def kill_bot(self):
        self._bot.kill()
        # The pipe closes only when the thinking processes have gone too.
        await asyncio.wait_for(self._reader, 60)
        await self._bot.communicate()


@pytest.fixture
def windows(sandbox, tmp_path):
    return Windows(sandbox, tmp_path)


async def test_from_setup_to_the_end_of_a_match_across_a_kill(sandbox, windows):
    port, database = free_port(), windows.folder / "koloda.db"
    (windows.folder / ".env").write_text(f"BOT_LISTEN=127.0.0.1:{port}\n", "utf-16")
    answers = (sandbox.token, "yes", "no", "cards.invalid")
    status, printed = await windows.run("setup", typed="\r\n".join(answers))
    assert (status, "cards.invalid" in (windows.folder / ".env").read_text()) == (0, True), printed

    crowd = Crowd(sandbox.world, lambda rng: 0.05)
    (group,), (solo,) = [await crowd.gather(database, 1, seats) for seats in (3, 1)]
    await windows.start_bot()
    try:
        await crowd.open(group, "hundred", choose=["length:{}:quick"])
        await crowd.open(solo, "maumau", 1, ["level:{}:hard", "length:{}:quick"])
        await eventually(lambda: sum(map(len, crowd.moves.values())) >= 8)
        await windows.kill_bot()
        assert not crowd.latest(group, "rematch")

        await windows.start_bot()
        await asyncio.gather(
            *(eventually(lambda c=chat: crowd.latest(c, "rematch"), 300) for chat in (group, solo))
        )
        crowd.playing = False
        url = f"http://127.0.0.1:{port}/"
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            await session.get(url)
            async with session.ws_connect(f"{url}socket") as socket:
                await socket.send_json({"type": "nonsense"})
                assert (await socket.receive(30)).type is aiohttp.WSMsgType.CLOSE
        assert (await windows.run("backup", "копия.db"))[0] == 0
        # The page's public address is made up, so the doctor is not told of it.
        (windows.folder / ".env").write_text(f"BOT_TOKEN={sandbox.token}\n")
        status, printed = await windows.run("doctor")
        assert (status, "groups 2" in printed) == (0, True), printed
    finally:
        await windows.kill_bot()
        print(windows.log)

    assert "WARNING" not in windows.log and "ERROR" not in windows.log
    assert sandbox.calls["sendPhoto"] and not sandbox.flood_refusals
    ledger = Ledger(database)
    await ledger.check_logs()
    table = next(each for each in await ledger.tables() if each.home.chat_id == group.id)
    pressed = [move for _, (move, _) in sorted(crowd.moves[table.id].items())]
    assert list((await ledger.record(table)).moves) == pressed
    await ledger.close()


async def test_russian_and_suits_pass_through_a_pipe(sandbox, windows):
    windows.variables |= {"BOT_TOKEN": sandbox.token, "BOT_LANGUAGE": "ru"}
    status, printed = await windows.run("doctor")
    assert (status, printed.splitlines()[-1]) == (0, "Всё в порядке."), printed
    record = ROOT / "tests" / "bot" / "released" / "record-1-maumau.txt"
    assert (await windows.run("replay", record))[0] == 0
