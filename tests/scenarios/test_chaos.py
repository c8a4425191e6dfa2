"""Many tables, careless people and an unreliable Telegram, all from one seed."""

import html
import os
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import cycle, takewhile

import msgspec
import pytest

from bot.sandbox.errors import bad_gateway, bad_request, too_many_requests
from bot.sandbox.faults import Fault
from bot.sandbox.world import BOT
from bot.tables import notices
from bot.tables.action import Action
from bot.tables.notices import CALL_SECONDS
from bot.tables.policy.turn_clock import LONG_TURN_SECONDS
from bot.tables.table import Phase
from bot.tables.table_settings import DAYTIME_SECONDS, NO_CLOCK, QUICK_SECONDS
from bot.telegram.outgoing.message_calls import MAX_COPIES
from bot.telegram.screens import buttons, hand_layout
from bot.telegram.screens.screen import Memory
from bot.telegram.screens.tables import Surroundings, for_everyone
from bot.view import Tricks, Views
from games.registry import GAMES
from locales import LANGUAGES
from tests.harness import repeatable
from tests.harness.evening import SHORTEST, Room, legal_buttons
from tests.harness.posts import invitation_on, message_of, screen_for
from tests.harness.secrecy import table_id_of
from tests.harness.tables import hand_of
from tests.harness.wording import words

PEOPLE = 24
COMMANDS = [
    "/leave",
    "/hand",
    "/table",
    "/kick",
    "/rules",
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
WANTED = (
    *("flip:", "start:", "rematch:", "resume:", "open:", "second:", "join:"),
    *("which:", "kick:", "pace:", "remind:", "side:", "another:", "game:", "redeal:", "let-back:"),
)
PACES = (QUICK_SECONDS, NO_CLOCK, QUICK_SECONDS, DAYTIME_SECONDS)


class Mob:
    """A room with no admin is a circle of friends, each of whom has only their private chat."""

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
            self.pass_a_link: 5,
            self.press_on_a_post: 8,
            self.send_a_post: 1,
            self.mischief: 1,
        }
        self.rng.choices(list(deeds), list(deeds.values()))[0](room, guest)

    def play(self, room, guest):
        for each in room.guests[:-1]:  # the last of each group is always looking elsewhere
            self._press(each, each.private.messages[-4:], legal_buttons)

    def press_on(self, room, guest):
        def onward(message):
            return [b for b in message.buttons if b.get("callback_data", "").startswith(WANTED)]

        who = self.rng.choice([guest, room.admin or guest])
        self._press(who, seen_by(room, guest).messages[-len(room.guests) // 2 :], onward)

    def press_anything(self, room, guest):
        def any_button(message):
            return [b for b in message.buttons if "callback_data" in b]

        chats = seen_by(room, guest).chat.id, guest.user.id
        ever_shown = [m for _, m in self.evening.history[-600:] if m.chat.id in chats]
        self._press(guest, ever_shown, any_button)

    def command(self, room, guest):
        text = self.rng.choice([*COMMANDS, f"/play {self.rng.choice(list(GAMES))}"])
        self._say(guest, seen_by(room, guest), text)

    def pass_a_link(self, *_):
        """Any that they were ever shown, to anyone. Or else they void it, or kick somebody."""
        room = self.rng.choice([each for each in self.rooms if not each.admin])
        guest = self.rng.choice([room.guests[0], self.rng.choice(room.guests)])
        shown = (m for _, m in self.evening.history if m.chat.id == guest.user.id)
        links = [(message, url) for message in shown if (url := invitation_on(message))]
        if not links:
            return
        message, url = self.rng.choice([links[-1], self.rng.choice(links)])
        luck, table_id = self.rng.random(), table_id_of(message)
        friend = self.rng.choice(self.rng.choice([room, self.rng.choice(self.rooms)]).guests).user
        if luck < 0.15:
            self.world.press(guest.user, message, f"link:{table_id}")
        elif luck < 0.35:
            target = self.rng.choice(room.guests).user
            self.world.press(guest.user, message, f"kick:{table_id}:{target.id}")
        else:
            self.world.follow_link(friend, url)

    def press_on_a_post(self, room, guest):
        """Any button that it ever had, though usually one that it has now."""
        shown = [message for _, message in self.evening.history if message.via_bot]
        post = self.rng.choice(shown)
        if self.rng.random() < 0.7:
            post = post.chat.messages.get(post.id, post)
        reader = self.rng.choice(list(post.chat.members.values()))
        if keys := [each["callback_data"] for each in post.buttons if "callback_data" in each]:
            self.world.press(reader, post, self.rng.choice(keys))
        if self.rng.random() < 0.02 and post.id in post.chat.messages:
            self.world.delete(post)

    def send_a_post(self, room, guest):
        """For a party of their own or a new one, to a chat that the bot is not in."""
        others = [each.user for each in room.guests if each is not guest]
        pair = self.world.add_pair(guest.user, self.rng.choice(others))
        chat = self.rng.choice([pair, self.world.add_group("Work", [guest.user, *others])])
        query = self.world.inline.ask(guest.user, chat, "")

        def choose():
            if query.results:
                self.world.post(query, self.rng.choice(query.results[:4]))

        self.world.clock.call_later(1, choose)

    def mischief(self, room, guest):
        luck, room = self.rng.random(), seen_by(room, guest)
        if luck < 0.2:
            guest.user.name += "x"
        elif luck < 0.3:
            self.evening.clock.error = self.rng.choice([-3600, 0, 24 * 3600])
        elif luck < 0.4 and room.admin and room.messages:
            self.world.delete(room.last)
            self.world.say(guest.user, room.chat, "/table")
        elif luck < 0.7:
            self.world.block_bot(guest.user)
            self.world.say(guest.user, guest.private.chat, "/start")
        else:
            self._say(guest, room, "/stop")

    def _say(self, guest, room, text):
        """Half of the time, in reply to one of the bot's messages."""
        quotes = self.rng.choice([None, self.rng.choice(room.messages[-8:] or [None])])
        self.world.say(guest.user, room.chat, text, quotes=quotes)

    def _press(self, guest, messages, buttons_of):
        choices = [(message, button) for message in messages for button in buttons_of(message)]
        if choices:
            message, button = self.rng.choice(choices)
            self.world.press(guest.user, message, button["callback_data"])


def seen_by(room, guest):
    return room if room.admin else guest.private


async def sit(room, guests, game, pace, *, teams=False):
    """Deal one more table in a group, or one with no group. Computers make up any teams."""
    guests = guests[: GAMES[game].max_seats]
    evening, (host, *others) = room.evening, guests
    before = {table.id for table in await evening.ledger.tables()}
    await host.say(room, f"/play {game}")
    (id_,) = {table.id for table in await evening.ledger.tables()} - before
    lobby = await evening.until(
        lambda: next((m for m in room.messages if table_id_of(m) == id_), None)
    )
    await host.press(lobby, f"pace:{id_}:{pace}")
    for guest in others:
        if room.admin:
            await guest.press(lobby, f"join:{id_}")
        else:
            evening.world.follow_link(guest.user, invitation_on(lobby))
    await evening.clock.settle()
    (table,) = [each for each in await evening.ledger.tables() if each.id == id_]
    # A host who chose teams before finds them filled up already.
    computers = ((len(guests) % 2 or 2) if teams else 1) - sum(s.robot > 0 for s in table.seats)
    sides = [f"option:{id_}:teams:true", f"side:{id_}"] * teams
    shortest = [each.replace(":", f":{id_}:", 1) for each in SHORTEST]
    for data in (*[f"bot+:{id_}"] * computers, *sides, *shortest, f"start:{id_}"):
        await host.press(lobby, data)
    (table,) = [each for each in await evening.ledger.tables() if each.id == id_]
    assert table.match and (len(table.owners), table.settings.turn_seconds) == (len(guests), pace)
    assert bool(table.teams) == teams


def as_shown(screen):
    text = html.unescape(re.sub("<[^>]+>", "", screen.text))
    return text, [button.text for row in screen.keyboard for button in row]


async def posted_screens(evening):
    rows = await evening.ledger.run("SELECT table_id, viewer, chat_id, message_id FROM screens")
    return {(table_id, viewer): place for table_id, viewer, *place in rows}


def screen_of(table, viewer, before=Memory()):  # noqa: B008
    if viewer:
        return hand_of(table, viewer, username=BOT.username, before=before)
    return for_everyone(Views(table).of(None), Surroundings(BOT.username, before=before))


def memory_in(message, fresh):
    """Where its cards lie and how many tricks it skipped: all that its past may decide."""
    cards = {buttons.GAP.text: hand_layout.GAP}
    for names, row in zip(fresh.memory.layout, fresh.keyboard, strict=False):
        cards |= {button.text: name for name, button in zip(names, row, strict=True)}
    rows = (tuple(cards.get(button["text"]) for button in row) for row in message.keyboard)
    skipped = re.search(r"⏩\D*(\d+)", message.text)
    return Memory(
        tuple(takewhile(lambda row: None not in row, rows)),
        Tricks(fresh.memory.tricks.shown, int(skipped[1]) if skipped else 0),
    )


def sent_twice(chat, table):
    """The last of a table's messages, if it is one of two whose ids the bot never learned."""
    own = [message for message in chat.messages.values() if table_id_of(message) == table.id]
    twins = [message for message in own if message.text == own[-1].text]
    return own[-1] if len(twins) >= MAX_COPIES else None


def outcome_in(text):
    """A party's earlier tables are not repainted when it changes its number or its buttons."""
    numbers = (words("table-number", code, number=n) for code in LANGUAGES for n in range(1, 10))
    return re.sub("|".join(re.escape(f" · {each}") for each in numbers), "", text)


async def check_screens_are_current(evening):
    posted = await posted_screens(evening)
    for table in await evening.ledger.tables():
        viewers = {0, *table.viewers} if table.group else set(table.viewers)
        assert {viewer for id_, viewer in posted if id_ == table.id} <= viewers
        for viewer in viewers:
            if (fresh := screen_of(table, viewer)) is None:
                assert (table.id, viewer) not in posted
                continue
            if viewer == 0 and table.phase is Phase.FINISHED and (table.id, 0) not in posted:
                continue
            chat = evening.world.chats[viewer or table.home.chat_id]
            _, message_id = posted.get((table.id, viewer), (None, None))
            if message_id in chat.deleted_but_cached:
                continue
            message = sent_twice(chat, table) if message_id is None else chat.messages[message_id]
            shown = message.text, [button["text"] for button in message.buttons]
            expected = as_shown(screen_of(table, viewer, memory_in(message, fresh)))
            if table.is_latest:
                assert shown == expected
            else:
                assert outcome_in(shown[0]) == outcome_in(expected[0])


async def check_posts_are_current(evening):
    for table in await evening.ledger.tables():
        for post in table.home.posts if table.is_latest else ():
            assert post.code == table.home.code
            if message := message_of(evening.world, post):
                before = memory_in(message, screen_for(table, post))
                shown = message.text, [button["text"] for button in message.buttons]
                assert shown == as_shown(screen_for(table, post, before))


async def check_outbox_is_empty(evening):
    """But for its note of votes at slow tables."""
    tables = {table.id: table for table in await evening.ledger.tables()}
    for name in ("outbox", "deletions"):
        assert not await evening.ledger.run(f"SELECT * FROM {name}")
    for (data,) in await evening.ledger.run("SELECT data FROM expiring"):
        notice = msgspec.json.decode(data, type=notices.Envelope).notice
        assert isinstance(notice, notices.Vote), f"not tidied away: {data}"
        assert tables[notice.table_id].vote.id == notice.id
        assert tables[notice.table_id].settings.turn_seconds > CALL_SECONDS


def check_numbers(everything):
    groups = defaultdict(list)
    for table in everything:
        if table.group and table.is_open:
            groups[table.home.chat_id].append(table.home)
    for places in groups.values():
        assert len({place.number for place in places}) == len(places) <= 5
        assert {place.several for place in places} == {len(places) > 1}


def waits_for_a_tap(table):
    """With no clock, or one too slow to sit out."""
    is_patient = not table.has_clock or table.settings.turn_seconds >= LONG_TURN_SECONDS
    return is_patient and not table.timers


async def playing(evening, *, at_rest):
    running = (table for table in await evening.ledger.tables() if table.phase is Phase.PLAYING)
    return [table for table in running if waits_for_a_tap(table) == at_rest]


async def check_can_go_on(evening, table):
    seat = table.waits[0].seat
    person = next(s.player for n, s in enumerate(table.seats) if s.player and seat in (None, n))
    posted = await posted_screens(evening)
    place = posted[table.id, person.id if person.id in table.viewers else 0]
    screen = next(m for _, m in reversed(evening.history) if [m.chat.id, m.id] == place)
    (user,) = evening.world.chats[person.id].members.values()
    moves = [button["callback_data"] for button in legal_buttons(screen)]
    evening.world.press(user, screen, moves[0] if table.game.has_hands else f"flip:{table.id}")
    await evening.wait(1)
    (after,) = [each for each in await evening.ledger.tables() if each.id == table.id]
    wait = after.wait_for(seat)
    assert after.match.number > table.match.number or wait.picking or wait.chosen


@pytest.fixture
async def clock(monkeypatch, seed, database):
    async with repeatable.clock(monkeypatch, seed, database) as clock:
        yield clock


@pytest.fixture
async def evening(evening, tmp_path):
    yield evening
    await repeatable.write_down(evening, tmp_path / "run.txt")


@pytest.mark.parametrize(
    ("seed", "tables_a_game", "steps"),
    [(2, 1, 200), (1, 3, 2200)],
)
@pytest.mark.long
async def test_chaos(evening, inline, seed, tables_a_game, steps):
    rng = random.Random(seed)
    people = [await evening.guest(f"P{n}", rng.choice(["en", "ru"])) for n in range(PEOPLE)]
    rooms, seated = [], Counter()

    def least_busy(count):
        """Or someone would reach the most tables that a person may sit at."""
        chosen = sorted(people, key=lambda guest: (seated[guest], rng.random()))[:count]
        seated.update(chosen)
        return chosen

    for game in list(GAMES) * tables_a_game:
        room = await evening.group(*least_busy(4))
        rooms.append(await evening.match(game, room=room, computers=1, options=SHORTEST))
    paces, games = cycle(PACES), list(GAMES)
    for game in games * min(2, tables_a_game):
        friends = least_busy(rng.choice([3, 4]))
        rooms.append(Room(evening, friends[0].private.chat, guests=friends))
        await sit(rooms[-1], friends, game, next(paces))
    for _ in range(tables_a_game):
        rooms.append(room := await evening.group(*least_busy(4)))
        await sit(room, room.guests, "durak", QUICK_SECONDS, teams=True)
        friends = least_busy(3)
        rooms.append(Room(evening, friends[0].private.chat, guests=friends))
        await sit(rooms[-1], friends, "durak", next(paces), teams=True)
    with_hands = [game for game in games if GAMES[game].has_hands and game != "durak"]
    for _ in range(tables_a_game):
        rooms.append(room := await evening.group(*least_busy(10)))
        for n, game in enumerate(["war", "durak", *rng.sample(with_hands, 2)]):
            await sit(room, room.guests[:9][n::4], game, next(paces), teams=game == "durak")
        next(paces)  # so that the next group's War has another
    for game in games:
        host, friend = pair = least_busy(2)
        post = await inline.post(host, evening.world.add_pair(host.user, friend.user), game)
        await post.tap(friend, Action.JOIN)
        await post.tap(host, Action.START)
        rooms.append(Room(evening, host.private.chat, guests=pair))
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

    # Left alone, a table with a quick clock must come to rest: finished, closed, paused or a lobby.
    evening.faults.clear()
    evening.clock.error = rooms[0].chat.slow_mode_seconds = 0
    for _ in range(100):  # a break may last an hour
        await evening.wait(60)
        if not await playing(evening, at_rest=False):
            break
    await evening.wait(CALL_SECONDS + 60)  # outlasts the longest flood wait, and any clutter
    tables = await evening.ledger.tables()
    assert [table.waits for table in await playing(evening, at_rest=False)] == []
    check_numbers(tables)
    due = await evening.ledger.due()
    assert [table for table in tables if bool(due[table.id]) != table.is_open] == []
    finished = {table.game.name for table in tables if table.phase is Phase.FINISHED}
    # Now and then the mob deserts every table of some game.
    assert len(finished) > (len(GAMES) / 2 if tables_a_game > 1 else 0)
    kinds = (
        lambda t: not (t.group or t.is_alone),
        lambda t: t.home.shown_number,
        lambda t: t.teams,
        lambda t: t.home.posts,
    )
    for is_of_kind in kinds if tables_a_game > 1 else ():
        assert any(is_of_kind(table) and table.phase is Phase.FINISHED for table in tables)
    await check_outbox_is_empty(evening)
    await evening.ledger.check_results()
    await check_screens_are_current(evening)
    await check_posts_are_current(evening)
    waiting = await playing(evening, at_rest=True)
    assert {table.game.name for table in waiting if table.is_alone} == set(GAMES)
    for table in waiting:
        await check_can_go_on(evening, table)


@pytest.mark.long
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_seed_fixes_the_whole_run(kind, tmp_path, pytestconfig):
    def run(hash_seed):
        folder = tmp_path / hash_seed
        short = [f"{__file__}::test_chaos", "--thorough", "-k", f"{kind}-2-1-200"]
        subprocess.run(
            [sys.executable, "-m", "pytest", *short, f"--basetemp={folder}"],
            cwd=pytestconfig.rootpath,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            check=True,
        )
        return next(folder.glob("*/run.txt")).read_text("utf-8").splitlines()

    for first, second in zip(run("1"), run("2"), strict=True):
        assert first == second
