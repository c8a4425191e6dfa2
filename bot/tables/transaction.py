"""One transaction's worth of changes. Whatever is loaded through it is saved if it changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from bot.storage import documents, labels, parties, screens, usage
from bot.storage import tables as stored
from bot.storage.database import Session
from bot.tables import announcements
from bot.tables.encoding import decode_party, decode_table, encode_table
from bot.tables.feed import Changes
from bot.tables.notices import Notice
from bot.tables.outbox import Outbox
from bot.tables.party import PARTY_SECONDS, Party
from bot.tables.people import Chat, Person, lookalike_key
from bot.tables.policy import chat_limits, members, timers, waits
from bot.tables.table import Phase, Table

DATE_SLACK_SECONDS = 1

Document = TypeVar("Document", Person, Chat)


@dataclass(frozen=True)
class Defaults:
    language: str
    turn_seconds: int
    allowed_chats: frozenset[int] = frozenset()


class _Loaded(NamedTuple):
    """A table, and how it was before the transaction."""

    table: Table
    # This is None for a new table.
    data: str | None = None
    participants: dict[int, bool] = {}
    viewers: Sequence[int] = ()
    had_unseated: bool = False


@dataclass
class Transaction:
    session: Session
    # `now` is play time, and `date` is Unix time.
    now: float
    date: float
    defaults: Defaults
    entropy: Callable[[int], bytes]

    def __post_init__(self) -> None:
        self.changes = Changes()
        self.outbox = Outbox(self.session, self.changes)
        # The reply to a chatless request is left here, for its front end to show.
        self.chatless_reply: Notice | None = None
        # This table is set aside if the transaction fails.
        self.suspect: int | None = None
        self._tables: dict[int, _Loaded] = {}
        self._parties: dict[int, tuple[Party, str]] = {}
        self._chats: dict[int, tuple[Chat, str]] = {}

    async def table(self, table_id: int) -> Table | None:
        """Lock a table, along with its party and that party's latest table."""
        self.suspect = table_id
        if table_id not in self._tables:
            if (row := await stored.lock(self.session, table_id)) is None:
                return None
            data, party_id, party_data = row
            party = self._party(party_id, party_data)
            table = decode_table(data, party)
            self._tables[table_id] = _Loaded(
                table, data, table.participants(), table.viewers, bool(table.unseated)
            )
            if party and not table.is_latest:
                await self.table(party.table_id)
                self.suspect = table_id
        return self._tables[table_id].table

    async def latest(self, table: Table) -> Table | None:
        """Return the latest table of this table's party, unless the party is over."""
        latest = await self.table(table.party.table_id)
        return None if latest is None or members.party_is_over(latest, self.date) else latest

    async def table_id_for(self, code: str) -> int | None:
        """Return the latest table of the party with this code, even one that is not yet stored."""
        held = (party.table_id for party, _ in self._parties.values() if party.home.code == code)
        return next(held, None) or await parties.table_of(self.session, code)

    async def tables_in(self, chat_id: int, topic: int | None = None) -> list[Table]:
        return await self.open_tables(await stored.open_in_chat(self.session, chat_id, topic))

    async def parties_in(self, chat_id: int, topic: int | None, within: float) -> list[Table]:
        """Return each party's latest table there, if it is open or ended within so many seconds."""
        ids = await parties.latest_tables(self.session, chat_id, topic, self.date - within)
        return [table for table_id in ids if (table := await self.table(table_id))]

    async def parties_of(self, user_id: int) -> list[Table]:
        """Return the latest table of each party that is not over, if it names this person."""
        ids = await parties.latest_tables_of(self.session, user_id, self.date - PARTY_SECONDS)
        return [table for table_id in ids if (table := await self.table(table_id))]

    async def tables_of(self, user_id: int) -> list[Table]:
        """Return the open tables that name this person."""
        return await self.open_tables(list(await stored.with_participant(self.session, user_id)))

    def new_table_id(self) -> int:
        # This is no counter, because after a restored backup old buttons must not fit new tables.
        return (int(self.date) << 24) + int.from_bytes(self.entropy(3))

    def add(self, table: Table) -> None:
        """Make a new table the latest of its party, which may be new too."""
        table.party.table_id = table.id
        self._tables[table.id] = _Loaded(table)
        self._parties.setdefault(table.party.id, (table.party, ""))

    async def delete(self, table_id: int) -> None:
        """Delete a table, and its party too if this is the party's latest."""
        loaded = self._tables.pop(table_id, None)
        if loaded and loaded.table.is_latest:
            del self._parties[loaded.table.party.id]
        await stored.delete(self.session, [table_id])
        self.changes.dropped.append(table_id)

    def replace_chat(self, chat: Chat) -> None:
        """Put another record in place of a chat's that has been locked."""
        self._chats[chat.id] = (chat, self._chats[chat.id][1])

    async def chat(self, chat_id: int, language: str) -> Chat:
        """Lock a chat, which gets `language` if it is new. Lock chats before people and tables."""
        if chat_id not in self._chats:
            chat = await self._lock("chats", Chat(chat_id, language))
            self._chats[chat_id] = (chat, encode(chat))
        return self._chats[chat_id][0]

    async def person(self, newcomer: Person) -> Person:
        """Lock a person, storing `newcomer` if they are unknown. Lock people before tables."""
        return await self._lock("people", newcomer)

    async def save_person(self, person: Person) -> None:
        """Save a person, along with the copies of them that their parties and open tables hold."""
        before = await self.peek_person(person.id)
        is_back = person.reachable and not (before and before.reachable)
        await documents.save(self.session, "people", person.id, encode(person))
        for table in await self.parties_of(person.id):
            members.update_person(table, await self.known_at(table, person), self.now)
        if is_back:
            await self._show_missed_endings(person)

    async def _show_missed_endings(self, person: Person) -> None:
        for table_id in await stored.with_participant(self.session, person.id, ended_too=True):
            table = await self.table(table_id)
            if table and not table.is_open and person.id in table.viewers:
                seat = table.seat_of(person.id)
                if seat and seat.person and not seat.person.reachable:
                    seat.person = await self.known_at(table, person)
                    await self.repaint(table)

    async def known_at(self, table: Table, person: Person) -> Person:
        """Return the copy of a person that a table keeps, which is named by their label."""
        return replace(person, name=await self.label(table.stats_scope, person))

    async def label(self, chat_id: int, person: Person) -> str:
        """Return the name by which a chat knows this person.

        The second Anna of a chat is "Anna 2" on every screen, whoever else is on it.
        """
        whose = (self.session, chat_id, person.id, person.name)
        number = 1
        while (label := await labels.find(*whose)) is None:
            label = f"{person.name or '…'} {number}" if number > 1 else person.name
            await labels.claim(*whose, label, lookalike_key(label))
            number += 1
        return label

    async def repaint(self, table: Table) -> None:
        """Bring the screens of a table that has ended up to date, which saving it does not."""
        table.version += 1
        await stored.update(self.session, _row(table, None))
        self.changes.tables.append(table)

    async def change_person(self, user_id: int, **changes: object) -> None:
        if known := await self.peek_person(user_id):
            await self.save_person(replace(await self.person(known), **changes))

    async def peek_chat(self, chat_id: int) -> Chat | None:
        if chat_id in self._chats:
            return self._chats[chat_id][0]
        return decode(await documents.peek(self.session, "chats", chat_id), Chat)

    async def peek_person(self, user_id: int) -> Person | None:
        return decode(await documents.peek(self.session, "people", user_id), Person)

    async def number_tables(self, chat_id: int, topic: int) -> None:
        """Renumber the open tables of a chat or topic, after one has come or gone there."""
        suspect = self.suspect
        ids = await stored.open_in_chat(self.session, chat_id, topic)
        tables = await self.open_tables([*dict.fromkeys((*ids, *self._tables))])
        groups = (table.group for table in tables)
        chat_limits.number([g for g in groups if g and (g.chat_id, g.topic) == (chat_id, topic)])
        self.suspect = suspect

    async def save(self) -> None:
        for chat, before in self._chats.values():
            if (data := encode(chat)) != before:
                await documents.save(self.session, "chats", chat.id, data)
        for table, stored_data, *_ in list(self._tables.values()):
            if table.ended_at is not None:
                continue
            has_opened_or_ended = not stored_data or not table.is_open
            if table.group and has_opened_or_ended:
                await self.number_tables(table.group.chat_id, table.group.topic)
            for audience, notice in announcements.for_unseated(table):
                await self.outbox.send(audience, notice)
        changed_parties = set()
        for party, before in self._parties.values():
            if (data := encode(party)) != before:
                row = parties.PartyRow(party.id, party.table_id, party.home.code or None, data)
                await parties.save(self.session, row)
                changed_parties.add(party.id)
        for loaded in self._tables.values():
            await self._save_table(loaded, loaded.table.party.id in changed_parties)

    async def _save_table(self, loaded: _Loaded, party_has_changed: bool) -> None:
        table = loaded.table
        # A table's screens show its party, until the party moves on to another.
        is_stale = party_has_changed and (table.is_latest or loaded.had_unseated)
        if table.ended_at is None:
            await self._save_running(table, loaded.data, is_stale)
        elif is_stale:
            await self.repaint(table)
        elif (data := encode_table(table)) != loaded.data:
            await stored.amend(self.session, table.id, data)
        if (participants := table.participants()) != loaded.participants:
            await stored.save_participants(self.session, table.id, participants)
        if set(loaded.viewers) - set(table.viewers):
            await self._clear_screens(table)

    async def _clear_screens(self, table: Table) -> None:
        """Delete the screens of those who have lost their seats in a lobby."""
        for viewer, posted in (await screens.of_table(self.session, table.id)).items():
            if viewer not in (screens.EVERYONE, *table.viewers):
                await screens.forget(self.session, table.id, viewer)
                await self.outbox.delete(posted.chat_id, posted.message_id)

    async def _save_running(self, table: Table, before: str | None, is_stale: bool) -> None:
        if not table.is_open:
            table.ended_at = self.date
            if table.match and not table.match.is_practice:
                facts = table.id, table.home.chat_id, table.game.name, self.date
                await usage.note(self.session, *facts, finished=table.phase is Phase.FINISHED)
        elif abs(self.date - self.now - table.date_offset) > DATE_SLACK_SECONDS:
            table.date_offset = self.date - self.now
        waits.settle(table, self.now)
        if encode_table(table) == before and not is_stale:
            return
        table.version += 1
        due_at = timers.next_due(table, self.now)
        write = stored.update if before else stored.insert
        await write(self.session, _row(table, due_at))
        self.changes.tables.append(table)
        if not before or not table.is_open:
            what = "opened" if table.is_open else table.phase.value
            self.changes.for_the_log.append(
                f"Table {table.id} ({table.game.name}) {what} in chat {table.home.chat_id}"
            )
        if due_at is not None:
            self.changes.due_at = min(due_at, self.changes.due_at or due_at)

    async def open_tables(self, table_ids: list[int]) -> list[Table]:
        tables = [await self.table(table_id) for table_id in table_ids]
        return [table for table in tables if table and table.is_open]

    def _party(self, party_id: int, data: str | None) -> Party | None:
        """Return this transaction's one copy of a party, unless the party has been deleted."""
        if party_id not in self._parties and (party := decode_party(data)):
            self._parties[party_id] = (party, encode(party))
        return self._parties[party_id][0] if party_id in self._parties else None

    async def _lock(self, sql_table: documents.DocumentTable, initial: Document) -> Document:
        data = await documents.lock(self.session, sql_table, initial.id, encode(initial))
        return decode(data, type(initial)) or initial


def _row(table: Table, due_at: float | None) -> stored.TableRow:
    ids = table.id, table.party.id, table.home.chat_id, table.home.topic
    return stored.TableRow(*ids, table.version, due_at, table.ended_at, encode_table(table))


def encode(document: msgspec.Struct) -> str:
    return msgspec.json.encode(document).decode()


def decode(data: str | None, kind: type[Document]) -> Document | None:
    """Return a stored document, or None if there is none or it will not load.

    Broken settings thus count as never made, and lock nobody out.
    """
    try:
        return msgspec.json.decode(data or "", type=kind)
    except msgspec.DecodeError:
        return None
