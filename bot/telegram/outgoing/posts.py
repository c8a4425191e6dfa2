"""Keeping each party's posts in step with its latest table."""

import asyncio
import hashlib
import logging
from collections.abc import Container
from dataclasses import dataclass, field
from functools import partial

from cachetools import LRUCache
from telegram.error import TelegramError

from bot.tables.party import Link, Post
from bot.tables.receipts import Receipts
from bot.tables.store import Store
from bot.telegram.api.errors import ErrorKind, kind_of, may_have_landed
from bot.telegram.outgoing.message_calls import REMEMBERED_CHATS, MessageCalls, is_final
from bot.telegram.outgoing.queue import GROUP, CallQueue
from bot.telegram.outgoing.renderer import Renderer
from bot.telegram.outgoing.watched import LiveMessage, WatchedTable

logger = logging.getLogger(__name__)

# Real chats have ids of up to 52 bits, so none lies below this.
_MADE_UP_IDS = -(2**53)


@dataclass(slots=True)
class _LivePost(LiveMessage):
    is_behind: bool = True
    # The queue keeps a chat's calls in order, but a post may turn out to be in another chat.
    painting: asyncio.Lock = field(default_factory=asyncio.Lock)


@dataclass(slots=True)
class _WatchedParty:
    latest: WatchedTable
    posts: dict[Post, _LivePost] = field(default_factory=dict)


class LivePosts:
    def __init__(
        self,
        store: Store,
        queue: CallQueue,
        calls: MessageCalls,
        renderer: Renderer,
        receipts: Receipts,
    ) -> None:
        self._store = store
        self._queue = queue
        self._calls = calls
        self._renderer = renderer
        self._receipts = receipts
        self._parties: dict[int, _WatchedParty] = {}
        self._groups: LRUCache[str, int] = LRUCache(REMEMBERED_CHATS)  # The keys are instances.

    def update(self, watched: WatchedTable) -> None:
        """Take in a table's newest state, and queue a job for each post if it is the latest."""
        table = watched.table
        if table.group and table.group.instance:
            self._groups[table.group.instance] = table.group.chat_id
        if table.home.posts:
            self._parties.setdefault(table.party.id, _WatchedParty(watched))
        party = self._parties.get(table.party.id)
        if party is None or table.ordinal < party.latest.table.ordinal:
            return
        if party.latest is not watched:
            self._note_progress(party.latest, is_behind=False)
            party.latest = watched
        # A table that the party has left has handed its posts on, and the next one is on its way.
        posts = table.home.posts if table.is_latest else ()
        for gone in party.posts.keys() - table.home.posts:
            party.posts.pop(gone).cancel_repaints()
        for post in posts:
            party.posts.setdefault(post, _LivePost())
            self._schedule(party, post)
        watched.has_post_behind = bool(posts)

    def expect_late_edits(self, watched: WatchedTable) -> None:
        """Allow for an edit by the last dispatcher, which had work left at this table."""
        if party := self._parties.get(watched.table.party.id):
            for post, live in party.posts.items():
                self._queue.keep_room(self._chat_of(post))
                live.plan_repaints(self._store.clock, partial(self._schedule, party, post))

    def keep_only(self, table_ids: Container[int]) -> None:
        """Forget each party whose latest table is not among these."""
        self._parties = {
            party_id: party
            for party_id, party in self._parties.items()
            if party.latest.table.id in table_ids
        }

    def _schedule(self, party: _WatchedParty, post: Post) -> None:
        party.posts[post].is_behind = True
        chat_id = self._chat_of(post)
        party_id = party.latest.table.party.id
        self._queue.add(post, chat_id, GROUP, partial(self._catch_up, party_id, post, chat_id))

    def _chat_of(self, post: Post) -> int:
        """Return the group that a post is in or, if that is unknown, an id that is paced as one."""
        digest = hashlib.sha256(post.instance.encode()).digest()
        return self._groups.get(post.instance) or _MADE_UP_IDS - int.from_bytes(digest[:6])

    async def _catch_up(self, party_id: int, post: Post, chat_id: int) -> bool:
        """Bring one post up to date, and return whether that took a call."""
        party = self._parties.get(party_id)
        live = party.posts.get(post) if party else None
        if party is None or live is None:
            return False
        async with live.painting:
            table = party.latest.table
            called = table.is_latest and await self._paint(party, post, live, chat_id)
        if party.latest.table is table:
            live.is_behind = False
            is_behind = any(each.is_behind or each.repaints for each in party.posts.values())
            self._note_progress(party.latest, is_behind=is_behind)
        return called

    async def _paint(self, party: _WatchedParty, post: Post, live: _LivePost, chat_id: int) -> bool:
        table = party.latest.table
        screen = self._renderer.render_post(table, post, live)
        if screen == live.shown:
            return False
        live.shown = None  # If the call fails, it may or may not have been carried out.
        try:
            await self._calls.edit_post(chat_id, post.address, screen)
        except TelegramError as error:
            is_gone = kind_of(error) is ErrorKind.MESSAGE_GONE
            if is_gone or is_final(error, self._queue.failures(chat_id)):
                logger.info("Table %d has lost a post: %s", table.id, error.message)
                await self._drop(table.id, post)
                return True
            if may_have_landed(error) and post in party.posts:
                live.plan_repaints(self._store.clock, partial(self._schedule, party, post))
            raise
        live.shown, live.memory = screen, screen.memory
        if post.code != table.home.code and not live.repaints:
            await self._drop(table.id, post)  # It has said that it is void, and has no more to say.
        return True

    async def _drop(self, table_id: int, post: Post) -> None:
        async with self._store.transaction() as tx:
            table = await tx.table(table_id)
            if table and isinstance(table.home, Link):
                table.home.drop_post(post)

    def _note_progress(self, watched: WatchedTable, *, is_behind: bool) -> None:
        watched.has_post_behind = is_behind
        if watched.is_caught_up:
            self._receipts.note_all_painted(watched.table)
