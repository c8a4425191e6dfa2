"""Typing the bot's name in some chat, and the post that comes of it."""

from urllib.parse import parse_qs, urlsplit

import pytest

from bot.sandbox.markup import CHAT_PICKER
from bot.sandbox.world import BOT
from bot.tables.action import Action
from bot.telegram.screens import posts
from bot.telegram.screens.screen import Memory
from bot.telegram.screens.tables import Surroundings
from bot.view import Views
from bot.view.links import start_link
from tests.harness.wording import is_button, untagged


def usual_data(button):
    """Return a button's data without the code that it has on a post."""
    data = button.get("callback_data", "")
    return data.split(":", 2)[2] if data.startswith(f"{posts.TABLE}:") else data


def link_in(message):
    return next(entity["url"] for entity in message.entities if entity["type"] == "text_link")


def code_in(message):
    return link_in(message).partition("=")[2]


def invitation_on(message):
    """Return the link that a message's Invite would pass on, with inline mode on or off."""
    for button in message.buttons:
        if CHAT_PICKER in button:
            return start_link(BOT.username, button[CHAT_PICKER]["query"])
        if "/share/" in button.get("url", ""):
            return parse_qs(urlsplit(button["url"]).query)["url"][0]
    return None


def screen_for(table, post, before=Memory()):  # noqa: B008
    """Return what a stored post should show, with the live table off."""
    view, home = Views(table).of(None, post.language), table.home
    around = Surroundings(BOT.username, before=before)
    return posts.table(view, around, home.code, lists_games=home.choosing_after == table.id)


async def posts_behind(world, ledger):
    """Return the stored posts that do not show their table. Skipped tricks would count as such."""
    return [
        post
        for table in await ledger.tables()
        for post in (table.home.posts if table.is_latest else ())
        if message_of(world, post).text != untagged(screen_for(table, post).text)
    ]


def message_of(world, post):
    """Return a stored post as it stands in its chat, or None if it has been deleted."""
    chat, message_id = world.inline.place_of(post.address)
    return chat.messages.get(message_id)


@pytest.fixture
async def inline(evening):
    """The evening's bot, with inline mode switched on in BotFather."""
    evening.world.inline.is_on = True
    await evening.restart()
    return Inline(evening)


class Inline:
    def __init__(self, evening):
        self.evening, self.world = evening, evening.world

    async def pair(self, *, known=(True, True), language="en"):
        """Return Ann, Bob and their own chat."""
        ann = await self.evening.guest("Ann", language, known=known[0])
        bob = await self.evening.guest("Bob", known=known[1])
        return ann, bob, self.world.add_pair(ann.user, bob.user)

    async def ask(self, guest, chat, text=""):
        await self.evening.wait(1)  # Nobody gets from one chat to another any faster.
        query = self.world.inline.ask(guest.user, chat, text)
        await self.evening.until(query.answered.is_set, within=1)
        return query

    async def post(self, guest, chat, text="durak", position=-1):
        """Send one of the results: by default the last, which is for a new party."""
        query = await self.ask(guest, chat, text)
        return Post(self.evening, self.world.post(query, query.results[position]))

    async def invite(self, guest, chat):
        _, button = await self.evening.until(lambda: guest.private.find(Action.INVITE))
        return await self.post(guest, chat, button[CHAT_PICKER]["query"])

    async def lobby(self, game="durak"):
        ann, bob, chat = await self.pair()
        post = await self.post(ann, chat, game)
        await post.tap(bob, Action.JOIN)
        return ann, bob, post

    async def match(self, game="durak"):
        ann, bob, post = await self.lobby(game)
        await post.tap(ann, Action.START)
        return ann, bob, post


class Post:
    def __init__(self, evening, sent):
        self.evening, self.sent, self.chat, self.code = evening, sent, sent.chat, code_in(sent)

    @property
    def message(self):
        return self.chat.messages[self.sent.id]

    @property
    def text(self):
        return self.message.text

    @property
    def edits(self):
        """Return when it was edited."""
        history = self.evening.history
        return [at for at, m in history if (m.chat, m.id) == (self.chat, self.sent.id)][1:]

    def find(self, wanted):
        for button in self.message.buttons:
            if is_button(button | {"callback_data": usual_data(button)}, wanted):
                return button
        return None

    async def tap(self, guest, wanted):
        button = await self.evening.until(lambda: self.find(wanted))
        return await guest.press(self.message, button["callback_data"])

    async def table(self):
        """Return its party's latest table, or None if there is no such party."""
        tables = await self.evening.ledger.tables()
        return next((t for t in tables if t.home.code == self.code and t.is_latest), None)

    async def is_current(self):
        table = await self.table()
        screens = (screen_for(table, post) for post in table.home.posts)
        return self.text in [untagged(screen.text) for screen in screens]
