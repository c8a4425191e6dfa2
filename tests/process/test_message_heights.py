"""With eight at the table, every screen of a whole match fits a small phone in the demo."""

from dataclasses import replace

import pytest

from bot.cli import demo
from bot.runtime.clock import Clock
from bot.sandbox.server import Sandbox
from bot.sandbox.window import MESSAGES_SHOWN, Window
from bot.wording.texts import texts
from games.registry import GAMES
from tests.harness.evening import SHORTEST
from tests.harness.marks import sqlite_only

PHONE_HEIGHT = 610
HEIGHTS = "nodes => nodes.map((node) => [node.offsetHeight, node.innerText])"


async def play(evening, game, language, people, pace):
    """A whole match, in which someone misses a turn."""
    names = (
        texts(language).plain("demo-players").split(", ")[: min(people, GAMES[game].max_seats or 8)]
    )
    room = await evening.group(
        *[await evening.guest(name, language) for name in names], supergroup=True
    )
    options = ["option:knockout:true", "option:lives:2"] if people > 2 else ["option:target:1"]
    options += ["option:teams:true", f"pace:{pace}"]
    if game in ("thousand", "hearts", "eights"):
        options += ["option:target:50"] if game == "hearts" else SHORTEST
    await evening.match(
        game, room=room, computers=max(0, GAMES[game].min_seats - people), options=options
    )
    if not GAMES[game].has_hands:
        await room.guests[0].tap(room, "auto:")
        await evening.until(lambda: room.find("rematch:"), 200)
        return
    await evening.wait(130)
    for guest in room.guests[::2]:
        await guest.say(guest.private, "?")
    await evening.wait(5)
    await room.play_out()


def tallest(history):
    """By a rough measure, as many as the page shows."""
    in_play = [
        m for _, m in history if not any("start:" in b.get("callback_data", "") for b in m.buttons)
    ]

    def rough(message):
        wrapped = sum(1 + len(line) // 36 for line in message.text.splitlines())
        return wrapped + 2 * len(message.keyboard) + 5 * bool(message.file)

    return sorted(in_play, key=rough)[-MESSAGES_SHOWN:]


async def show(page, messages, files, language):
    sandbox = Sandbox(Clock())
    Window(sandbox, {language: demo.page_texts()[language]}, tunnel="")
    group = next(chat for chat in sandbox.world.chats.values() if chat.id < 0)
    sandbox.world.files.update(files)
    for message in messages:
        group.append(replace(message))
    async with sandbox:
        await page.goto(sandbox.url, wait_until="load")
        await page.locator("#group article").nth(len(messages) - 1).wait_for()
        await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
        return await page.locator("#group article").evaluate_all(HEIGHTS)


@sqlite_only
@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("game", "pace"), [*((game, 60) for game in GAMES), ("durak", 0), ("101", 0), ("thousand", 0)]
)
async def test_eight_players_fit_a_phone(site, evening, page, game, language, pace):
    """With the live table on, as in the demo, since its button takes room."""
    await play(evening, game, language, 8, pace)
    height, text = max(await show(page, tallest(evening.history), evening.world.files, language))
    assert height <= PHONE_HEIGHT, text
