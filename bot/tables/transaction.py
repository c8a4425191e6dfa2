"""One transaction's worth of changes. Whatever is loaded through it is saved if it changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from bot.storage import documents, labels, outbox, screens, usage
from bot.storage import tables as stored
from bot.storage.database import Session
from bot.storage.outbox import Kind
from bot.tables.feed import Changes
from bot.tables.model import Phase, Table, decode_table
from bot.tables.notices import Letter, Mention, Notice, RoundOver, Standings, Text
from bot.tables.people import Chat, Person, look_of
from bot.tables.policy import floor, seats, waits

MAX_WAITING_REPLIES = 5
MENTIONS_THAT_NOTIFY = 5  # in one message
DATE_SLACK_SECONDS = 1

Document = TypeVar("Document", Person, Chat)


@dataclass(frozen=True)
class Defaults:
    language: str
    turn_seconds: int


@dataclass
class Transaction:
    session: Session
    now: float  # play time
    date: float
    defaults: Defaults
    entropy: Callable[[int], bytes]

    def __post_init__(self) -> None:
        self.changes = Changes()
        self.for_the_page: Notice | None = None
        # The table to set aside if this transaction fails.
        self.suspect: int | None = None
        self._tables: dict[int, tuple[Table, str | None, dict[int, bool]]] = {}
        self._chats: dict[int, tuple[Chat, str]] = {}

    async def table(self, table_id: int) -> Table | None:
        self.suspect = table_id
        if table_id not in self._tables:
            data = await stored.lock(self.session, table_id)
            if data is None:
                return None
            table = decode_table(data)
            self._tables[table_id] = (table, data, table.mentions())
        return self._tables[table_id][0]

    async def tables_in(self, chat_id: int, topic: int | None = None) -> list[Table]:
        return await self.open_tables(await stored.open_in_chat(self.session, chat_id, topic))

    async def beside(self, table: Table) -> list[Table]:
        """The other open tables of its group, or topic."""
        place = table.place
        there = await self.tables_in(place.chat_id, place.topic) if table.in_group else []
        self.suspect = table.id
        return [each for each in there if each is not table]

    async def tables_of(self, user_id: int) -> list[Table]:
        return await self.open_tables(list(await stored.mentioning(self.session, user_id)))

    def new_table_id(self) -> int:
        # Not a counter: after a restored backup, old buttons must not fit new tables.
        return (int(self.date) << 24) + int.from_bytes(self.entropy(3))

    def add(self, table: Table) -> None:
        self._tables[table.id] = (table, None, {})

    def discard(self, table_id: int) -> None:
        self._tables.pop(table_id, None)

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
        """Along with the copies that their open tables hold."""
        before = await self.peek_person(person.id)
        is_back = person.reachable and not (before and before.reachable)
        if before and before.reachable and not person.reachable:
            person = replace(person, cut_off_on=self.date)
        await documents.save(self.session, "people", person.id, encode(person))
        for table_id in await stored.mentioning(self.session, person.id, ended_too=is_back):
            table = await self.table(table_id)
            if table and table.is_open:
                seats.update_person(table, await self.known_at(table, person), self.now)
            elif table and is_back and person.id in table.viewers:
                seat = table.seat_of(person.id)
                if seat and seat.person and not seat.person.reachable:  # it ended unseen
                    seat.person = await self.known_at(table, person)
                    await self.repaint(table)

    async def known_at(self, table: Table, person: Person) -> Person:
        """The copy of a person that a table keeps."""
        return replace(person, name=await self.label(table.circle, person))

    async def label(self, chat_id: int, person: Person) -> str:
        """The second Anna of a chat is "Anna 2" on every screen, whoever else is on it."""
        whose, number = (self.session, chat_id, person.id, person.name), 1
        while (label := await labels.find(*whose)) is None:
            label = f"{person.name or '…'} {number}" if number > 1 else person.name
            await labels.claim(*whose, label, look_of(label))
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

    async def announce(self, chat_id: int, letter: Letter) -> None:
        await self._post(chat_id, Kind.KEPT, "", encode(letter))

    async def announce_at(self, table: Table, notice: Notice) -> None:
        """A result waits for a group that is out of reach. Anything else would be stale by then."""
        if not table.in_group:
            await self.tell_players(table, notice)
            return
        place, key = table.place, str(table.id) if isinstance(notice, RoundOver | Standings) else ""
        for part in _in_parts(notice):
            where = place.topic, place.thread
            data = encode(
                Letter(part, table.terms.language, *where, table_number=place.shown_number)
            )
            if not place.muted:
                await self._post(place.chat_id, Kind.KEPT, key, data)
            elif key:
                await outbox.add(self.session, place.chat_id, Kind.HELD, key, data)

    async def tell_players(self, table: Table, notice: Notice) -> None:
        for seat in table.seats:
            if (person := seat.owner) and person.reachable:
                number = table.place.shown_number
                letter = Letter(notice, person.language, seat.post.topic, table_number=number)
                await self.announce(person.id, letter)

    async def release_results(self, chat_id: int) -> None:
        if await outbox.release(self.session, chat_id):
            self.changes.mail.add((chat_id, Kind.KEPT))

    async def tell(self, person: Person, notice: Notice) -> bool:
        """In their private chat, if the bot may write there."""
        if person.reachable:
            await self.announce(person.id, Letter(notice, person.language))
        return person.reachable

    async def reply(self, chat_id: int, letter: Letter, merge_key: str) -> None:
        """A newer reply replaces a waiting one with the same key, and a full queue refuses."""
        waiting = await outbox.replies(self.session, chat_id)
        if merge_key not in waiting and len(waiting) >= MAX_WAITING_REPLIES:
            letter, merge_key = replace(letter, notice=Text("too-many-requests"), replaces=None), ""
        if merge_key in waiting:
            await outbox.remove(self.session, waiting[merge_key])
        await self._post(chat_id, Kind.REPLY, merge_key, encode(letter))

    async def delete_message(self, chat_id: int, message_id: int) -> None:
        await outbox.forget_sent(self.session, chat_id, message_id)
        await self._post(chat_id, Kind.DELETION, "", str(message_id))

    async def spend(self, chat_id: int, message_id: int) -> None:
        """Delete a message, if it is of a kind that gets spent."""
        if await outbox.forget_sent(self.session, chat_id, message_id):
            await self.delete_message(chat_id, message_id)

    async def number_tables(self, chat_id: int, topic: int) -> None:
        """After one has come or gone there."""
        suspect, ids = self.suspect, await stored.open_in_chat(self.session, chat_id, topic)
        tables = await self.open_tables([*dict.fromkeys((*ids, *self._tables))])
        floor.number([t for t in tables if (t.place.chat_id, t.place.topic) == (chat_id, topic)])
        self.suspect = suspect

    async def save(self) -> None:
        for chat, before in self._chats.values():
            if (data := encode(chat)) != before:
                await documents.save(self.session, "chats", chat.id, data)
        for table, was_stored, _ in list(self._tables.values()):
            if table.in_group and table.ended_at is None and not (was_stored and table.is_open):
                await self.number_tables(table.place.chat_id, table.place.topic)
        for loaded in self._tables.values():
            await self._save_table(*loaded)

    async def _save_table(
        self, table: Table, before: str | None, mentions: dict[int, bool]
    ) -> None:
        if table.ended_at is not None:
            if (data := encode(table)) != before:
                await stored.amend(self.session, table.id, data)
        else:
            await self._save_running(table, before)
        if (now_mentions := table.mentions()) != mentions:
            await stored.save_mentions(self.session, table.id, now_mentions)
            if not table.in_group:
                await self._clear_screens(table)

    async def _clear_screens(self, table: Table) -> None:
        """Of those who have left its lobby."""
        for viewer, posted in (await screens.of_table(self.session, table.id)).items():
            if viewer not in table.viewers:
                await screens.forget(self.session, table.id, viewer)
                await self.delete_message(posted.chat_id, posted.message_id)

    async def _save_running(self, table: Table, before: str | None) -> None:
        if not table.is_open:
            table.ended_at = self.date
            if table.match and not table.match.is_practice:
                facts = table.id, table.place.chat_id, table.game.name, self.date
                await usage.note(self.session, *facts, finished=table.phase is Phase.FINISHED)
        elif abs(self.date - self.now - table.date_offset) > DATE_SLACK_SECONDS:
            table.date_offset = self.date - self.now
        waits.settle(table, self.now)
        if encode(table) == before:
            return
        table.version += 1
        due_at = waits.next_look(table, self.now)
        await (stored.update if before else stored.insert)(self.session, _row(table, due_at))
        self.changes.tables.append(table)
        if not before or not table.is_open:
            what = "opened" if table.is_open else table.phase.value
            self.changes.for_the_log.append(
                f"Table {table.id} ({table.game.name}) {what} in chat {table.place.chat_id}"
            )
        if due_at is not None:
            self.changes.due_at = min(due_at, self.changes.due_at or due_at)

    async def open_tables(self, table_ids: list[int]) -> list[Table]:
        tables = [await self.table(table_id) for table_id in table_ids]
        return [table for table in tables if table and table.is_open]

    async def _lock(self, shelf: documents.Shelf, initial: Document) -> Document:
        data = await documents.lock(self.session, shelf, initial.id, encode(initial))
        return decode(data, type(initial)) or initial

    async def _post(self, chat_id: int, kind: Kind, merge_key: str, data: str) -> None:
        await outbox.add(self.session, chat_id, kind, merge_key, data)
        self.changes.mail.add((chat_id, kind))


def _row(table: Table, due_at: float | None) -> stored.TableRow:
    place = table.id, table.place.chat_id, table.place.topic
    return stored.TableRow(*place, table.version, due_at, table.ended_at, encode(table))


def _in_parts(notice: Notice) -> list[Notice]:
    """As many messages as it takes for everyone who is mentioned to be notified."""
    if not isinstance(notice, Mention):
        return [notice]
    people = list(notice.people.items())
    return [
        replace(notice, people=dict(people[start : start + MENTIONS_THAT_NOTIFY]))
        for start in range(0, len(people), MENTIONS_THAT_NOTIFY)
    ]


def encode(document: msgspec.Struct) -> str:
    return msgspec.json.encode(document).decode()


def decode(data: str | None, kind: type[Document]) -> Document | None:
    """Settings that will not load count as never made, rather than locking someone out."""
    try:
        return msgspec.json.decode(data or "", type=kind)
    except msgspec.DecodeError:
        return None
