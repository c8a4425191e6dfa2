"""Who is let in to the live table, and the limits on them."""

import asyncio
import re
from importlib.resources import files
from urllib.parse import parse_qsl, urlencode, urljoin

import aiohttp
import pytest

from bot.actions.entry import PRESS_BURST
from bot.runtime import listening
from bot.sandbox.mini_apps import launch_data
from bot.tables.action import Action
from bot.tables.people import Person
from bot.view.links import Links, TableLink
from bot.web import assets, auth, sockets
from bot.web.protocol import Closed
from tests.harness.marks import sqlite_only, unix_only

pytestmark = sqlite_only


@pytest.fixture
async def hello(site, evening):
    room = await evening.match()
    site.room = room
    return await site.hello_for(room.guests[0], room)


async def test_forged_and_old_launch_data_and_guessed_links_are_sent_nothing(site, evening, hello):
    ann, bob = (guest.user for guest in site.room.guests)
    token, now, fields = (
        evening.sandbox.token,
        evening.clock.now(),
        dict(parse_qsl(hello["launch"])),
    )
    launches = [
        hello["launch"].replace(str(ann.id), str(bob.id)),
        urlencode({key: value for key, value in fields.items() if key != "signature"}),
        urlencode(fields | {"hash": "ё"}),
        launch_data("42:another-bot", ann, now),
        launch_data(token, ann, now, user="{}"),
        "",
    ]
    links = [
        "x",
        "ё",
        hello["link"][:-2] + "AA",
        Links("42:x").write(TableLink(site.room.chat.id, 0, 1)),
    ]
    attempts = [({"launch": each}, Closed.UNKNOWN_PERSON) for each in launches]
    attempts += [
        ({"launch": launch_data(token, ann, now - 24 * 3600 - 5)}, Closed.EXPIRED),
        ({"version": "another"}, Closed.OUTDATED),
        ({"version": ""}, Closed.UNKNOWN_PERSON),
    ]
    for change, code in attempts + [({"link": each}, Closed.UNKNOWN_LINK) for each in links]:
        page = await site.connect()
        await page.send("hello", **hello | change)
        assert (await page.closed_with(), page.frames) == (code, [])
    page = await site.connect()
    await page.send(
        "hello", **hello | {"launch": launch_data(token, ann, now - 23 * 3600, blank="")}
    )
    assert page.frames and not page.socket.compress


async def test_an_open_page_outlives_its_launch_data_even_across_a_restart(site, evening, hello):
    (ann, bob), token = site.room.guests, evening.sandbox.token
    date = evening.clock.now() - auth.MAX_AGE_SECONDS + 5
    hello["launch"] = launch_data(token, ann.user, date)
    await (first := await site.connect()).send("hello", **hello)
    await site.wait(10)
    await evening.restart()
    for change, is_let_in in (
        ({"renewal": first.renewal}, True),
        ({}, False),
        ({"renewal": "2" + first.renewal}, False),
        ({"renewal": "².ё"}, False),
        ({"renewal": first.renewal, "launch": launch_data(token, bob.user, date)}, False),
    ):
        await (page := await site.connect()).send("hello", **hello | change)
        assert page.frames if is_let_in else await page.closed_with() == Closed.EXPIRED


async def test_a_renewal_lasts_a_day_and_launch_data_a_month(evening):
    launch, day = auth.Launch(Person(7, "Ann", "en"), 0), auth.MAX_AGE_SECONDS
    token = evening.sandbox.token
    assert [
        auth.is_fresh(launch, auth.renewal(launch, token, given * day), token, now * day)
        for given, now in ((5, 6), (5, 6.1), (29.5, 30), (30, 30.1))
    ] == [True, False, True, False]


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["{"], Closed.MISUSE),
        (['{"type": "act", "id": "1", "verb": "m", "table": "1e99"}'], Closed.MISUSE),
        (["x" * (sockets.MAX_FRAME_BYTES + 1)], aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
        (['{"type": "seen", "turn": 1}'] * (sockets.MESSAGE_BURST + 1), Closed.MISUSE),
    ],
    ids=["not JSON", "wrong types", "too large", "too many"],
)
async def test_a_socket_that_misbehaves_is_closed(site, hello, messages, code):
    page = await site.connect()
    await page.send("hello", **hello)
    for message in messages:
        await page.socket.send_str(message)
    assert await page.closed_with() == code


@pytest.mark.parametrize("signed_in", [False, True])
async def test_pings_count_as_messages(site, hello, signed_in):
    page = await site.connect()
    if signed_in:
        await page.send("hello", **hello)
    for _ in range(sockets.MESSAGE_BURST + 1):
        await page.socket.ping()
    assert await page.closed_with(3) == Closed.MISUSE


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        (b"", listening.STRANGER_SECONDS),
        (b"GET / HTTP/1.1\r\nHost: b", listening.STRANGER_SECONDS),
        (b"GET /none HTTP/1.1\r\nHost: bot\r\n\r\n", listening.KEEP_ALIVE_SECONDS),
        (b"GET / HTTP/1.1\r\n" + (b"X: " + b"x" * 4000 + b"\r\n") * 20, 0),
    ],
    ids=["nothing", "half a request", "one request", "too much"],
)
async def test_a_connection_that_says_too_little_or_too_much_is_dropped(
    site, evening, said, seconds
):
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    writer.write(said)
    hung_up, began = asyncio.ensure_future(reader.read()), evening.clock.now()
    await evening.until(hung_up.done, seconds + 1)
    assert evening.clock.now() - began == pytest.approx(seconds, abs=1)
    hung_up.exception()
    writer.close()


async def test_requests_past_a_connections_share_wait(site, evening):
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    writer.write(b"HEAD /none HTTP/1.1\r\nHost: bot\r\n\r\n" * 400)
    await evening.wait(1)
    answered = (await reader.read(10**6)).count(b"HTTP/1.1 404")
    assert answered == pytest.approx(listening.REQUEST_BURST + listening.REQUESTS_PER_SECOND, abs=2)
    writer.close()


async def test_a_page_that_finds_no_room_is_told_so(site, evening, hello, monkeypatch):
    monkeypatch.setattr(listening, "MAX_CONNECTIONS", 3)
    await evening.restart()
    ann, bob = site.room.guests
    first, _ = await site.open(ann, site.room), await site.open(bob, site.room)
    page = await site.connect()
    await page.send("hello", **hello)
    assert await page.closed_with() == Closed.FULL
    await first.socket.close()
    assert (await site.open(ann, site.room)).frames


async def enter(site, hello, guest):
    page, evening = await site.connect(), site.evening
    launch = launch_data(evening.sandbox.token, guest.user, evening.clock.now())
    await page.send("hello", link=hello["link"], launch=launch)
    return page


async def test_a_link_shows_its_rematches_and_later_tables_only_to_the_group(site, evening):
    ann, bob, cat, dan, stranger = [await evening.guest(name) for name in "ABCDE"]
    room = await evening.group(ann, bob, cat, dan)
    room.guests = (ann, bob)
    await evening.match("war", room=room)
    hello = await site.hello_for(ann, room)
    evening.world.quit_group(dan.user, room.chat, room.admin.user)
    pages = {guest: await enter(site, hello, guest) for guest in (ann, cat, dan, stranger)}

    async def tables_shown():
        """To pages that have been open all along, which must be as to ones opened afresh."""
        await site.wait(5)
        fresh = [(await enter(site, hello, guest)) for guest in pages]
        shown = [int(page.frame.get("table", 0)) for page in fresh]
        await asyncio.gather(*(page.socket.close() for page in fresh))
        assert [int(page.frame.get("table", 0)) for page in pages.values()] == shown
        return shown

    await room.play_out()
    await ann.tap(room, "Rematch")
    await ann.tap(room, "Start")
    rematch = (await room.stored()).id
    assert await tables_shown() == [rematch] * 4
    await room.play_out()
    await ann.say(room, "/play kings")
    later = (await room.stored()).id
    assert await tables_shown() == [later, later, rematch, rematch]
    room.chat.hides_members = True
    seen = [int((await enter(site, hello, guest)).frame["table"]) for guest in (ann, cat)]
    assert seen == [later, rematch]


async def test_a_link_whose_table_is_gone_shows_none_until_a_member_has_one(site, evening):
    room = await evening.group(ann := await evening.guest("Аня", "ru"))
    gone = {"link": Links(evening.sandbox.token).write(TableLink(room.chat.id, 0, 1))}
    page, other = await enter(site, gone, ann), await enter(site, gone, await evening.guest())
    assert page.frame["sheet"]["title"] == "Сейчас здесь не играют"
    await ann.say(room, "/play war")
    await evening.until(lambda: page.frame.get("phase") == "lobby")
    assert [len(each["sheet"]["notes"]) for each in other.frames] == [1]


async def test_the_page_is_no_private_chat_and_its_actions_count_as_presses(site, evening, hello):
    ann = site.room.guests[0]
    page = await enter(site, hello, ann)
    ann.user.name = "Renamed"
    await ann.tap(site.room, "gist:")
    await page.act("resume")
    assert (await site.room.stored()).seats[0].person.name == "Renamed"
    for number in range(PRESS_BURST + 5):
        await page.socket.send_json({"type": "act", "id": f"burst {number}", "data": "junk"})
    await evening.wait(0.1)
    assert "too fast" in page.answers[f"burst {number}"]


async def test_a_socket_must_begin_with_hello(site):
    await (page := await site.connect()).send("pulse", visible=True)
    assert await page.closed_with() == Closed.MISUSE


async def test_a_private_bots_page_serves_whom_its_chat_serves(site, evening, hello):
    member, stranger = await evening.guest("Mia"), await evening.guest("Sam")
    site.room.chat.members[member.user.id] = member.user
    await evening.restart(allowed_chats=frozenset([site.room.chat.id]))
    assert all([(await enter(site, hello, guest)).frames for guest in (*site.room.guests, member)])
    page = await enter(site, hello, stranger)
    assert (await page.closed_with(), page.frames) == (Closed.NOT_SERVED, [])
    site.room.chat.hides_members = True
    assert await (await enter(site, hello, member)).closed_with() == Closed.UNCONFIRMED
    site.room.chat.hides_members = False
    page = await enter(site, hello, member)
    evening.world.quit_group(member.user, site.room.chat, site.room.admin.user)
    await site.room.admin.say(site.room, "/stop")
    await site.room.guests[0].say(site.room, "/play war")
    await site.wait(5)
    assert "War" not in str(page.frames)
    await evening.restart(allowed_chats=frozenset([-1]))
    for guest in (member, site.room.guests[0]):
        assert await (await enter(site, hello, guest)).closed_with() == Closed.NOT_SERVED


async def test_the_oldest_of_a_persons_sockets_makes_way(site, hello):
    room = site.room
    first, *rest = [
        await site.open(room.guests[0], room) for _ in range(sockets.SOCKETS_A_PERSON + 1)
    ]
    assert await first.closed_with(3) == Closed.OPENED_ELSEWHERE
    assert not any(page.reader.done() for page in rest)


async def test_idlers_neither_stay_nor_keep_a_player_out(site, hello, monkeypatch):
    monkeypatch.setattr(listening, "MAX_STRANGERS", 3)
    first, _, last = [await site.connect() for _ in range(3)]
    assert (await site.open(site.room.guests[0], site.room)).frames
    assert first.reader.done() and not last.reader.done()
    assert await last.closed_with(sockets.SIGN_IN_SECONDS + 1) == Closed.TRY_AGAIN


@unix_only("kind of socket transport")
async def test_a_slow_reader_is_dropped(site, evening, hello, monkeypatch):
    page = await site.open(site.room.guests[0], site.room)
    # The kernel would take megabytes before any were left with us.
    transport = asyncio.selector_events._SelectorSocketTransport
    monkeypatch.setattr(transport, "get_write_buffer_size", lambda _: 40_000)
    await page.send("pulse", visible=True)
    assert await page.closed_with() == aiohttp.WSCloseCode.ABNORMAL_CLOSURE


async def test_the_page_is_small_and_may_be_framed_only_by_telegram(site):
    async with site.session.get(site.local()) as page:
        policy, (script,) = (
            page.headers["Content-Security-Policy"],
            re.findall('src="(.*?)"', await page.text()),
        )
        assert "X-Frame-Options" not in page.headers and page.headers["Cache-Control"] == "no-store"
    assert "unsafe" not in policy and "//telegram.org" not in policy
    assert "default-src 'none'" in policy and policy.endswith(
        "frame-ancestors https://*.telegram.org"
    )
    async with site.session.get(urljoin(site.local(), script)) as module:
        assert assets.VERSION in script and "immutable" in module.headers["Cache-Control"]
    assert sum(len(each.read_bytes()) for each in (files("bot.web") / "page").iterdir()) < 150_000


async def test_with_it_off_nothing_listens_and_no_button_is_shown(site, evening):
    await evening.restart(web_url=None)
    room = await evening.match()
    guest = await room.on_turn()
    assert not room.find(Action.OPEN_TABLE) and not guest.private.find(Action.OPEN_TABLE)
    with pytest.raises(aiohttp.ClientConnectorError):
        await site.connect()
