"""The rules of a party, as properties of seeded evenings in which people do anything at all.

One thing happens at a time, so that the referee knows who caused each change. On PostgreSQL a seed
gives a different evening from run to run, so the referee must be right about every evening.
"""

import random
from collections import Counter, defaultdict
from functools import partial

import pytest

from bot.tables.seat import Exit
from bot.tables.table import Phase
from bot.tables.table_settings import DAYTIME_SECONDS
from games import record
from games.registry import GAMES
from tests.harness import secrecy
from tests.harness.evening import NAMES, SHORTEST, legal_buttons
from tests.harness.marks import first_quick

ONWARD = ("start", "rematch", "another", "game", "join", "resume", "redeal", "finish", "unbreak")
POLITICS = ("menu", "which", "kick", "second", "withdraw", "stop", "let-back", "leave", "link")
COMMANDS = (*["/stop"] * 4, "/leave", "/kick", *(f"/kick {name}" for name in NAMES[:5]))
FIGURES = ("matches", "wins", "contests", "losses")
# An evening goes on past its steps until one match has finished and another has been closed.
MOST_STEPS = 3000


def verb_of(button):
    return button.get("callback_data", "").partition(":")[0]


class People:
    """Each deed returns who did it, and the data of any button that they pressed."""

    def __init__(self, evening, room, rng, audit):
        self.evening, self.room, self.rng, self.audit = evening, room, rng, audit

    async def act(self, latest):
        is_running = bool(latest and latest.is_running)
        deeds = {
            self.move: 45 if is_running else 0,
            self.vote: 30 if latest and latest.vote else 0,
            self.press_on: 10 if is_running else 50,
            self.meddle: 12 if is_running else 5,
            self.press_anything: 5,
            self.command: 20 if is_running else 3,
            self.come: 6 if is_running else 35,
            self.set_up: 0 if is_running else 8,
            self.be_forgotten: 1,
            self.look_away: 2,
        }
        deed = self.rng.choices(list(deeds), list(deeds.values()))[0]
        guest = self.rng.choice(self.room.guests)
        if latest and latest.host_id and deed != self.come and self.rng.random() < 0.7:
            guest = next(each for each in self.room.guests if each.user.id == latest.host_id)
        done = await deed(guest, latest)
        await self.evening.clock.settle()
        return done or (None, "")

    async def move(self, guest, latest):
        movers = [each for each in self.room.guests if legal_buttons(each.hand)]
        if movers:
            guest = self.rng.choice(movers)
            return self._press(guest, [(guest.hand, each) for each in legal_buttons(guest.hand)])
        return await self.press_on(guest, latest)

    async def press_on(self, guest, latest):
        shown = [each for each in self._showing(guest) if verb_of(each[1]) in ONWARD]
        return self._press(guest, shown) or self._say(guest, f"/play {self.rng.choice([*GAMES])}")

    async def vote(self, guest, latest):
        guest = self.rng.choice(self.room.guests)
        answers = [it for it in self._showing(guest) if verb_of(it[1]) in ("second", "withdraw")]
        return self._press(guest, answers + answers[:1])

    async def meddle(self, guest, latest):
        wanted = (*POLITICS, "sleep", "wake", "remind", "no-more")
        return self._press(guest, [it for it in self._showing(guest) if verb_of(it[1]) in wanted])

    async def press_anything(self, guest, latest):
        chats = self._chat(guest).chat.id, guest.user.id
        ever = (message for _, message in self.evening.history if message.chat.id in chats)
        return self._press(guest, [(m, b) for m in ever for b in m.buttons if verb_of(b)])

    async def command(self, guest, latest):
        by_admin = self.room.admin and self.rng.random() < 0.1
        return self._say(self.room.admin if by_admin else guest, self.rng.choice(COMMANDS))

    async def come(self, guest, latest):
        if latest and latest.home.code:
            await guest.follow(f"https://t.me/koloda_bot?start={latest.home.code}")
            return guest, ""
        return self._press(guest, [it for it in self._showing(guest) if verb_of(it[1]) == "join"])

    async def set_up(self, guest, latest):
        choices = ("bot+:{}", "option:{}:teams:true", "pace:{}:0", f"pace:{{}}:{DAYTIME_SECONDS}")
        if latest and (messages := self._chat(guest).messages):
            data = self.rng.choice([*choices, "pace:{}:30", "game:{}:durak"]).format(latest.id)
            return self._press(guest, [(messages[-1], {"callback_data": data})])
        return None

    async def be_forgotten(self, guest, latest):
        """Their games against computers go whole, so what they have seen is audited first."""
        await guest.say(guest.private, "/start")
        await self.audit()
        history = self.evening.history
        history[:] = [each for each in history if each[1].chat.id != guest.user.id]
        return self._press(guest, [(guest.private.last, {"callback_data": "erase"})])

    async def look_away(self, guest, latest):
        await self.evening.wait(self.rng.choice([70, 150]))

    def _chat(self, guest):
        return self.room if self.room.admin else guest.private

    def _showing(self, guest):
        messages = {*self._chat(guest).messages[-5:], *guest.private.messages[-2:]}
        return [
            (m, b) for m in sorted(messages, key=lambda m: (m.chat.id, m.id)) for b in m.buttons
        ]

    def _say(self, guest, text):
        command, _, rest = text.partition(" ")
        self.evening.world.say(guest.user, self._chat(guest).chat, f"{command}@koloda_bot {rest}")
        return guest, ""

    def _press(self, guest, choices):
        if not choices:
            return None
        message, button = self.rng.choice(choices)
        verb, _, table_id = button["callback_data"].partition(":")
        if verb == "start":  # short matches, so that many of them end
            for each in SHORTEST:
                self.evening.world.press(guest.user, message, each.replace(":", f":{table_id}:", 1))
        self.evening.world.press(guest.user, message, button["callback_data"])
        return guest, button["callback_data"]


class Referee:
    """Keeps its own books, from what people did and from the records."""

    def __init__(self, evening, admin):
        self.evening, self.admin = evening, admin
        self.tables = {}
        self.dealt_to = {}  # by table, the person of each seat
        self.moves = defaultdict(Counter)  # by table, how many moves each seat's person made
        self.stats = defaultdict(Counter)  # by person
        self.points = defaultdict(Counter)  # by tally, and then by person
        self.erased_parties = set()
        self.seen = Counter()

    @property
    def latest(self):
        return max(self.tables.values(), key=lambda each: (each.is_open, each.id), default=None)

    @property
    def has_seen_both_endings(self):
        return self.seen[Phase.FINISHED] and self.seen[Phase.CLOSED]

    async def review(self, actor=None, data=""):
        before, self.tables = self.tables, {t.id: t for t in await self.evening.ledger.tables()}
        if data == "erase":
            self._forget(actor.user.id, before)
        ended = []
        for table in self.tables.values():
            old = before.get(table.id)
            if table.match:
                self._check_seats(table)
            if old and old.is_running:
                self._note_deed(old, table, actor, data)
            if table.match and not table.is_open and (old is None or old.is_open):
                ended.append(table)
        for table in ended:
            self.seen[table.phase] += 1
            if table.phase is Phase.FINISHED:
                await self._count(table)
            await self._check_all_hear(table)
        if ended:
            await self.review()

    def _forget(self, user_id, before):
        """A party may go too, and its tally with it, but only if nobody else is in it."""
        for book in (self.stats, *self.points.values()):
            book.pop(user_id, None)
        for table in before.values():
            if table.is_latest and table.id not in self.tables:
                assert {member.person.id for member in table.party.members} <= {user_id}
                self.erased_parties.add(table.party.id)
        self.seen["forgotten"] += 1

    def _check_seats(self, table):
        """Nobody sees two seats' cards in one match. The audit holds each to their own seat's."""
        people = {n: seat.person for n, seat in enumerate(table.seats) if seat.person}
        self.dealt_to.setdefault(table.id, people)
        assert all(self.dealt_to[table.id][n].id == each.id for n, each in people.items())

    def _note_deed(self, old, table, actor, data):
        seat = old.index_of(actor.user.id) if actor else None
        if data.startswith(f"m:{table.id}:") and table.match.number > old.match.number:
            self.moves[table.id][seat] += 1
        agrees = data.startswith("second:") and old.vote and seat is not None
        is_backed = actor is self.admin is not None or (
            agrees and old.sides[seat] != old.sides[old.vote.by] and seat != old.vote.target
        )
        for was, now in zip(old.seats, table.seats, strict=True):
            if now.exit is Exit.REMOVED and was.exit is not Exit.REMOVED:
                self.seen["removed"] += 1
                assert is_backed
        # An outsider's new table may replace one at which everyone has missed a turn.
        makes_way = (
            seat is None
            and table.closed_because == "closed-replaced"
            and all(each.misses for each in old.seats if each.player)
        )
        if table.phase is Phase.CLOSED and not (is_backed or makes_way):
            others = [
                n for n, side in enumerate(old.sides) if seat is None or side != old.sides[seat]
            ]
            has_moved = any(self._has_played(old, n) for n in others) and old.match.number
            assert not (has_moved and any(old.seats[n].player for n in others))

    def _has_played(self, table, seat):
        is_dealt_in = seat in self.dealt_to[table.id]
        return is_dealt_in and bool(self.moves[table.id][seat] or table.game.only_move)

    async def _count(self, table):
        if table.match.is_practice:
            return
        played = await self.evening.ledger.record(table)
        *_, (state, _) = record.replay(played)
        game, seats = table.game, table.seats
        places, losers = game.places(state), game.losers(state)
        is_contest = game.has_a_loser(game.configure(played.options, played.seats))
        movers = [n for n in range(played.seats) if self._has_played(table, n)]
        counted = [n for n in movers if seats[n].exit is not Exit.REMOVED]
        with_people = len({table.sides[n] for n in movers}) > 1
        for n in (n for n in counted if seats[n].person):
            earned = seats[n].exit is None and 2 * seats[n].own_moves >= seats[n].moves
            lost = is_contest and n in losers
            self.stats[seats[n].person.id].update(
                {
                    ("matches", with_people): 1,
                    ("wins", with_people): earned
                    and not is_contest
                    and places[n] == 1 < max(places),
                    ("contests", with_people): lost or (is_contest and earned),
                    ("losses", with_people): lost,
                }
            )
            if with_people and earned and not game.only_move:
                beaten = sum(places[m] > places[n] for m in counted)
                self.points[table.stats_scope][seats[n].person.id] += beaten

    async def _check_all_hear(self, table):
        if not table.is_latest:
            return  # they were dealt in anew at once
        await self.evening.wait(20)
        told = {
            message.chat.id
            for _, message in self.evening.history
            if any(b.get("callback_data") == f"rematch:{table.id}" for b in message.buttons)
        }
        for member in table.party.members:
            has_own_news = table.seat_of(member.person.id) is None or table.viewers
            is_private = has_own_news and member.person.reachable
            assert (member.person.id if is_private else table.home.chat_id) in told

    async def check_books(self):
        stats, run = defaultdict(Counter), self.evening.ledger.run
        for user_id, solo, *figures in await run(
            f"SELECT user_id, solo, {', '.join(FIGURES)} FROM stats"
        ):
            stats[user_id].update(
                {(name, not solo): n for name, n in zip(FIGURES, figures, strict=True)}
            )
        assert stats == self.stats
        tallies = defaultdict(Counter)
        sql = "SELECT chat_id, user_id, points FROM tallies WHERE period = 'evening'"
        for scope, user_id, points in await run(sql):
            tallies[scope][user_id] += points
        for scope in {*tallies, *self.points} - self.erased_parties:
            assert tallies[scope] == self.points[scope]

    async def audit(self, move_times, end_times):
        """Run the usual audit, with those who were forgotten put back in their seats."""
        ledger, tables = self.evening.ledger, await self.evening.ledger.tables()
        for table in tables:
            for seat, person in self.dealt_to.get(table.id, {}).items():
                table.seats[seat].person = person
        await secrecy.check_no_leaks(ledger, self.evening.history, move_times, end_times, tables)
        self.evening.is_rigged = True


@pytest.mark.parametrize("home", first_quick("group", "link"))
@pytest.mark.parametrize(("seed", "steps"), first_quick((3, 300), (2, 900)))
async def test_an_evening_keeps_the_rules(evening, move_times, end_times, home, seed, steps):
    make = evening.lobby if home == "group" else partial(evening.friends, deal=False)
    room = await make("durak", 5)
    referee = Referee(evening, room.admin)
    audit = partial(referee.audit, move_times, end_times)
    people = People(evening, room, random.Random(seed), audit)
    await referee.review()
    for step in range(MOST_STEPS):
        if step >= steps and referee.has_seen_both_endings:
            break
        await referee.review(*await people.act(referee.latest))
        await evening.wait(1.5)
        await referee.review()
    await referee.check_books()
    await audit()
    await evening.ledger.check_logs()
    assert referee.has_seen_both_endings, referee.seen
