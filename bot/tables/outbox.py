"""Queuing messages inside a transaction, so that they go out only if it commits."""

import hashlib

import msgspec
from msgspec.structs import replace

from bot.storage import deletions
from bot.storage import outbox as stored
from bot.storage.database import Session
from bot.storage.outbox import Kind
from bot.tables.audiences import Audience, Recipient
from bot.tables.feed import Changes
from bot.tables.notices import Envelope, Notice, Text

MAX_WAITING_REPLIES = 5


class Outbox:
    def __init__(self, session: Session, changes: Changes) -> None:
        self._session = session
        self._changes = changes

    async def send(self, audience: Audience, notice: Notice) -> None:
        """Queue a notice for each chat that the bot can write to.

        A result is held for a group that is out of reach. Anything else would be stale by then.
        """
        for to in audience:
            envelope = _address(notice, to)
            result_of = envelope.table_id if notice.is_result and to.chat_id < 0 else 0
            if to.asker is not None:
                await self._add_reply(to.chat_id, envelope)
            elif to.reachable:
                await self._add(to.chat_id, Kind.NEWS, envelope, result_of=result_of)
            elif result_of:
                await self._add(to.chat_id, Kind.HELD, envelope, result_of=result_of)

    async def release_held(self, chat_id: int) -> None:
        """Send the results that a group missed while it was out of reach."""
        if await stored.release(self._session, chat_id):
            self._changes.mail.add((chat_id, Kind.NEWS))

    async def delete(self, chat_id: int, message_id: int) -> None:
        await deletions.cancel_expiry(self._session, chat_id, message_id)
        await deletions.add(self._session, chat_id, message_id)
        self._changes.deletions.add(chat_id)

    async def expire(self, chat_id: int, message_id: int) -> None:
        """Delete a message now, if it is of a kind that expires."""
        if await deletions.cancel_expiry(self._session, chat_id, message_id):
            await self.delete(chat_id, message_id)

    async def _add_reply(self, chat_id: int, envelope: Envelope) -> None:
        """Queue a reply in place of any that it repeats. A full queue gets a refusal instead."""
        waiting = await stored.replies(self._session, chat_id)
        key = _reply_key(envelope)
        if key not in waiting and len(waiting) >= MAX_WAITING_REPLIES:
            envelope = replace(envelope, notice=Text("too-many-requests"), replaces=None)
            key = ""
        if key in waiting:
            await stored.remove(self._session, waiting[key])
        await self._add(chat_id, Kind.REPLY, envelope, reply_key=key)

    async def _add(
        self, chat_id: int, kind: Kind, envelope: Envelope, reply_key: str = "", result_of: int = 0
    ) -> None:
        data = msgspec.json.encode(envelope).decode()
        await stored.add(self._session, chat_id, kind, reply_key, result_of, data)
        if kind is not Kind.HELD:
            self._changes.mail.add((chat_id, kind))


def _address(notice: Notice, to: Recipient) -> Envelope:
    replaces = (to.chat_id, to.replaces) if to.replaces else None
    envelope = Envelope(
        notice, to.language, to.topic, to.thread, to.asker or 0, replaces, rings=to.rings
    )
    if (table := to.about) is None:
        return envelope
    # A notice names its table wherever its reader could be at more than one.
    number = table.home.shown_number
    game = table.game.name if to.chat_id > 0 or number else ""
    return replace(envelope, table_id=table.id, table_number=number, game=game)


def _reply_key(envelope: Envelope) -> str:
    """Return a key that two replies share if they edit the same menu or say the same thing."""
    if envelope.replaces:
        return str(envelope.replaces[1])
    return hashlib.sha256(msgspec.json.encode(replace(envelope, asker=0))).hexdigest()[:16]
