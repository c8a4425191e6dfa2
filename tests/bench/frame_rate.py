"""The live table's frame rate through a deal and a drag, with the processor slowed four times.

python -m tests.bench.frame_rate
"""

import asyncio
import shutil

import aiohttp
from playwright.async_api import async_playwright

from tests.bench.virtual import new_evening
from tests.harness.browser import FLAGS, NAMES
from tests.harness.pages import PUBLIC_URL, Site
from tests.harness.web_client import WebClient

SLOWED = 4
COUNT_FRAMES = """(ms) => new Promise((done) => {
  const times = [];
  const note = (now) => {
    times.push(now);
    if (now - times[0] < ms) return requestAnimationFrame(note);
    const longest = Math.max(...times.slice(1).map((each, index) => each - times[index]));
    done([(times.length - 1) / (now - times[0]) * 1000, longest].map(Math.round));
  };
  requestAnimationFrame(note);
})"""


async def measure(site, browser, players):
    room = await site.evening.lobby("durak", players)
    url = await site.url_for(room.guests[0], room)
    phone = {"has_touch": True, "device_scale_factor": 2, "framed": False}
    client = await WebClient.open(browser, url, (390, 700), **phone)
    device = await client.tab.context.new_cdp_session(client.tab)
    await device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    await asyncio.sleep(1)
    counting = asyncio.create_task(client.tab.evaluate(COUNT_FRAMES, 1200))
    await room.guests[0].tap(room, "start:")
    deal = await counting
    counting = asyncio.create_task(client.tab.evaluate(COUNT_FRAMES, 1500))
    await client.carry("[data-card]", (200, 300), steps=90)
    print(f"{players} players, as frames a second and the longest in ms:", end=" ")
    print(f"deal {deal}, drag {await counting}")
    await client.tab.close()


async def main():
    async with (
        new_evening() as evening,
        aiohttp.ClientSession() as session,
        async_playwright() as playwright,
    ):
        site = Site(evening, session)
        evening.world.main_web_app = PUBLIC_URL
        await evening.start(**site.settings)
        path = next(filter(None, map(shutil.which, NAMES)))
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        for players in (2, 8) * 3:
            await measure(site, browser, players)


if __name__ == "__main__":
    asyncio.run(main())
