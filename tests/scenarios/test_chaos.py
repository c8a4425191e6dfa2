"""Many tables, careless people and an unreliable Telegram, all from one seed."""

import html
import random
import re

import pytest

from bot.sandbox.errors import bad_gateway, bad_request, too_many_requests
from bot.sandbox.faults import Fault
from bot.sandbox.world import BOT
from bot.tables.model import Phase
from games.registry import GAMES
from tests.harness.evening import legal_buttons
from tests.harness.tables import board_of, hand_of

PEOPLE = 24
COMMANDS = [
    "/leave",
    "/hand",
    "/table",
    "/kick",
    "/stats",
    "/replay",
    "/language ru",
    "/language en",
]
FAULTS = [
    {"chance": 0.03, "error": too_many_requests(4)},
    {"chance": 0.03, "error": bad_gateway()},
    {"chance": 0.03, "lose_reply": True},
    {"chance": 0.01, "page": (404, "<h1>Not Found</h1>")},
    {"chance": 0.01, "method": "edit", "delay": 25},
    {"chance": 0.01, "method": "send", "delay": 22},
    {"chance": 0.01, "method": "edit", "error": bad_request("A_CODE_FROM_NEXT_YEAR")},
    {"chance": 0.002, "method": "edit", "error": too_many_requests(237)},
    {"chance": 0.3, "method": "getChatAdministrators", "delay": 60},
]
WANTED = ("flip:", "start:", "rematch:", "resume:", "open:", "second:", "join:")


class Mob:
    def __init__(self, evening, rooms, seed):
        self.evening, self.world, self.rooms, self.rng = (
            evening,
            evening.world,
            rooms,
            random.Random(seed),
        )

    def act(self):
        room = self.rng.choice(self.rooms)
        guest = self.rng.choice(room.guests)
        deeds = {
            self.play: 60,
            self.press_on: 22,
            self.press_anything: 12,
            self.command: 5,
            self.mischief: 1,
        }
        self.rng.choices(list(deeds), list(deeds.values()))[0](room, guest)

    def play(self, room, guest):
        for each in room.guests[:-1]:  # the last of each group is always looking elsewhere
            self._press(each, each.private.messages[-4:], legal_buttons)

    def press_on(self, room, guest):
        def onward(message):
            return [b for b in message.buttons if b.get("callback_data", "").startswith(WANTED)]

        self._press(self.rng.choice([guest, room.admin]), room.messages[-2:], onward)

    def press_anything(self, room, guest):
        def any_button(message):
            return [b for b in message.buttons if "callback_data" in b]

        ever_shown = [
            m for _, m in self.evening.history[-600:] if m.chat.id in (room.chat.id, guest.user.id)
        ]
        self._press(guest, ever_shown, any_button)

    def command(self, room, guest):
        text = self.rng.choice([*COMMANDS, f"/play {self.rng.choice(list(GAMES))}"])
        self.world.say(guest.user, room.chat, text)

    def mischief(self, room, guest):
        luck = self.rng.random()
        if luck < 0.2:
            guest.user.name += "x"
        elif luck < 0.3:
            self.evening.clock.error = self.rng.choice([-3600, 0, 24 * 3600])
        elif luck < 0.4 and room.messages:
            self.world.delete(room.last)
            self.world.say(guest.user, room.chat, "/table")
        elif luck < 0.7:
            self.world.block_bot(guest.user)
            self.world.say(guest.user, guest.private.chat, "/start")
        else:
            self.world.say(guest.user, room.chat, "/stop")

    def _press(self, guest, messages, buttons_of):
        choices = [(message, button) for message in messages for button in buttons_of(message)]
        if choices:
            message, button = self.rng.choice(choices)
            self.world.press(guest.user, message, button["callback_data"])


def as_shown(screen):
    text = html.unescape(re.sub("<[^>]+>", "", screen.text))
    return text, [button.text for row in screen.keyboard for button in row]


async def posted_screens(evening):
    rows = await evening.ledger.run("SELECT table_id, viewer, chat_id, message_id FROM screens")
    return {(table_id, viewer): place for table_id, viewer, *place in rows}


async def check_screens_are_current(evening):
    posted = await posted_screens(evening)
    for table in await evening.ledger.tables():
        expected = {0: board_of(table, BOT.username)}
        if table.match and table.game.has_hands:
            expected |= {s.person.id: hand_of(table, s.person.id) for s in table.seats if s.person}
        for viewer, screen in expected.items():
            if screen is None:
                assert (table.id, viewer) not in posted
                continue
            if viewer == 0 and table.phase is Phase.FINISHED and (table.id, 0) not in posted:
                continue
            chat_id, message_id = posted[table.id, viewer]
            chat = evening.world.chats[chat_id]
            if message_id in chat.deleted_but_cached:
                continue
            message = chat.messages[message_id]
            assert (message.text, [button["text"] for button in message.buttons]) == as_shown(
                screen
            )


async def playing(evening, *, in_private):
    tables = await evening.ledger.tables()
    return [t for t in tables if t.phase is Phase.PLAYING and t.in_group != in_private]


async def check_can_go_on(evening, table):
    """A game in private has no clock, so it waits for its player's next tap."""
    chat = evening.world.chats[table.place.chat_id]
    posted = await posted_screens(evening)
    _, message_id = posted[table.id, chat.id if table.game.has_hands else 0]
    screen = chat.messages[message_id]
    (user,) = chat.members.values()
    moves = [button["callback_data"] for button in legal_buttons(screen)]
    evening.world.press(user, screen, moves[0] if table.game.has_hands else f"flip:{table.id}")
    await evening.wait(1)
    (after,) = [each for each in await evening.ledger.tables() if each.id == table.id]
    assert after.match != table.match or any(wait.picking for wait in after.waits)


@pytest.mark.parametrize(
    ("seed", "tables_a_game", "steps"),
    [(2, 1, 200), pytest.param(1, 3, 2200, marks=pytest.mark.long)],
)
async def test_chaos(evening, seed, tables_a_game, steps):
    rng = random.Random(seed)
    people = [await evening.guest(f"P{n}", rng.choice(["en", "ru"])) for n in range(PEOPLE)]
    rooms = []
    for game in list(GAMES) * tables_a_game:
        room = await evening.group(*rng.sample(people, 4))
        rooms.append(await evening.match(game, room=room, computers=1, options=["length:quick"]))
    for game in GAMES:  # the mob opens such games too, but only now and then
        loner = await evening.guest()
        await loner.tap(await evening.lobby(game, room=loner.private), "start:")

    evening.faults.repeat_chance = 0.1
    rooms[0].chat.slow_mode_seconds = 30
    for fault in FAULTS:
        evening.faults.add(Fault(times=float("inf"), **fault))
    mob = Mob(evening, rooms, seed)
    for step in range(1, steps):
        mob.act()
        await evening.wait(rng.expovariate(4))
        if step % min(700, steps // 2) == 0:
            await evening.wait(70)  # everyone looks away, and turns time out
            await evening.restart(down_for=rng.uniform(0, 90))

    # Left alone, a group's table must come to rest: finished, closed, paused or a lobby.
    evening.faults.clear()
    evening.clock.error = rooms[0].chat.slow_mode_seconds = 0
    for _ in range(100):  # a break may last an hour
        await evening.wait(60)
        if not await playing(evening, in_private=False):
            break
    await evening.wait(300)  # for the longest flood wait
    tables = await evening.ledger.tables()
    assert [table.waits for table in await playing(evening, in_private=False)] == []
    due = await evening.ledger.due()
    assert [table for table in tables if bool(due[table.id]) != table.is_open] == []
    finished = {table.game.name for table in tables if table.phase is Phase.FINISHED}
    # Runs differ, and now and then the mob deserts every table of some game.
    assert len(finished) > (len(GAMES) / 2 if tables_a_game > 1 else 0)
    assert await evening.ledger.run("SELECT * FROM outbox") == []
    await evening.ledger.check_results()
    await check_screens_are_current(evening)
    waiting = await playing(evening, in_private=True)
    assert {table.game.name for table in waiting} == set(GAMES)
    for table in waiting:
        await check_can_go_on(evening, table)
