"""Simulated people, who play by the buttons that they see and note what they saw."""

import random
import re
from collections import defaultdict

from bot.storage import documents, service
from bot.storage.connect import open_database
from bot.tables.people import Person
from bot.tables.policy import turns
from bot.tables.transaction import Transaction, encode
from tests.harness.evening import is_result, legal_buttons
from tests.harness.posts import invitation_on
from tests.harness.secrecy import stamp_of, table_id_of
from tests.harness.tables import empty, seat

JACK_SECONDS = 0.3


def thinking(rng):
    """Cut short of the turn's time, so that only a late hand can make a clock run out."""
    return min(50, rng.expovariate(1 / 5))


def button(message, verb):
    actions = (each.get("callback_data", "") for each in message.buttons)
    return next((data for data in actions if data.startswith(f"{verb}:")), None)


def person_of(user):
    return Person(user.id, user.name, "en", block=None, auto_draw=False)


class Crowd:
    def __init__(self, world, think, seed=1, latency=0):
        self.world, self.rng, self._think = world, random.Random(seed), think
        self.playing = True
        self._trip = latency + 0.02  # from a press to the bot, and from the bot to a screen
        self.presses = []
        self.posts = []  # as they were sent
        self.moves = defaultdict(dict)  # table → move number → (move, when it was pressed)
        self.handovers = []  # (when, seconds)
        self.lags = defaultdict(list)  # kind of screen → (when, seconds that it had been behind)
        self.lobbies = []  # (when, seconds since Rematch was pressed)
        self._hosts = {}  # by table
        self._inviters = set()  # the ids of those who host with no group
        self._rematches = {}  # host's id → when they asked for a lobby that has yet to be shown
        self._filling = set()  # groups in which a waiting lobby would stop `/play` opening another
        self._showing = {}  # (table, chat) → move number
        self._seen = set()
        world.watchers.append(self._see)

    async def gather_friends(self, database, parties, size):
        """Returning players, whom the bot knows. They make their own draws, which are counted."""
        people = [
            [self.world.add_user(f"Player {n}", "en") for n in range(size)] for _ in range(parties)
        ]
        storage = await open_database(str(database))
        async with storage.transaction() as session:
            for user in (user for party in people for user in party):
                self.world.chats[user.id].bot_status = "member"
                person = encode(person_of(user))
                await documents.lock(session, "people", user.id, person)
        await storage.close()
        return people

    async def gather(self, database, count, seats=4):
        """Groups of them, which the bot is already in."""
        parties = await self.gather_friends(database, count, seats)
        groups = [self.world.add_group("Friday cards", users) for users in parties]
        for group in groups:
            group.bot_status = "member"
        return groups

    async def deal(self, database, groups, game="maumau", **options):
        """Tables already dealt, for more of them than the bot would agree to open."""
        storage, now = await open_database(str(database)), self.world.clock.now()
        async with storage.transaction() as session:
            tx = Transaction(session, now, now, None, self.rng.randbytes)
            for number, group in enumerate(groups):
                place = (int(now) << 24) + number, group.id, group.title
                table = empty(game, *place, options=options, level="normal")
                for each in seat(table, *map(person_of, group.members.values())).seats:
                    each.pressed_at = now
                configured = table.game.configure(options, len(table.seats))
                turns.deal(table, configured, self.rng.randbytes(32), now)
                tx.add(table)
            await tx.save()
            await service.beat(session, now)
        await storage.close()

    async def open(self, group, game="maumau", computers=0, choose=(), players=None):
        host, *others = players or group.members.values()
        lobby = await self._ask_for_lobby(host, group, game)
        for user in others:
            await self.press(user, lobby, button(lobby, "join")).answered.wait()
        await self._start(host, lobby, computers, choose)

    async def open_several(self, group, games, choose=()):
        """The group's members share themselves out among a table of each. The last chooses."""
        members = list(group.members.values())
        self._filling.add(group.id)
        for number, game in enumerate(games):
            chosen = choose if number == len(games) - 1 else ()
            await self.open(group, game, choose=chosen, players=members[number :: len(games)])
        self._filling.remove(group.id)

    async def invite(self, friends, game="maumau", computers=0, choose=()):
        """A table with no group, which the others join by its link."""
        host, *others = friends
        self._inviters.add(host.id)
        lobby = await self._ask_for_lobby(host, self.world.chats[host.id], game)
        for user in others:
            self.world.follow_link(user, invitation_on(lobby))
            await self._until(lambda id_=user.id: self.latest(self.world.chats[id_], "leave"))
        await self._start(host, lobby, computers, choose)

    async def post(self, pair, game="maumau", choose=()):
        """A table that one of two friends starts from their own chat, by the bot's name."""
        host, friend = pair
        self._inviters.add(host.id)
        query = self.world.inline.ask(host, self.world.add_pair(host, friend), game)
        await query.answered.wait()
        post = self.world.post(query, query.results[0])
        self.posts.append(post)
        self.press(friend, post, button(post, "i"))
        lobby = await self._until(lambda: self.latest(self.world.chats[host.id], "start"))
        self._hosts[table_id_of(lobby)] = host
        await self._start(host, lobby, 0, choose)

    async def _ask_for_lobby(self, host, chat, game):
        def new_lobby():
            lobby = self.latest(chat, "start")
            return lobby and table_id_of(lobby) not in self._hosts and lobby

        self.world.say(host, chat, f"/play@koloda_bot {game}")
        lobby = await self._until(new_lobby)
        self._hosts[table_id_of(lobby)] = host
        return lobby

    async def _until(self, condition):
        """By the world's clock, which may be the virtual one."""
        deadline = self.world.clock.now() + 300
        while not (result := condition()):
            assert self.world.clock.now() < deadline, "waited in vain"
            await self.world.clock.sleep(0.02)
        return result

    async def _start(self, host, lobby, computers, choose):
        for data in (*["bot+:{}"] * computers, *choose, "start:{}"):
            await self.press(host, lobby, data.format(table_id_of(lobby))).answered.wait()

    def latest(self, chat, verb):
        return next((m for m in reversed(chat.messages.values()) if button(m, verb)), None)

    def press(self, user, message, data):
        self.presses.append(self.world.press(user, message, data))
        return self.presses[-1]

    def lags_until(self, kind, start, end):
        """Including screens that are still behind at the end."""
        lags = [lag for moment, lag in self.lags[kind] if start <= moment <= end]
        for (table_id, chat_id), number in self._showing.items():
            missed = self._first_after(table_id, number)
            if missed and kind == ("group" if chat_id < 0 else "hand"):
                lags.append(end - missed[1])
        return lags

    def lobby_waits(self, start, end):
        """Including lobbies that are still awaited at the end."""
        shown = [seconds for moment, seconds in self.lobbies if start <= moment <= end]
        return shown + [end - at for at in self._rematches.values()]

    async def check_moves(self, ledger):
        """Each card game's log is exactly the moves that were pressed: none lost, none doubled."""
        checked = 0
        for table in await ledger.tables():
            if table.match and table.game.has_hands:
                logged = list((await ledger.record(table)).moves)
                pressed = {n: move for n, (move, _) in self.moves[table.id].items()}
                for number, move in enumerate(logged, start=1):
                    forced = number not in pressed and logged[number - 2] == "draw"
                    assert forced or pressed.pop(number) == move
                assert list(pressed.values()) == [f"{w.picking}>" for w in table.waits if w.picking]
                checked += len(logged)
        await ledger.check_logs()
        await ledger.check_results()
        return checked

    def _see(self, what, message):
        if what == "deleted":
            return
        chat, table_id, now = message.chat, table_id_of(message), self.world.clock.now()
        if button(message, "m") or button(message, "peek"):
            self._note_progress(table_id, message, now)
        elif is_result(message):
            self._note_end(table_id, chat, now)
        first = next(iter(chat.members.values()))
        if legal := legal_buttons(message):
            self._consider(first, message, legal, now)
        elif (data := button(message, "rematch")) and (chat.id < 0 or chat.id in self._inviters):
            if self._first_sight(data):
                host = self._hosts.get(table_id, first)
                self.world.clock.call_later(
                    self._think(self.rng), lambda: self._rematch(host, message, data)
                )
        elif (data := button(message, "start")) and table_id not in self._hosts:
            for user in chat.members.values():
                if user.id in self._rematches and re.search(rf"{user.name}\b", message.text):
                    self._hosts[table_id] = user
                    self.lobbies.append((now, now - self._rematches.pop(user.id)))
                    self._later(self._think(self.rng), user, message, data)

    def _rematch(self, host, message, data):
        if message.chat.id in self._filling:
            self.world.clock.call_later(1, lambda: self._rematch(host, message, data))
        elif self.playing:
            self._rematches[host.id] = self.press(host, message, data).at

    def _note_end(self, table_id, chat, now):
        """The result is what catches a screen up with a match's last moves."""
        shown = self._showing.pop((table_id, chat.id), None)
        if shown is not None and (missed := self._first_after(table_id, shown)):
            self.lags["group" if chat.id < 0 else "hand"].append((now, now - missed[1]))

    def _note_progress(self, table_id, message, now):
        key, made = (table_id, message.chat.id), self.moves[table_id]
        shown = self._showing.get(key, 0)
        if message.chat.id > 0:
            number = stamp_of(message)
        else:  # a table has no stamp, but is drawn from the newest state just before it is sent
            number = max((n for n, (_, at) in made.items() if at < now - self._trip), default=0)
        missed = self._first_after(table_id, shown)
        if missed and number >= missed[0]:
            self.lags["group" if message.chat.id < 0 else "hand"].append((now, now - missed[1]))
        self._showing[key] = number

    def _first_after(self, table_id, number):
        """The number and time of the next move that was pressed."""
        for later in (number + 1, number + 2):  # one between may have been played for them
            move, at = self.moves[table_id].get(later, (">", 0))
            if not move.endswith(">"):  # that has only opened the picker so far
                return later, at
        return None

    def unpressed(self):
        """Moves that nobody pressed, other than a drawn card that was played at once."""
        gaps = ((made, n) for made in self.moves.values() for n in range(1, max(made, default=0)))
        return sum(n not in made and made.get(n - 1, ("",))[0] != "draw" for made, n in gaps)

    def _consider(self, user, hand, legal, now):
        table_id, number = table_id_of(hand), stamp_of(hand)
        picking = bool(button(hand, "unpick"))
        if self._first_sight((table_id, number, picking)):
            made = self.moves[table_id]
            if (last := made.get(number) or made.get(number - 1)) and not picking:
                self.handovers.append((now, now - last[1]))
            delay = JACK_SECONDS if picking else self._think(self.rng)
            self._later(delay, user, hand, self.rng.choice(legal)["callback_data"])

    def _first_sight(self, key):
        return key not in self._seen and not self._seen.add(key)

    def _later(self, seconds, user, message, data):
        def tap():
            if self.playing:
                press = self.press(user, message, data)
                if data.startswith("m:"):
                    _, table_id, number, move = data.split(":")
                    self.moves[int(table_id)][int(number) + 1] = (move, press.at)

        self.world.clock.call_later(seconds, tap)
