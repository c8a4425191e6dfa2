"""`koloda setup`, answered by plain lines and at a terminal."""

import asyncio
import io
import os
import signal
import socket
import sys

import pytest

from bot.cli import main
from bot.runtime import settings
from bot.runtime.clock import Clock
from bot.sandbox.server import TOKEN, Sandbox
from tests.harness.marks import unix_only
from tests.harness.ports import DEAD_URL, free_port
from tests.harness.process import COMMAND, environment, eventually
from tests.harness.proxy import proxy_to

WRONG = "123456:not-the-token-that-the-sandbox-knows"
FROM_BOTFATHER = (
    "[30.12.2026 12:30] BotFather:\nYour bot is at t.me/koloda_bot.\n\n"
    f"Here is its token:\n{TOKEN}\nKeep it safe.\n\nRead more at https://example.org/bots"
)


@pytest.fixture
async def sandbox():
    async with Sandbox(Clock()) as running:
        yield running


@pytest.fixture
def set_up(sandbox, dotenv, monkeypatch, capsys):
    monkeypatch.setenv("BOT_API_URL", sandbox.url)

    async def run(*answers, lines=None):
        typed = io.StringIO("".join(f"{answer}\n" for answer in answers))
        monkeypatch.setattr(sys, "stdin", lines or typed)
        status = await asyncio.to_thread(main, ["setup"])
        printed = "".join(capsys.readouterr())
        assert TOKEN not in printed and WRONG not in printed and not sandbox.calls["getUpdates"]
        return status, printed

    return run


@pytest.mark.parametrize(
    "pasted",
    [
        TOKEN,
        f"{TOKEN}\n\n\n\n",
        f"\ufeff BOT_TOKEN=«{TOKEN}». \r",
        f"https://api.example.org/bot{TOKEN}/getMe",
        FROM_BOTFATHER,
        f"{WRONG}\n{TOKEN}",
    ],
    ids=range(6),
)
async def test_a_token_is_all_that_it_takes(set_up, dotenv, monkeypatch, pasted):
    monkeypatch.setenv("UV", "uv")
    status, printed = await set_up(pasted)
    assert (status, dotenv.read_text()) == (0, f"BOT_TOKEN={TOKEN}\n")
    assert list(dotenv.parent.iterdir()) == [dotenv]
    assert dotenv.stat().st_mode & 0o777 == 0o600 or sys.platform == "win32"
    link, _, command = printed.splitlines()[-3:]
    assert link.endswith("https://t.me/koloda_bot") and command.strip() == "uv run koloda"


@pytest.mark.parametrize("saved", [None, f"# ours\nBOT_TOKEN={TOKEN}\n"])
@pytest.mark.parametrize("answers", [[WRONG], [WRONG, "", "", ""], ["koloda_bot"] * 100])
async def test_a_wrong_token_changes_nothing(set_up, dotenv, saved, answers):
    if saved:
        dotenv.write_text(saved)
    status, printed = await set_up(*answers)
    assert (status, "Nothing was changed" in printed) == (2, True)
    assert (dotenv.read_text() if dotenv.exists() else None) == saved


async def test_a_second_run_keeps_all_that_is_not_answered(set_up, dotenv):
    saved = f"# ours\nA=1\nBOT_TOKEN={TOKEN}\nBOT_WEB_URL=https://a.invalid/\nBOT_TURN_SECONDS=90\n"
    dotenv.write_text(saved)
    assert ((await set_up())[0], dotenv.read_text()) == (0, saved)
    await set_up("", "", "b.invalid")
    assert dotenv.read_text() == saved.replace("a.invalid/", "b.invalid")
    await set_up("", "no")
    assert dotenv.read_text() == saved.replace("https://a.invalid/", "")


async def test_it_mends_a_bad_token_but_sends_none_past_any_other_bad_setting(
    set_up, sandbox, dotenv
):
    dotenv.write_text("BOT_TOKEN=your-token\nBOT_PROXY=somewhere\n")
    status, printed = await set_up(TOKEN)
    assert (status, "BOT_PROXY is not valid" in printed, sandbox.calls["getMe"]) == (2, True, 0)
    dotenv.write_text("BOT_TOKEN=\nBOT_TOKEN=1:old\nBOT_TOKEN=your-token\n")
    assert ((await set_up(TOKEN))[0], settings.load().token) == (0, TOKEN)


async def test_a_proxy_is_offered_until_one_works(set_up, sandbox, dotenv, monkeypatch):
    monkeypatch.setenv("BOT_API_URL", DEAD_URL)
    status, printed = await set_up(TOKEN, "")
    assert (status, "connection refused" in printed, dotenv.exists()) == (2, True, False)
    async with proxy_to(sandbox, "http") as (address, _):
        with_password = address.replace("//", "//ann:pa${S}#/@")
        status, printed = await set_up(TOKEN, "tg://proxy?server=a", DEAD_URL, with_password)
    assert (status, settings.load().proxy) == (
        0,
        address.replace("//", "//ann:pa%24%7BS%7D%23%2F@"),
    )
    assert "ann:" not in printed

    monkeypatch.setenv("BOT_API_URL", sandbox.url)
    assert ((await set_up("", "-"))[0], settings.load().proxy) == (0, None)


async def test_the_live_table_gets_an_address_and_no_other_programs_port(set_up, dotenv):
    pasted = "Available at HTTPS://pc.tail.invalid/ (Funnel on)"
    with socket.create_server(("127.0.0.1", taken := free_port())):
        dotenv.write_text(f"BOT_LISTEN=127.0.0.1:{taken}\n")
        _, printed = await set_up(TOKEN, "perhaps", "Y", "", "http://a.invalid", pasted)
    chosen = settings.load()
    assert chosen.web_url == "https://pc.tail.invalid/" and chosen.listen[1] != taken
    assert f"tailscale funnel --bg {chosen.listen[1]}" in printed


async def test_on_a_server_it_names_caddys_profile_and_ends_with_composes_command(set_up, dotenv):
    dotenv.write_text("BOT_LISTEN=127.0.0.1:9000\n")
    for answers in ((TOKEN, "y", "y", "cards.invalid"), ()):
        _, printed = await set_up(*answers)
        assert printed.splitlines()[-1].strip() == "docker compose up -d --build"
        assert {"BOT_LISTEN=", "COMPOSE_PROFILES=https"} <= {*dotenv.read_text().splitlines()}
    await set_up("", "n")
    assert "https" not in dotenv.read_text()


async def test_it_leaves_no_settings_behind_in_notepads_file(set_up, dotenv):
    dotenv.with_name(".env.txt").write_text("BOT_ALLOWED_CHATS=-1")
    status, printed = await set_up(TOKEN)
    assert (status, "mv .env.txt .env" in printed, dotenv.exists()) == (2, True, False)


async def test_inline_mode_is_checked_once_its_step_is_done(set_up, sandbox):
    class Owner(io.StringIO):
        def readline(self, limit):
            line = super().readline(limit)
            sandbox.world.inline.is_on = line == "done\n"
            return line

    _, printed = await set_up(lines=Owner(f"{TOKEN}\n\n\ndone\n"))
    assert "/setinline" in printed and "ok    Inline mode" in printed
    assert "/setinline" not in (await set_up())[1]


async def test_it_reports_what_would_still_go_wrong(set_up, sandbox, monkeypatch):
    sandbox.world.may_join_groups = False
    monkeypatch.setenv("BOT_TOKEN", WRONG)
    _, printed = await set_up(TOKEN)
    assert "/setjoingroups" in printed and "BOT_TOKEN is set in the environment" in printed


@unix_only("language variables")
async def test_a_russian_system_makes_a_new_bot_russian_but_not_an_old_one(
    set_up, dotenv, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", "ru_RU")
    _, printed = await set_up(TOKEN, "нет", "Да")
    assert "Ваш бот" in printed and "/setinline" in printed and settings.load().language == "ru"
    dotenv.write_text(f"BOT_TOKEN={TOKEN}")
    assert "Ваш бот" in (await set_up())[1] and settings.load().language == "en"
    monkeypatch.setenv("BOT_LANGUAGE", "ru")
    await set_up()
    assert "BOT_LANGUAGE=ru" in dotenv.read_text()


class Terminal:
    """The real command on a pseudo-terminal."""

    async def start(self, folder, **variables):
        self._near, far = os.openpty()
        self.shown = b""
        self.process = await asyncio.create_subprocess_exec(
            COMMAND, "setup", cwd=folder, env=variables, stdin=far, stdout=far, stderr=far
        )
        self._far = far
        asyncio.get_running_loop().add_reader(self._near, self._read)

    def _read(self):
        self.shown += os.read(self._near, 4096)

    async def answer(self, question, keys):
        await eventually(lambda: question.encode() in self.shown)
        os.write(self._near, keys.encode())

    async def finish(self):
        status = await asyncio.wait_for(self.process.wait(), 60)
        asyncio.get_running_loop().remove_reader(self._near)
        os.close(self._near)
        os.close(self._far)
        return status


@pytest.mark.long
@pytest.mark.parametrize("kind", ["xterm", "dumb"])
@pytest.mark.parametrize(("last_key", "status"), [("\r", 0), ("\x03", 130), ("\x04", 130)])
async def test_at_a_terminal_a_paste_is_hidden_and_ctrl_c_changes_nothing(
    sandbox, tmp_path, kind, last_key, status
):
    terminal = Terminal()
    await terminal.start(tmp_path, **environment(api_url=sandbox.url) | {"TERM": kind})
    await terminal.answer("Token:", f"\x1b[200~{FROM_BOTFATHER}\x1b[201~\r")
    await terminal.answer("(y/N)", "\r")
    await terminal.answer("(Y/n)", "\r")
    await terminal.answer("when that is done", last_key)
    assert await terminal.finish() == status
    assert b"this-token" not in terminal.shown and b"Traceback" not in terminal.shown
    assert [each.name for each in tmp_path.iterdir()] == ([".env"] if status == 0 else [])


@pytest.mark.long
async def test_ctrl_c_changes_nothing_while_a_pipe_is_awaited(sandbox, tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout"), asyncio.subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(
        COMMAND, "setup", cwd=tmp_path, env=environment(api_url=sandbox.url), **pipes
    )
    process.stdin.write(f"{TOKEN}\n".encode())
    await process.stdout.readuntil(b"(y/N)")
    process.send_signal(signal.SIGINT)
    assert (await process.wait(), list(tmp_path.iterdir())) == (130, [])
    await process.communicate()
