"""Renew the README's pictures, by playing a bout of Durak against the running bot.

python -m tests.bench.readme_pictures
"""

import asyncio
import io
from dataclasses import replace
from pathlib import Path

import aiohttp
import pytest
from PIL import Image, ImageDraw

from bot.cli import demo
from bot.runtime.clock import Clock
from bot.sandbox.server import Sandbox
from bot.sandbox.window import Window
from bot.telegram.screens import pictures
from bot.telegram.screens.pictures import draw
from bot.wording.texts import texts
from games.cards import pack
from tests.bench.virtual import new_evening
from tests.harness.browser import chromium
from tests.harness.pages import PUBLIC_URL, Site
from tests.harness.web_client import WebClient

DOCS = Path(__file__).parents[2] / "docs"
SUFFIXES = {"en": "", "ru": ".ru"}
WIDTH, HEIGHT, SCALE, MARGIN = 360, 700, 1.5, 20
FRAME_MS, TRAVEL_MS = 60, 420
HANDS = (
    ("JS", "10S", "QH", "10C", "AC", "7D"),
    ("6H", "8S", "9S", "KH", "8C", "AD"),
    ("6S", "6C", "7H", "9H", "KS", "9D"),
)
TRUMP = "JD"
# The film moves each animation on by itself, so that a slow machine makes the same one.
HOLD_ANIMATIONS = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    return animation;
  };
}"""
ADVANCE = f"""document.getAnimations().forEach((each) => {{
  const time = each.currentTime + {FRAME_MS};
  if (time < each.effect.getComputedTiming().endTime) each.currentTime = time;
  else each.finish();
}})"""


class Film:
    def __init__(self, client, clock):
        self.client, self.clock, self.frames, self.durations = client, clock, [], []

    async def shoot(self, ms=FRAME_MS):
        await self.client.run(set_date(self.clock))
        self.frames.append((await photograph(self.client.tab)).resize((WIDTH, HEIGHT)))
        self.durations.append(ms)

    async def follow(self, card):
        """Film a card on its way to the felt, and rest on it."""
        await self.client.sees(f"#centre [data-face='{card}']")
        for _ in range(TRAVEL_MS // FRAME_MS):
            await self.shoot()
            await self.client.run(ADVANCE)
        await self.client.boxes("#centre")
        await self.shoot(900)

    async def drag(self, card, onto, steps=8):
        x, y = await self.client.spot(f"[data-card='{card}']")
        to_x, to_y = await self.client.spot(f"#centre [data-face='{onto}']")
        await self.client.touch("touchStart", (x, y))
        for share in (step / steps for step in range(1, steps + 1)):
            await self.client.touch("touchMove", (x + (to_x - x) * share, y + (to_y - y) * share))
            await self.shoot(300 if share == 1 else FRAME_MS)
        await self.client.let_go()
        await self.client.boxes("#centre")
        await self.shoot(900)

    def save(self, path):
        first, *rest = self.frames
        first.save(path, save_all=True, append_images=rest, duration=self.durations, quality=80)


def set_date(clock):
    """Return a script that stops a page's date at the bot's, so that its countdowns are right."""
    return f"{{ Date.now = () => {clock.now() * 1000} }}"


async def photograph(tab):
    return Image.open(io.BytesIO(await tab.screenshot())).convert("RGB")


async def deal(evening, language):
    t = texts(language)
    guests = [await evening.guest(n, language) for n in t.plain("demo-players").split(", ")[:3]]
    room = await evening.group(*guests, title=t.plain("demo-group"))
    await evening.match("durak", room=room, veterans=True)
    stock = [card for card in pack(36) if card not in (TRUMP, *sum(HANDS, ()))]
    await room.rig(hands=HANDS, stock=(*stock, TRUMP), trump=TRUMP, leader=2, defender=0)
    return room


async def in_the_chat(browser, evening, message, language):
    """Return a message as the demo shows it."""
    sandbox = Sandbox(Clock())
    Window(sandbox, {language: demo.page_texts()[language]}, tunnel="")
    sandbox.world.files.update(evening.world.files)
    next(chat for chat in sandbox.world.chats.values() if chat.id < 0).append(replace(message))
    async with sandbox:
        size = {"width": WIDTH, "height": HEIGHT}
        tab = await browser.new_page(viewport=size, device_scale_factor=SCALE, bypass_csp=True)
        await tab.add_init_script(set_date(evening.clock))
        await tab.goto(sandbox.url)
        await tab.add_style_tag(content="header, nav, .reply { display: none }")
        await tab.locator("#group article").first.wait_for()
        await tab.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        picture = await photograph(tab)
        await tab.close()
    return picture


def side_by_side(screens):
    width, height = screens[0].size
    size = (MARGIN + len(screens) * (width + MARGIN), height + 2 * MARGIN)
    whole, corners = Image.new("RGB", size, "#10301f"), Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), MARGIN, 255)
    for place, screen in enumerate(screens):
        whole.paste(screen, (MARGIN + place * (width + MARGIN), MARGIN), corners)
    return whole


async def renew(site, browser, language):
    evening, room = site.evening, await deal(site.evening, language)
    anna, boris, vera = room.guests
    phone = {"has_touch": True, "device_scale_factor": SCALE, "framed": False}
    phone["prepare"] = lambda tab: tab.add_init_script(set_date(evening.clock))
    client = await WebClient.open(browser, await site.url_for(anna, room), (WIDTH, HEIGHT), **phone)
    await client.run(HOLD_ANIMATIONS)
    film = Film(client, evening.clock)

    async def attack(guest, card):
        page = await site.open(guest, room)
        await page.act("m", card)
        await film.follow(card)

    await film.shoot(600)
    await attack(vera, "6S")
    await film.drag("10S", "6S")
    await attack(boris, "6H")
    await film.drag("QH", "6H")
    await attack(vera, "6C")
    await client.sees(".bubble", 0)
    live = await photograph(client.tab)
    await client.tab.close()
    film.save(DOCS / f"bout{SUFFIXES[language]}.webp")

    await evening.wait(8)  # The private hand takes over.
    chats = [await in_the_chat(browser, evening, m, language) for m in (room.board, anna.hand)]
    side_by_side([*chats, live]).save(DOCS / f"demo{SUFFIXES[language]}.png", optimize=True)


async def main():
    for language in SUFFIXES:
        async with (
            new_evening() as evening,
            aiohttp.ClientSession() as session,
            chromium(pytest.fail) as browser,
        ):
            pictures.draw = draw  # The benchmarks do without real pictures.
            site = Site(evening, session)
            evening.world.main_web_app = PUBLIC_URL
            await evening.start(**site.settings)
            await renew(site, browser, language)


if __name__ == "__main__":
    asyncio.run(main())
