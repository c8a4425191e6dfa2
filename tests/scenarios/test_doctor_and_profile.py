"""What the bot's owner sees: the doctor, the log and the bot's profile."""

import asyncio
import os
import re

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot import doctor
from bot.doctor import network
from bot.runtime import console
from bot.sandbox.errors import bad_gateway, bad_request
from bot.sandbox.faults import Fault
from bot.storage import schema
from bot.telegram.api.client import Client
from tests.harness.marks import sqlite_only, unix_only
from tests.harness.ports import DEAD_URL, free_port
from tests.harness.wording import says


@pytest.fixture
def examine(evening, dotenv, monkeypatch, capsys):
    async def run(chat_id=None, interrupt_after=None, **changes):
        for name in [name for name in os.environ if name.startswith("BOT_")]:
            monkeypatch.delenv(name)
        usual = {name: getattr(evening.settings, name) for name in ("token", "database", "api_url")}
        for name, value in (usual | changes).items():
            monkeypatch.setenv(f"BOT_{name.upper()}", value)
        report = asyncio.create_task(doctor.report(evening.clock.for_the_bot(), chat_id))
        if interrupt_after:
            await evening.wait(interrupt_after)
            report.cancel()
            await asyncio.wait([report])
            return report
        await evening.clock.advance(300 if chat_id else 0, report.done)
        is_well, printed = await report, capsys.readouterr().out
        assert evening.settings.token not in printed
        return is_well, printed

    return run


async def test_the_doctor_counts_beside_a_running_bot_and_disturbs_nothing(evening, examine):
    room = await evening.match()
    is_well, printed = await examine()
    assert is_well and "groups 1, players 2, open tables 1" in printed
    assert not [text for text in evening.sandbox.refusals if "Conflict" in text]
    await room.move()


@sqlite_only
@pytest.mark.parametrize(
    ("changes", "cause", "remedy"),
    [
        ({"token": ""}, "BOT_TOKEN is not set", "@BotFather"),
        ({"token": "42:wrong"}, "rejected BOT_TOKEN", "Copy it again"),
        ({"turn_seconds": "soon"}, "BOT_TURN_SECONDS", "whole number"),
        ({"api_url": DEAD_URL}, "connection refused", "BOT_PROXY"),
        ({"proxy": DEAD_URL}, "proxy in BOT_PROXY does not answer", "Check the network"),
        ({"database": "no/such/folder/koloda.db"}, "Cannot write", "Set BOT_DATABASE"),
        ({"database": __file__}, "is not a database", "Restore a backup"),
    ],
)
async def test_the_doctor_gives_each_fault_with_its_remedy(examine, changes, cause, remedy):
    is_well, printed = await examine(**changes)
    (line,) = [line for line in printed.splitlines() if line.startswith("FAIL")]
    assert (is_well, cause in line, remedy in line) == (False, True, True)


@sqlite_only
async def test_the_doctor_says_how_to_switch_inline_mode_on_but_does_not_insist(evening, examine):
    is_well, printed = await examine()
    assert is_well and "note  Inline mode" in printed and "/setinline" in printed
    evening.world.inline.is_on = True
    _, printed = await examine()
    assert "ok    Inline mode" in printed and "/setinline" not in printed


@sqlite_only
async def test_the_doctor_lists_every_bad_setting(examine):
    is_well, printed = await examine(turn_seconds="soon", language="zz", token="")
    assert not is_well and "Problems to mend: 3." in printed
    assert all(name in printed for name in ("BOT_TURN_SECONDS", "BOT_LANGUAGE", "BOT_TOKEN"))


@sqlite_only
async def test_the_doctor_makes_no_database_and_leaves_a_strange_webhook(
    evening, examine, tmp_path
):
    await evening.stop()
    evening.world.may_join_groups = False
    await evening.world.updates.set_webhook(f"{DEAD_URL}/its-secret", None)
    is_well, printed = await examine(database="new.db")
    assert not is_well and "/setjoingroups" in printed and "webhook at 127.0.0.1" in printed
    assert "its-secret" not in printed and evening.world.updates.webhook_info()["url"]
    assert not (tmp_path / "new.db").exists()


@sqlite_only
@unix_only("file modes")
async def test_the_doctor_finds_a_token_that_others_can_read(examine, tmp_path):
    (tmp_path / ".env").write_text("BOT_TOKEN=42:kept-here")
    (tmp_path / ".env").chmod(0o644)
    is_well, printed = await examine()
    assert not is_well and "chmod 600 .env" in printed
    (tmp_path / ".env").chmod(0o600)
    assert (await examine())[0]


@sqlite_only
async def test_the_doctor_tells_the_bots_own_port_from_another_programs(evening, examine):
    await evening.restart(metrics_listen=("127.0.0.1", port := free_port()))
    assert (await examine(metrics_listen=f"127.0.0.1:{port}"))[0]
    is_well, printed = await examine(metrics_listen=evening.sandbox.url.removeprefix("http://"))
    assert not is_well and "already in use" in printed


async def test_the_doctor_starts_the_database_as_the_bot_does_and_keeps_nothing(
    examine, server, tmp_path, monkeypatch
):
    new = await server.new_database() if server else "new.db"
    assert ["will be set up" in (await examine(database=new))[1] for _ in range(2)] == [True] * 2
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "nonsense"))
    is_well, printed = await examine(database=new)
    assert not is_well and "FAIL  Database" in printed


@sqlite_only
async def test_the_trial_makes_each_kind_of_call_and_tidies_up(evening, examine):
    ann = await evening.guest()
    room = await evening.group(ann)
    chat_id = int((await ann.ask(room, "/id")).text.split()[-1])
    before = room.messages
    is_well, printed = await examine(chat_id)
    assert is_well and printed.count("accepted") == 10 and "colours kept, countdown kept" in printed
    assert room.messages == before

    room.chat.bot_may_send_photos = False
    evening.faults.add(Fault(method="editMessageText", error=bad_gateway()))
    is_well, printed = await examine(chat_id)
    assert (is_well, printed.count("FAIL"), room.messages) == (False, 2, before)
    assert "not enough rights to send photos" in printed.lower()
    assert "/id there" in (await examine(-404))[1]


@sqlite_only
async def test_the_trial_tries_the_live_tables_button_where_it_can(evening, examine):
    ann, url = await evening.guest(), DEAD_URL.replace("http", "https") + "/"
    room, before = await evening.group(ann), ann.private.messages
    assert "Open table button: not tried" in (await examine(room.chat.id, web_url=url))[1]

    assert "Open table button: accepted" in (await examine(ann.user.id, web_url=url))[1]
    assert ann.private.messages == before


@sqlite_only
async def test_the_trial_names_the_setting_behind_a_refused_button(evening, examine, monkeypatch):
    ann, url = await evening.guest(), DEAD_URL.replace("http", "https") + "/"
    call = Client.call

    async def refusing(client, method, **parameters):
        if url in str(parameters.get("reply_markup")) and "web_app" in str(parameters):
            refusal = f"inline keyboard button Web App URL '{url}' is invalid: Wrong HTTP URL"
            evening.faults.add(Fault(bad_request(refusal), method=method))
        return await call(client, method, **parameters)

    monkeypatch.setattr(Client, "call", refusing)
    printed = (await examine(ann.user.id, web_url=url))[1]
    (line,) = [line for line in printed.splitlines() if "Open table button:" in line]
    assert line.startswith("FAIL") and line.endswith("Check BOT_WEB_URL.")


@sqlite_only
async def test_an_interrupted_trial_tidies_up(evening, examine):
    room = await evening.group(await evening.guest())
    before = room.messages
    report = await examine(room.chat.id, interrupt_after=20)
    assert (report.cancelled(), evening.sandbox.calls["sendPhoto"]) == (True, 1)
    assert room.messages == before


@sqlite_only
async def test_the_doctor_says_whom_the_bot_serves(examine):
    assert "Serves: anyone" in (await examine())[1]
    assert "only 100123. An id with no minus" in (await examine(allowed_chats="100123"))[1]


async def test_the_log_tells_of_tables_and_groups_by_id_alone(evening, caplog):
    await evening.restart()
    room = await evening.match("war")
    await room.play_out()
    table = await room.stored()
    evening.world.remove_bot(room.chat, room.admin.user)
    await evening.wait()
    lines = [
        "Koloda 4",
        "?startgroup=",
        f"Added to group {room.chat.id}",
        f"Table {table.id} (war) opened in chat {room.chat.id}",
        f"Table {table.id} (war) finished in chat {room.chat.id}",
        f"Removed from group {room.chat.id}",
    ]
    assert [caplog.text.count(line) for line in lines] == [1] * len(lines)
    assert "Ann" not in caplog.text and "Family" not in caplog.text


@sqlite_only
async def test_the_bot_describes_itself_unless_its_owner_has(evening):
    descriptions = evening.world.descriptions
    assert says(descriptions["long", ""], "bot-description") and says(
        descriptions["short", "ru"], "bot-short-description", "ru"
    )
    descriptions |= {("long", ""): "Our club", ("short", "ru"): "Наш клуб"}
    await evening.restart()
    assert [descriptions["long", code] for code in ("", "en", "ru")] == ["Our club", "", ""]
    assert descriptions["short", "ru"] == "Наш клуб" and says(
        descriptions["short", "en"], "bot-short-description"
    )


@sqlite_only
async def test_the_doctor_checks_the_live_tables_address_and_botfathers_step(
    site, evening, examine
):
    assert (await network.page(site.local())).verdict == "ok"
    assert "HTTP 404" in (await network.page(site.local() + "elsewhere/")).text
    evening.world.main_web_app = None
    is_well, printed = await examine(web_url=DEAD_URL.replace("http", "https"))
    assert not is_well and "must be running" in printed
    assert "note  Mini App" in printed and "Configure Mini App" in printed


@sqlite_only
async def test_the_doctor_and_the_log_say_where_to_read_of_a_live_table_that_is_off(
    evening, examine, caplog
):
    is_well, printed = await examine()
    assert is_well and re.search("note  Live table: .*docs/live-table.md", printed)
    await evening.restart()
    assert "docs/live-table.md" in caplog.text


@sqlite_only
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"token": "42:wrong"},
        {"turn_seconds": "0"},
        {"api_url": DEAD_URL},
        {"database": "."},
        {"database": "no/such.db"},
        {"metrics_listen": DEAD_URL.removeprefix("http://")},
    ],
    ids=",".join,
)
async def test_the_doctor_speaks_russian(evening, examine, changes):
    room = await evening.group(await evening.guest())
    console.use_language("ru")
    _, printed = await examine(room.chat.id, **changes)
    # Names, commands and paths stay Latin, but no three English words come in a row.
    assert not re.search(r"(\b[a-z]+ ){3}", re.sub("`.*?`", "", printed))
    assert all(re.match("[а-яА-Я]", line) for line in printed.splitlines())


@sqlite_only
@pytest.mark.parametrize("moved", [("/", "/socket"), ("/socket",)])
async def test_a_live_tables_address_that_redirects_is_a_fault(site, moved):
    async def answer(request):
        if request.path in moved:
            raise web.HTTPFound(f"{site.local()}{request.path[1:]}?key=hunter2")
        return web.Response()

    async with RawTestServer(answer) as front:
        verdict, text = await network.page(str(front.make_url("/")))
    assert verdict == "fail" and f"redirects to {site.local()}" in text and "hunter2" not in text
