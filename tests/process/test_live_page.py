"""The live table's page, in a browser."""

import asyncio
import json
import re
import signal
import subprocess
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.async_api import expect

from bot.runtime.clock import Clock
from bot.sandbox import mini_apps
from bot.sandbox.server import Sandbox
from bot.view.links import Links, TableLink
from bot.web import auth
from games.cards import pack
from games.registry import GAMES
from tests.harness.crowd import Crowd
from tests.harness.evening import NAMES, SHORTEST
from tests.harness.ledger import Ledger
from tests.harness.marks import sqlite_only
from tests.harness.pages import PUBLIC_URL
from tests.harness.ports import free_port
from tests.harness.process import Koloda, eventually
from tests.harness.web_client import CLIENT, NODE_MODULES, TELEGRAMS_SCRIPT, WebClient
from tests.harness.wording import words

TOKEN = "42:a-token-for-this-test"
NATIVE_APP = """window.heard = []; window.TelegramWebviewProxy = {
  postEvent: (eventType, data) => heard.push({ eventType, eventData: JSON.parse(data) }) }"""


@pytest.fixture
def node_modules(lacking):
    if not TELEGRAMS_SCRIPT.exists():
        lacking("Telegram's script is not installed (make check-pages)")
    return NODE_MODULES


@sqlite_only
@pytest.mark.parametrize(
    "game",
    [name if name == "hundred" else pytest.param(name, marks=pytest.mark.long) for name in GAMES],
)
async def test_a_match_between_the_page_and_the_chat(site, evening, each_browser, game):
    options = [*SHORTEST, "option:deck:24"]
    room = await evening.lobby(game, computers=game == "hundred", options=options)
    (ann, bob), evening.is_racing = room.guests, True
    client = await WebClient.open(
        each_browser, await site.url_for(ann, room), reduced_motion="reduce"
    )
    await client.sees("#terms")
    await client.tap("[data-verb=start]")
    await client.sees("#terms", 0)
    while (await room.stored()).is_open:
        if not await client.move() and bob.offered:
            await bob.move()
        await evening.wait(1.1)
    assert "Bob" in await client.read("#sheet table")
    if game in ("maumau", "101", "eights"):
        await client.sees("#sheet table", 2)  # The last round, too.
        await client.sees("#sheet h3 + table .mention")
    await client.tap("[data-verb=rematch]")
    await client.sees("[data-verb=start]")


@sqlite_only
async def test_by_keyboard_and_under_a_hostile_name(site, evening, browser):
    ann, bob = await evening.guest("Аня", "ru"), await evening.guest("<img src=x>")
    room = await evening.match(room=await evening.group(ann, bob))
    while not ann.offered:
        await room.move()
        await evening.wait(3)
    url = await site.url_for(ann, ann.private, "dark")
    client = await WebClient.open(browser, url)
    await expect(client.find("html[lang=ru][data-theme=dark] #top .name")).to_have_text(
        "<img src=x>"
    )
    await client.find("#hand .idle").first.press("Enter")
    await expect(client.find("#toast")).not_to_be_empty()
    number = await room.number()
    await client.find("[data-move]").first.press("Enter")
    if await client.find(".picking").count():
        await client.tab.keyboard.press("Enter")
    await client.find("body:not(:has([aria-busy]))").wait_for()
    assert (await room.number() > number, client.errors) == (True, [])
    await expect(client.find("footer :focus")).to_have_count(1)


@sqlite_only
async def test_a_suit_is_asked_for_and_a_rounds_result_can_be_put_away(site, evening, each_browser):
    room = await evening.match("maumau")
    await room.rig(hands=(("JS", "9H"), ("AC", "KD")), pile=("8S",), called=None, turn=0)
    client = await WebClient.open(each_browser, await site.url_for(room.guests[0], room))
    await client.tap("[data-card=JS]")
    await client.sees("#question p")
    await client.tap("[data-move='JS>H']")
    await client.sees("#question p", 0)
    await room.rig(turn=0)
    await evening.wait()
    await client.tap("[data-card='9H'][data-move]")
    assert "15" in await client.read("#sheet tr")
    await client.tap("#sheet button")
    await client.sees("#sheet", 0)


@sqlite_only
@pytest.mark.long
async def test_a_card_on_the_felt_can_be_tapped_as_the_target(site, evening, each_browser):
    room = await evening.match("durak")
    bout = {"table": (("6H", None), ("6D", None)), "trump": "JS", "leader": 1, "defender": 0}
    await room.rig(hands=(("AS", "7C"), ("8C",)), **bout)
    client = await WebClient.open(each_browser, await site.url_for(room.guests[0], room))
    await client.tap("[data-card=AS]")
    await client.tap(".target[data-face='6D']")
    assert (await room.stored()).match.state.table == (("6H", None), ("6D", "AS"))


@sqlite_only
@pytest.mark.long
@pytest.mark.parametrize("size", [(320, 568), (360, 320), (1280, 800)])
async def test_eight_players_and_thirty_cards_can_all_be_seen_and_tapped(
    site, evening, each_browser, size
):
    room = await evening.group(*[await evening.guest(name) for name in NAMES[:8]])
    await evening.match("durak", room=room)
    await room.rig(hands=(pack(52)[:30], *[("AC",)] * 7))
    client = await WebClient.open(each_browser, await site.url_for(room.guests[0], room), size)
    await client.sees("[data-card]", 30)
    await client.sees(".seat", 8)
    # How many points of a 4 px grid would hit each card.
    areas = await client.run(
        """{
          const areas = {};
          for (let x = 0; x < innerWidth; x += 4) for (let y = 0; y < innerHeight; y += 4) {
            const card = document.elementFromPoint(x, y)?.closest("[data-card]")?.dataset.card;
            if (card) areas[card] = (areas[card] ?? 0) + 16;
          }
          return Object.values(areas);
        }"""
    )
    assert len(areas) == 30 and min(areas) >= 24 * 24


@pytest.mark.long
async def test_a_move_made_as_the_bot_is_killed_counts_once(browser, tmp_path):
    database, port = tmp_path / "koloda.db", free_port()
    async with Sandbox(Clock()) as sandbox:
        crowd = Crowd(sandbox.world, lambda _: 3600)
        (group,) = await crowd.gather(database, 1, seats=3)
        await crowd.deal(database, [group], "hundred")
        (table,) = await Ledger(database).tables()
        user = list(group.members.values())[table.match.state.turn]
        link = Links(sandbox.token).write(TableLink(group.id, 0, table.id))
        data = urlencode(
            {"tgWebAppData": mini_apps.launch_data(sandbox.token, user, Clock().now())}
        )
        async with Koloda(sandbox, database, web_url=PUBLIC_URL, listen=f"127.0.0.1:{port}") as bot:
            await eventually(lambda: sandbox.calls["getUpdates"])
            client = await WebClient.open(
                browser, f"http://127.0.0.1:{port}/play/?table={link}#{data}"
            )
            cards = await client.find("[data-card]").count()
            bot.process.send_signal(signal.SIGSTOP)
            await client.find("[data-move]").first.click(position={"x": 14, "y": 20})
            await bot.kill()
            await expect(client.find("#status")).to_have_text(words("page-reconnecting"))
            await bot.start()
            await expect(client.find("[data-card]")).to_have_count(cards - 1)
            await expect(client.find("#status")).to_be_empty()
            assert await asyncio.wait_for(bot.terminate(), 5) == 0
    (table,) = await Ledger(database).tables()
    assert (table.match.number, client.errors) == (1, [])


def test_launch_data_signed_by_another_program_is_accepted(node_modules):
    fields = {"user": {"id": 7, "first_name": "Аня &+/=%"}, "start_param": "x", "signature": "s"}
    script = f"""import {{ sign }} from "@tma.js/init-data-node";
        console.log(sign({json.dumps(fields)}, "{TOKEN}", new Date(1e12)));"""
    command = ["node", "--input-type=module", "-e", script]
    signed = subprocess.check_output(command, cwd=node_modules.parent, text=True).strip()
    assert auth.launch_in(signed, TOKEN, "en").person.id == 7
    assert auth.launch_in(signed, TOKEN + "x", "en") is None


@sqlite_only
@pytest.mark.parametrize(
    "framed", [True, pytest.param(False, marks=pytest.mark.long)], ids=["web client", "native app"]
)
async def test_the_page_says_to_telegram_what_telegrams_script_would(
    site, evening, browser, node_modules, framed
):
    async def be_native(tab):
        await tab.add_init_script(NATIVE_APP)

    room = await evening.match()
    url = await site.url_for(await room.on_turn(), room)
    more = {"framed": framed, "prepare": None if framed else be_native}
    client = await WebClient.open(browser, url, **more)
    await client.move()
    assert {urlsplit(each.url).hostname for each in client.requests if each.url != CLIENT} == {
        "127.0.0.1"
    }
    ours = await client.tab.evaluate("heard")

    blank = await browser.new_page()
    await blank.goto("about:blank#" + urlsplit(url).fragment)
    await blank.evaluate(f"() => {{ {NATIVE_APP} }}")
    await blank.add_script_tag(path=TELEGRAMS_SCRIPT)
    theirs = await blank.evaluate(
        """() => { const app = Telegram.WebApp;
        app.ready(); app.expand(); app.disableVerticalSwipes();
        app.HapticFeedback.notificationOccurred("success").impactOccurred("light");
        return heard; }"""
    )
    assert len(ours) >= 9
    assert [each["eventType"] for each in ours if each not in theirs] == ["iframe_ready"] * framed

    for event in (
        ["safe_area_changed", {"top": 20, "bottom": 10, "left": 0, "right": 0}],
        ["content_safe_area_changed", {"top": 30}],
        ["viewport_changed", {"height": 600, "is_state_stable": True}],
        ["theme_changed", {"theme_params": {"bg_color": "#000000"}}],
        ["visibility_changed", {"is_visible": False}],
    ):
        await client.tab.evaluate(
            """([eventType, eventData]) => frames.length
            ? frames[0].postMessage(JSON.stringify({ eventType, eventData }), "*")
            : Telegram.WebView.receiveEvent(eventType, eventData)""",
            event,
        )
    body = client.find("[data-theme=dark] body")
    await expect(body).to_have_css("padding", "50px 0px 10px")
    await expect(body).to_have_css("height", "600px")
    await eventually(lambda: {"type": "pulse", "visible": False} in client.sent)
    assert client.errors == []


@pytest.mark.long
@pytest.mark.parametrize(
    ("linter", "name", "code"),
    [
        ("eslint", "new.js", "export const last = (cards) => cards.at(-1);"),
        ("eslint", "new.js", "export const texts = await fetch('texts');"),
        ("eslint", "new.js", "export const copy = structuredClone({});"),
        ("eslint", "new.js", "export const show = (rules) => rules.showModal();"),
        ("stylelint", "new.css", "a { --card: min(36cqw, 9px); }"),
        ("stylelint", "new.css", "a { height: 100dvh; }"),
        ("stylelint", "new.css", "a:has(b) { top: 0; }"),
        ("stylelint", "new.css", "a { rotate: 3deg; }"),
    ],
)
def test_the_linters_refuse_what_an_old_phone_lacks(node_modules, linter, name, code):
    command = [
        node_modules / ".bin" / linter,
        "--no-color",
        "--stdin",
        "--stdin-filename",
        f"bot/web/page/{name}",
    ]
    run = subprocess.run(
        command, input=code, cwd=node_modules.parent, text=True, capture_output=True
    )
    assert run.returncode and re.search(r"✖ \d problem", run.stdout + run.stderr)
