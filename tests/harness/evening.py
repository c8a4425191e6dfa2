"""The real bot, the sandbox and some people, in one process and on one virtual clock."""

import asyncio
import random
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from bot import app
from bot.runtime.settings import Settings
from bot.sandbox.world import BOT
from bot.tables.action import Action
from bot.tables.encoding import encode_table
from bot.tables.policy import waits
from tests.harness.ledger import Ledger
from tests.harness.secrecy import table_id_of
from tests.harness.tables import board_of
from tests.harness.wording import ANY, is_button, says, untagged

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lev")
# Long enough for a group to get a result, a new table, and the old one deleted.
CATCH_UP_SECONDS = 10
# Whichever of these a game lacks is refused.
SHORTEST = ("length:quick", "option:rounds:1")


def legal_buttons(message):
    """While a target is being chosen, only the targets."""
    buttons = message.buttons if message else ()
    for row in message.keyboard[-2:] if buttons else ():
        if row[-1].get("callback_data", "").startswith("unpick:"):
            buttons = row
    return [
        button
        for button in buttons
        if button.get("callback_data", "").startswith("m:") and button.get("style")
    ]


def plain(screen):
    return untagged(screen.text)


def is_result(message):
    return bool(says(message, "standings-title", ANY))


def without_skipped_tricks(board):
    lines = board.text.split("\n")
    return "\n".join(line for line in lines if not says(line, "tricks-unseen", ANY))


class Evening:
    def __init__(self, sandbox, clock, database):
        self.sandbox, self.world, self.clock = sandbox, sandbox.world, clock
        self.faults = self.world.faults
        self.ledger = Ledger(database)
        self.settings = Settings(sandbox.token, str(database), sandbox.url)
        self.entropy = random.Random(7)
        self.history = []
        self.bot = None
        self.expects_errors = False
        self.is_rigged = False  # then no log leads to the stored deal
        self.is_racing = False  # whether someone else's move may overtake a press
        self.world.watchers.append(self._remember)

    def _remember(self, what, message):
        if what != "deleted":
            self.history.append((self.clock.now(), message))

    def launch(self, **settings):
        chosen = replace(self.settings, **settings)
        return asyncio.create_task(
            app.serve(chosen, self.clock.for_the_bot(), self.entropy.randbytes)
        )

    async def start(self, **settings):
        self.settings = replace(self.settings, **settings)
        self.bot = self.launch()
        await self.wait(4)

    async def stop(self):
        if self.bot:
            bot, self.bot = self.bot, None
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot

    async def restart(self, down_for=0, **settings):
        await self.stop()
        self.clock.jump(down_for)
        await self.start(**settings)

    async def skip(self, seconds):
        """As if the bot had run for that long with nothing to do, which would be slow to play."""
        await self.stop()
        await self.ledger.run("UPDATE heartbeat SET beat_at = beat_at + $1", float(seconds))
        await self.restart(down_for=seconds)

    async def wait(self, seconds=CATCH_UP_SECONDS):
        await self.clock.advance(seconds)

    async def until(self, condition, within=30):
        result = await self.clock.advance(within, condition)
        assert result, f"nothing came of waiting {within} s; last shown:\n{self.history[-1:]}"
        return result

    async def guest(self, name="Zoe", language="en", *, known=True):
        guest = Guest(self, self.world.add_user(name, language))
        if known:
            await guest.say(guest.private, "/start")
        return guest

    async def supergroup(self, count=3):
        guests = [await self.guest(name) for name in ("Ann", "Bob", "Cat")[:count]]
        return await self.group(*guests, supergroup=True)

    async def topics(self, *numbers):
        guests = [await self.guest(name) for name in NAMES[:3]]
        forum = await self.group(*guests, forum=True)
        for number in numbers:
            self.world.set_topic(forum.chat, forum.admin.user, number, "open")
        return [Room(self, forum.chat, number, guests, forum.admin) for number in numbers]

    async def group(self, *guests, title="Family", **kind):
        """The group's admin is someone who does not play."""
        admin = Guest(self, self.world.add_user("Admin", guests[0].user.language))
        chat = self.world.add_group(title, [each.user for each in (admin, *guests)], **kind)
        self.world.add_bot(chat, admin.user)
        room = Room(self, chat, guests=guests, admin=admin)
        await self.clock.advance(CATCH_UP_SECONDS, lambda: room.messages)
        return room

    async def lobby(self, game="maumau", people=2, *, computers=0, options=(), room=None):
        room = room or await self.group(*[await self.guest(name) for name in NAMES[:people]])
        host, *others = room.guests
        await host.say(room, f"/play {game}")
        await self.until(lambda: room.find("start:"))
        for guest in others:
            await guest.tap(room, "join:")
        for _ in range(computers):
            await host.tap(room, "bot+:")
        for option in options:
            verb, _, rest = option.partition(":")
            await host.press(room.board, f"{verb}:{table_id_of(room.board)}:{rest}")
        return room

    async def match(self, game="maumau", people=2, *, veterans=False, **arguments):
        """Unless they are `veterans`, it is everyone's first match, and the clock is doubled."""
        room = await self.lobby(game, people, **arguments)
        for guest in room.guests if veterans else ():
            await self.ledger.run("INSERT INTO played VALUES ($1, 0, $2, 0)", guest.user.id, game)
        await room.guests[0].tap(room, "start:")
        await self.until(lambda: room.find("peek:") or room.find("flip:"))
        return room

    async def friends(self, game="durak", people=2, *, options=(), deal=True):
        """At a table with no group. Its room is the host's private chat."""
        host, *others = guests = [await self.guest(name) for name in NAMES[:people]]
        room = Room(self, host.private.chat, guests=guests)
        await host.say(room, f"/play {game}")
        for guest in others:
            await guest.follow(await host.invite(guest))
        for option in options:
            verb, _, rest = option.partition(":")
            await host.press(room.board, f"{verb}:{table_id_of(room.board)}:{rest}")
        if deal:
            await host.tap(room, "start:")
        await self.wait(4)
        return room


class Room:
    """A chat, or one topic of it."""

    def __init__(self, evening, chat, topic=None, guests=(), admin=None, thread=None):
        self.evening, self.chat, self.topic, self.thread = evening, chat, topic, thread
        self.guests, self.admin = guests, admin

    @property
    def mentions(self):
        """Those that notified."""
        return [user_id for message in self.messages for user_id in message.notified]

    @property
    def messages(self):
        everything = self.chat.messages.values()
        return [
            each for each in everything if each.sender.name == BOT.name and each.topic == self.topic
        ]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def board(self):
        return self.find("gist:")[0]

    def find(self, label):
        """The newest button for this action, label or start of its data, and its message."""
        for message in reversed(self.messages):
            for button in message.buttons:
                if is_button(button, label):
                    return message, button
        return None

    async def shows(self, text, within=30):
        def found():
            return next((each for each in reversed(self.messages) if text in each.text), None)

        return await self.evening.until(found, within)

    async def hears(self, key, language="en", *, within=30, **arguments):
        """Wait for a message that has the text with this key."""

        def found():
            latest = reversed(self.messages)
            return next((m for m in latest if says(m, key, language, **arguments)), None)

        return await self.evening.until(found, within)

    async def stored(self):
        tables = await self.evening.ledger.tables()
        here = [
            each
            for each in tables
            if (each.home.chat_id, each.home.topic) == (self.chat.id, self.topic or 0)
            or (not each.group and self.chat.id in each.participants())
        ]
        return max(here, key=lambda table: (table.is_open, table.ended_at or 0, table.id))

    async def next_up(self):
        table = await self.stored()
        following = table.seats[(table.match.state.turn + 1) % len(table.seats)].person
        return next(guest for guest in self.guests if guest.user.id == following.id)

    async def rig(self, **fields):
        """Change the state of the only table, to one that no record could lead to."""
        await self.evening.stop()
        table, self.evening.is_rigged = await self.stored(), True
        table.match.state = structs.replace(table.match.state, **fields)
        waits.restart(table, table.match.moved_at)
        await self.evening.ledger.run("UPDATE tables SET data = $1", encode_table(table))
        await self.evening.start()

    async def number(self):
        return (await self.stored()).match.number

    async def shows_move(self, number, within=30):
        """Wait until that many moves have been made, and the table's message is up to date."""
        for _ in range(2 * within):
            table = await self.stored()
            screen = board_of(table, self.evening.world.bot.username)
            if (
                table.match.number == number
                and self.find("gist:")
                and without_skipped_tricks(self.board) == plain(screen)
            ):
                return
            await self.evening.wait(0.5)
        raise AssertionError(f"move {table.match.number}, and the table shows:\n{self.board.text}")

    async def on_turn(self):
        """The guest whose hand offers a move, once one does."""
        return await self.evening.until(self._mover)

    async def move(self, times=1):
        for _ in range(times):
            await (await self.on_turn()).move()

    async def play_out(self):
        """Play to the standings, by the buttons."""

        def over():
            return any(map(is_result, (*self.messages[-1:], *hands())))

        def hands():
            return [guest.private.last for guest in self.guests if guest.private.messages]

        table = await self.stored()
        self.evening.is_racing = bool(table.game.stage or table.is_slow)
        if not table.game.has_hands:
            await self.guests[0].tap(self, "finish:")
        while (
            next_up := await self.evening.until(lambda: self._mover() or over(), 120)
        ) in self.guests:
            await next_up.move()
        await self.evening.wait()

    def _mover(self):
        return next((guest for guest in self.guests if guest.offered), None)


class Guest:
    def __init__(self, evening, user):
        self.evening, self.user, self.name = evening, user, user.name
        self.private = Room(evening, evening.world.chats[user.id], guests=(self,))
        self._used = None

    @property
    def hand(self):
        """The newest, unless a result has come since: an old one takes a moment to be deleted."""
        found = self.private.find("m:")
        later = (each for each in self.private.messages if found and each.id > found[0].id)
        return found[0] if found and not any(is_result(each) for each in later) else None

    @property
    def offered(self):
        """The legal moves on a hand that has not been played from yet."""
        return [] if self.hand is self._used else legal_buttons(self.hand)

    async def say(self, room, text, quotes=None):
        world = self.evening.world
        message = world.say(self.user, room.chat, text, room.topic, room.thread, quotes)
        await self.evening.clock.settle()
        return message

    async def ask(self, room, text, quotes=None):
        """Send a command and wait for the bot's next message."""
        question = await self.say(room, text, quotes)
        return await self.evening.until(
            lambda: room.messages and room.last.id > question.id and room.last
        )

    async def press(self, message, data, **how):
        await self.evening.wait(0.2)  # nobody taps faster
        press = self.evening.world.press(self.user, message, data, **how)
        await self.evening.until(press.answered.is_set)
        return press

    async def tap(self, room, label):
        message, button = await self.evening.until(lambda: room.find(label))
        if "url" in button:
            return await self.follow(button["url"])
        return await self.press(message, button["callback_data"])

    async def invite(self, friend):
        """Send them the link by the share sheet. Returns it."""
        _, button = await self.evening.until(lambda: self.private.find(Action.INVITE))
        return self.evening.world.share(self.user, button["url"], friend.user).text.split()[0]

    async def follow(self, url):
        self.evening.world.follow_link(self.user, url)
        await self.evening.clock.settle()

    async def move(self):
        """Make the first legal move, calling a suit if it is a jack."""
        for _ in range(2):
            legal = await self.evening.until(lambda: self.offered)
            self._used = self.hand
            press = await self.press(self.hand, legal[0]["callback_data"])
            assert press.toast == "" or self.evening.is_racing
            if not await self.evening.clock.advance(
                2 * legal[0]["callback_data"].endswith(">"), self._picking
            ):
                return

    def _picking(self):
        return bool(self.offered and self.private.find("unpick:"))
