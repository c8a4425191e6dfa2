"""The webhook, the operator's pages and the proxy."""

import asyncio

import aiohttp
import asyncpg
import pytest

from bot.sandbox.errors import bad_request
from bot.sandbox.faults import Fault
from bot.storage import service
from bot.storage.database import Unavailable
from bot.storage.postgres import DISPATCHER_LOCK
from bot.tables.action import Action
from bot.telegram.incoming.webhook import SECRET_HEADER
from tests.harness.marks import first_quick, postgres_only, sqlite_only, unix_only
from tests.harness.ports import DEAD_PORT, DEAD_URL, free_port
from tests.harness.proxy import proxy_to
from tests.harness.wording import says


async def request(evening, method, url, **details):
    async def fetch():
        async with (
            aiohttp.ClientSession() as session,
            session.request(method, url, **details) as response,
        ):
            return response.status, await response.text()

    task = asyncio.create_task(fetch())
    await evening.until(task.done)
    return task.result()


def webhook():
    port = free_port()
    url = f"http://127.0.0.1:{port}/tg/hook"
    return {"webhook_url": url, "webhook_secret": "s3cret", "listen": ("127.0.0.1", port)}


async def test_a_match_goes_from_polling_to_a_webhook_and_back(evening):
    room = await evening.match("hundred", 3)
    await room.move()
    await evening.restart(**webhook())
    polls = evening.sandbox.calls["getUpdates"]
    await room.move(3)
    assert (await room.number(), evening.sandbox.calls["getUpdates"]) == (4, polls)
    await evening.restart(webhook_url=None)
    await room.play_out()


# Windows reads all that a stranger may send before the handler has seen the secret.
is_long = unix_only("short reads")


@sqlite_only
@pytest.mark.parametrize(
    ("path", "secret", "body", "status"),
    [
        ("/tg/hook", "wrong", b"{}", 403),
        ("/tg/hook", "пароль", b"{}", 403),
        ("/tg/hook", None, b"{}", 403),
        ("/other", "s3cret", b"{}", 404),
        ("/tg/hook", "s3cret", b"not json", 400),
        pytest.param("/tg/hook", "s3cret", b"[" * 100_000, 400, marks=is_long),
        pytest.param("/tg/hook", "s3cret", b" " * (2**20 + 1), 413, marks=is_long),
        ("/tg/hook", "s3cret", b'{"update_id": 1, "message": {"chat": 5}}', 200),
        ("/tg/hook", "s3cret", rb'{"update_id": 3, "poll": "\ud83d"}', 200),
        ("/tg/hook", "s3cret", b'{"update_id": 2, "something_new": {}}', 200),
    ],
    ids=lambda value: str(value)[:12],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_what_the_webhook_answers(evening, path, secret, body, status):
    await evening.restart(**webhook())
    url = f"http://127.0.0.1:{evening.settings.listen[1]}{path}"
    headers = {SECRET_HEADER: secret} if secret else {}
    assert (await request(evening, "POST", url, data=body, headers=headers))[0] == status


async def test_the_webhook_acknowledges_nothing_that_it_could_not_commit(evening, monkeypatch):
    await evening.restart(**webhook())
    room = await evening.match("war")

    async def fail(*_):
        raise Unavailable("away")

    with monkeypatch.context() as outage:
        outage.setattr(service, "claim", fail)
        board, flip = room.find(Action.FLIP)
        press = evening.world.press(room.guests[0].user, board, flip["callback_data"])
        await evening.wait(5)
        assert evening.world.updates.is_pending(press.update_id)
    await evening.wait(5)
    assert await room.number() == 1


@postgres_only
async def test_any_worker_takes_updates_while_another_is_the_courier(evening):
    # The first worker stays the courier, while this one listens where Telegram posts.
    public = webhook()
    await evening.restart(**public | {"listen": ("127.0.0.1", free_port())})
    second = evening.launch(**public)
    await evening.wait(2)
    room = await evening.match("hundred", 2, computers=1)
    await room.move(2)
    await evening.stop()
    evening.bot = second
    await room.play_out()
    assert says(room, "standings-title") == 1


@postgres_only
async def test_a_courier_that_wakes_from_a_freeze_leaves_the_screens_to_its_successor(evening):
    room = await evening.match("hundred", 3)
    guest = await room.on_turn()
    await evening.wait(10)
    successor = await asyncpg.connect(evening.settings.database)
    await successor.execute("""
        SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database d ON d.oid = database
        WHERE locktype = 'advisory' AND datname = current_database()
    """)
    await successor.execute("SELECT pg_advisory_lock($1)", DISPATCHER_LOCK)
    evening.clock.jump(7)
    changes = []
    evening.world.watchers.append(lambda what, _: changes.append(what))
    evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
    await evening.wait(5)
    await successor.close()
    assert (await room.number(), changes) == (1, [])
    await evening.wait(10)
    await room.play_out()


@sqlite_only
async def test_a_webhook_request_that_breaks_off_is_no_error(evening, caplog):
    await evening.restart(**webhook())
    _, writer = await asyncio.open_connection(*evening.settings.listen)
    head = f"POST /tg/hook HTTP/1.1\r\nHost: bot\r\n{SECRET_HEADER}: s3cret\r\nContent-Length: 9"
    writer.write(f"{head}\r\n\r\n{{".encode())
    await evening.wait(1)
    writer.close()
    await evening.wait(1)
    assert "ERROR" not in caplog.text


@sqlite_only
async def test_metrics_count_without_naming_and_health_names_what_has_stalled(evening):
    await evening.restart(metrics_listen=("127.0.0.1", port := free_port()))
    room = await evening.match("hundred", 3)
    await room.move(2)
    await evening.wait(100)
    assert await request(evening, "GET", f"http://127.0.0.1:{port}/healthz") == (200, "ok\n")
    _, metrics = await request(evening, "GET", f"http://127.0.0.1:{port}/metrics")
    for line in ("tables 1.0", "moves_total 2.0", "handover_seconds_count 3.0", "backlog 0.0"):
        assert f"koloda_{line}\n" in metrics
    assert not any(word in metrics for word in ("Ann", "Family", str(-room.chat.id)))

    evening.faults.offline = True
    await evening.wait(70)
    health = await request(evening, "GET", f"http://127.0.0.1:{port}/healthz")
    assert health == (503, "stalled: intake, clock\n")
    _, metrics = await request(evening, "GET", f"http://127.0.0.1:{port}/metrics")
    assert 'koloda_errors_total{kind="network"}' in metrics


@sqlite_only
@pytest.mark.parametrize("scheme", first_quick("http", "socks5"))
async def test_polling_and_sending_both_go_through_the_proxy(evening, scheme):
    async with proxy_to(evening.sandbox, scheme) as (address, asked_for):
        # Nothing listens at this URL: only the proxy knows the way to the sandbox.
        await evening.restart(proxy=address, api_url=DEAD_URL)
        await (await evening.match("war")).play_out()
        await evening.stop()
        await evening.clock.settle()
    assert asked_for == {DEAD_PORT}


@sqlite_only
async def test_turn_clocks_stand_still_while_telegram_cannot_reach_the_webhook(evening, caplog):
    room = await evening.match("hundred", 3)
    await evening.restart(**webhook() | {"webhook_url": f"{DEAD_URL}/hook"})
    guest = await room.on_turn()
    evening.world.press(guest.user, guest.hand, guest.offered[0]["callback_data"])
    await evening.wait(140)
    assert await room.number() == 0
    assert "cannot reach the webhook" in caplog.text


@sqlite_only
async def test_a_webhook_that_another_copy_removed_is_registered_again(evening, caplog):
    await evening.restart(**webhook())
    await evening.world.updates.set_webhook("", None)
    await (await evening.guest()).private.hears("welcome")
    assert "Another copy" in caplog.text


@sqlite_only
@pytest.mark.parametrize("at_start", first_quick(True, False))
async def test_a_webhook_host_that_telegram_cannot_resolve_yet_is_tried_again(
    evening, caplog, at_start
):
    refusal = bad_request("bad webhook: Failed to resolve host: Name or service not known")
    evening.faults.add(fault := Fault(refusal, method="setWebhook", times=3 * at_start))
    await evening.restart(**webhook())
    if not at_start:
        fault.times = 3
        await evening.world.updates.set_webhook("", None)
    await evening.wait(30)
    await (await evening.guest()).private.hears("welcome")
    assert fault.times == 0 and "cannot resolve the host in BOT_WEBHOOK_URL" in caplog.text
    assert "BOT_PROXY" not in caplog.text
