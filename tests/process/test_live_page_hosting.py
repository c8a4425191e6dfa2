"""The live table's page behind tunnels, through upgrades and faults, and on a desktop."""

import asyncio
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from bot.sandbox.mini_apps import launch_data
from bot.web import assets
from tests.harness.marks import sqlite_only
from tests.harness.process import eventually
from tests.harness.web_client import WebClient
from tests.harness.wording import words

pytestmark = sqlite_only


@pytest.fixture
async def url(site, evening):
    """Of the page of whoever is on turn."""
    site.room = await evening.match()
    site.guest = await site.room.on_turn()
    return await site.url_for(site.guest, site.room)


def loads(client):
    return sum(each.resource_type == "document" for each in client.requests) - 1


@pytest.mark.parametrize("strips", [pytest.param(False, marks=pytest.mark.long), True])
@pytest.mark.parametrize("path", [pytest.param("/play/", marks=pytest.mark.long), "/play"])
async def test_a_tunnel_may_strip_the_path_and_the_slash_may_be_missing(
    site, browser, url, strips, path
):
    async def pipe(reader, writer, is_request):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if is_request and data.startswith(b"GET "):
                    if not data.startswith(b"GET /play"):
                        break
                    if strips:
                        data = b"GET /" + data.removeprefix(b"GET /play").removeprefix(b"/")
                writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", site.port)
        await asyncio.gather(pipe(reader, requests, True), pipe(answers, writer, False))

    async with await asyncio.start_server(tunnel, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        client = await WebClient.open(browser, url.replace(f"{site.port}/play/", f"{port}{path}"))
        await expect(client.find("[data-move]").first).to_be_visible()
        assert (loads(client), client.errors) == (1, [])
        await client.tab.close()


async def test_each_upgrade_reloads_an_open_page_once(evening, browser, url, monkeypatch):
    client = await WebClient.open(browser, url)
    for count, version in enumerate(("second", "third"), 2):
        monkeypatch.setattr(assets, "VERSION", version)
        await evening.restart()
        await client.find(f"html:has(script[src*={version}]) .seat").first.wait_for()
        assert loads(client) == count and client.said("hello")[-1]["renewal"]


@pytest.mark.long
async def test_a_page_that_is_still_old_after_a_reload_stops(browser, url, monkeypatch):
    monkeypatch.setattr(assets, "VERSION", "only the socket's")
    client = await WebClient.launch(browser, url)
    await expect(client.find("#status")).to_have_text(words("page-unknown-person"))
    assert loads(client) == 2


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("hand.js", 1),
        pytest.param("cards.css", 1, marks=pytest.mark.long),
        pytest.param("hand.js", None, marks=pytest.mark.long),
    ],
)
async def test_a_missing_file_is_tried_once_more(browser, url, name, times):
    async def lose(tab):
        await tab.route(f"**/{name}", lambda route: route.fulfill(status=404), times=times)

    client = await WebClient.launch(browser, url, prepare=lose)
    shown = client.find("[data-move]") if times else client.find(f"text={words('page-broken')}")
    await expect(shown.first).to_be_visible()
    assert loads(client) == 2


async def test_a_page_that_throws_confirms_nothing_and_hands_over(evening, browser, url):
    async def spoil(tab):
        await tab.add_init_script("Element.prototype.insertBefore = () => { throw Error('no') }")

    client = await WebClient.launch(browser, url, prepare=spoil)
    await expect(client.find("#status")).to_have_text(words("page-broken"))
    await client.run("new Promise(requestAnimationFrame)")
    await evening.wait(2)
    assert client.frames[0]["turn"] and client.said("seen") == []
    assert await evening.ledger.run("SELECT viewer FROM open_pages") == []


@pytest.mark.long
async def test_old_launch_data_is_met_with_advice(site, evening, browser, url):
    old = launch_data(evening.sandbox.token, site.guest.user, evening.clock.now() - 25 * 3600)
    client = await WebClient.launch(browser, f"{site.local()}#{urlencode({'tgWebAppData': old})}")
    await expect(client.find("#status")).to_have_text(words("page-expired"))


async def test_on_a_desktop_presence_takes_a_sign_of_life(browser, url):
    client = await WebClient.open(browser, url.replace("Platform=ios", "Platform=tdesktop"))

    async def becomes(visible):
        await eventually(lambda: [p["visible"] for p in client.said("pulse")][-1:] == [visible])

    await client.run("dispatchEvent(new Event('blur'))")
    await becomes(False)
    await client.tab.mouse.move(100, 100)
    await becomes(True)
    await client.run("{ const later = Date.now() + 121_000; Date.now = () => later }")
    await becomes(False)
