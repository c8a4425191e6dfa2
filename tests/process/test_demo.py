"""A visitor plays through the demo's page in Chromium."""

import asyncio
import re

import aiohttp
import pytest
from playwright.async_api import expect

from tests.harness.marks import unix_only
from tests.harness.process import COMMAND, environment
from tests.harness.wording import words

pytestmark = unix_only("signal to stop")


@pytest.fixture
async def demo(tmp_path):
    process = await asyncio.create_subprocess_exec(
        COMMAND,
        "demo",
        "--port",
        "0",
        env=environment(),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    yield re.search(r"http://127\.0\.0\.1:\d+/", (await process.stdout.readline()).decode())[0]
    process.terminate()
    await process.communicate()
    assert (process.returncode, list(tmp_path.iterdir())) == (0, [])


@pytest.mark.long
async def test_a_visitor_plays_hundred_at_phone_width_from_the_keyboard(page, demo):
    requested, errors = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    group, private = page.locator("#group"), page.locator("#private")

    async def activate(scope, name):
        await scope.get_by_role("button", name=name).last.press("Enter")

    await page.goto(demo)
    await group.get_by_role("textbox").fill("<img src=x onerror=alert(1)>")
    await page.keyboard.press("Enter")
    await expect(group.locator(".mine .text")).to_have_text("<img src=x onerror=alert(1)>")
    await activate(group, words("hundred/game"))
    await expect(private.get_by_role("button", name=words("demo-start"))).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(private).to_contain_text(words("seated-by-link"))
    await activate(page.locator("nav"), words("demo-group-tab"))
    for count in (1, 2):
        await activate(group, words("button-add-computer"))
        await expect(page.get_by_role("status")).to_have_text(words("computers-now", count=count))
    await activate(group, words("button-start"))
    await activate(group, words("button-my-hand"))
    await expect(page.get_by_role("dialog")).to_contain_text(words("your-cards", cards="").strip())
    await page.keyboard.press("Escape")
    assert (
        await group.locator("img").evaluate(
            "image => image.decode().then(() => image.naturalWidth)"
        )
        == 900
    )

    await activate(page.locator("nav"), words("demo-private-tab"))
    legal, result = (
        private.locator(".success, .danger"),
        private.get_by_text(words("standings-title", game=words("hundred/game"))),
    )
    while True:
        await expect(legal.first).to_be_visible()
        if await result.count():
            break
        before = await private.locator(".text b").last.inner_text()
        await legal.last.press("Enter")
        await expect(private.locator(".text b").last).not_to_have_text(before)

    await page.get_by_role("combobox", name=words("demo-language")).select_option("ru")
    await page.locator("#player").select_option(label="Борис")
    await page.reload()
    await expect(page.locator("#player option:checked")).to_have_text("Борис")
    await expect(page.locator("#player option")).to_have_count(8)
    await expect(group).to_contain_text(words("greeting", "ru").splitlines()[0])
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    assert (errors, [url for url in requested if not url.startswith(demo)]) == ([], [])


async def test_two_friends_go_from_typing_the_name_to_cards(page, demo):
    pair, private = page.locator("#pair"), page.locator("#private")
    cards = private.get_by_role("button", name=re.compile("[♠♥♦♣]"))
    await page.goto(demo)
    await page.locator("[data-tab=private]").click()
    await page.locator("#start").click()
    await page.locator("[data-tab=pair]").click()
    await pair.get_by_role("textbox").fill("@koloda_bot")
    await pair.locator(".results").get_by_role("button", name=words("durak/game")).click()
    await expect(pair.locator(".via")).to_be_visible()

    await page.locator("#player").select_option(label="Boris")
    await pair.get_by_role("button", name=words("button-join")).click()
    await page.locator("#start").click()
    await expect(private.locator(".wide")).to_contain_text(re.compile("Anna.*Boris", re.DOTALL))

    await page.locator("#player").select_option(label="Anna")
    await page.locator("[data-tab=pair]").click()
    await pair.locator(".row").get_by_role("button", name=words("button-start")).click()
    await page.locator("[data-tab=private]").click()
    await expect(cards).to_have_count(6)
    annas = set(await cards.all_inner_texts())
    await page.locator("#player").select_option(label="Boris")
    await expect(cards).to_have_count(6)
    assert annas.isdisjoint(await cards.all_inner_texts())


@pytest.mark.long
async def test_invite_posts_to_a_chosen_chat_whose_link_seats_a_third_friend(page, demo):
    group, private = page.locator("#group"), page.locator("#private")
    await page.goto(demo)
    await page.locator("[data-tab=private]").click()
    await page.locator("#start").click()
    await private.get_by_role("button", name=words("durak/game")).click()
    await private.get_by_role("button", name=words("button-invite")).click()
    await page.get_by_role("dialog").get_by_role("button", name=words("demo-group")).click()
    await group.locator(".results button").click()
    await expect(group.locator(".via")).to_be_visible()

    await page.locator("#player").select_option(label="Vera")
    await expect(page.locator("[data-tab=pair]")).to_be_hidden()
    await group.get_by_role("button", name=words("post-link")).click()
    await page.locator("#start").click()
    await expect(private.locator(".wide")).to_contain_text(re.compile("Anna.*Vera", re.DOTALL))


@pytest.mark.long
async def test_a_reply_tells_the_bot_whom_a_command_is_about(page, demo):
    group = page.locator("#group")
    await page.goto(demo)
    await group.get_by_role("textbox").fill("<b>Hello</b>")
    await page.keyboard.press("Enter")
    await expect(group.locator(".mine")).to_have_count(1)
    await page.locator("#player").select_option(label="Boris")
    await (
        group.locator(".message", has_text="Hello")
        .get_by_role("button", name=words("demo-reply"))
        .click()
    )
    await page.keyboard.type("/stats@koloda_bot\n")
    await expect(group.locator(".mine .quote")).to_have_text("Anna: <b>Hello</b>")
    await expect(group.locator(".replying")).to_be_hidden()
    await expect(group).to_contain_text(words("no-duel"))


@pytest.mark.long
async def test_the_live_table_opens_over_the_chat_and_loads_nothing_from_outside(page, demo):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    await page.goto(demo)
    await page.locator("#group").get_by_role("button", name=words("war/game")).click()
    for key in ("button-options", "button-open-table"):
        await page.locator("#group").get_by_role("button", name=words(key)).click()
    table = page.frame_locator("#mini-app iframe")
    for verb in ("bot+", "start", "flip"):
        await table.locator(f'[data-verb="{verb}"]').click()
    await expect(table.locator("#story")).to_contain_text("takes")
    await page.locator("#mini-app").get_by_role("button", name=words("demo-close")).click()
    await expect(page.locator("iframe")).to_have_count(0)
    assert all(url.startswith("http://127.0.0.1:") for url in requested)


async def test_the_demo_turns_away_other_sites_and_nonsense(demo):
    async with aiohttp.ClientSession() as session:
        for headers, status in (
            ({"Origin": "http://other.test"}, 403),
            ({"Host": "other.test"}, 403),
            ({}, 400),
        ):
            async with session.post(f"{demo}demo/say", data="{}", headers=headers) as response:
                assert response.status == status
        async with session.get(f"{demo}demo/casts") as response:
            cast = (await response.json())["en"]
        anna, boris = (player["id"] for player in cast["players"][:2])
        for to, query in ((cast["group"], "url=x"), (1, "url=x"), (boris, "text=x")):
            act = {"user": anna, "chat": anna, "to": to, "url": f"https://t.me/share/url?{query}"}
            async with session.post(f"{demo}demo/share", json=act) as response:
                assert response.status == 400


@pytest.mark.long
async def test_open_app_asks_to_write_and_leads_to_the_share_sheet(page, demo):
    page.on("dialog", lambda dialog: dialog.accept())
    await page.goto(demo)
    await page.get_by_role("button", name=words("demo-open-app")).click()
    assert (await page.locator("#player").bounding_box())["width"] > 80
    app = page.frame_locator("iframe")
    for name in (words("page-with-friends"), words("durak/game"), words("button-invite")):
        await app.get_by_role("button", name=name).press("Enter")
    await expect(page.locator("#share")).to_contain_text("Boris")
