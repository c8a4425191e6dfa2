"""Presses on posts. Whoever can press on one holds its party's invitation, and nothing more."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.actions import registry
from bot.actions.context import About, Answer, Context, Refusal, Say, StartLink
from bot.actions.entry import Reply
from bot.actions.table import invitations, opening, seating
from bot.storage import documents, parties
from bot.storage import tables as stored
from bot.tables.action import Action
from bot.tables.notices import NextGame
from bot.tables.party import Link, Post
from bot.tables.people import Person
from bot.tables.policy import members
from bot.tables.scene import scene_of
from bot.tables.table import Table
from bot.tables.transaction import decode
from bot.telegram.incoming.tokens import Tokens
from bot.telegram.screens import posts
from bot.worker import Worker
from locales import LANGUAGES

FULL_FOR_SECONDS = 3
REMEMBERED_PARTIES = 1000

_JOIN, _RULES = registry.data(Action.JOIN), registry.data(Action.RULES)
# A result has no Join, so for a newcomer each of its buttons stands for one.
_WAYS_IN = {_JOIN, *map(registry.data, (Action.REMATCH, Action.ANOTHER_GAME, Action.CHOOSE_GAME))}
# From a post, a hand is not "here" but in the private chat.
_WITH_HANDS = {"seated-here": "seated", "dealt-here": "dealt"}


class PostPress(NamedTuple):
    """A button's data, which is untrusted. If it cannot be read, it has no code."""

    code: str = ""
    data: str = ""
    # Only an invitation's button says which post it is on.
    post: Post | None = None

    @classmethod
    def read(cls, data: str, address: str, instance: str) -> "PostPress":
        match data.split(":"):
            case [_, code, *_] if not invitations.is_code(code):
                pass
            case [posts.INVITATION, code, language, key] if language in LANGUAGES and key.isalnum():
                return cls(code, _JOIN, Post(key, address, instance, language, code))
            case [posts.TABLE, code, verb, *arguments] if registry.is_at_a_table(verb):
                return cls(code, ":".join((verb, *arguments)))
        return cls()

    @property
    def verb(self) -> str:
        return self.data.partition(":")[0]


class Posts:
    def __init__(self, worker: Worker) -> None:
        self._store = worker.store
        self._clock = worker.clock
        self._tokens = Tokens(worker.settings.token)
        self._full: TTLCache[str, Table] = TTLCache(
            REMEMBERED_PARTIES, FULL_FOR_SECONDS, worker.clock.steady
        )

    async def answer_by_reading(self, press: PostPress, sender: Person) -> Reply | None:
        """Answer a press that would change nothing, so that a channel's crowd costs no commits."""
        full = self._full.get(press.code)
        if full and press.verb in _WAYS_IN and not _has_business(press, full, sender.id):
            return Reply(Say("table-full", seats=full.capacity), sender.language)
        database = self._store.database
        person = decode(await documents.peek(database, "people", sender.id), Person) or sender
        table_id = await parties.table_of(database, press.code)
        if table_id is None and press.post and self._tokens.read(press.code, self._clock.now()):
            return None
        table = await self._store.peek(table_id) if table_id else None
        if table is None or members.party_is_over(table, self._clock.now()):
            return Reply(Say("post-void"), person.language)
        answer = self._without_a_change(press, table, person)
        return Reply(answer, person.language) if answer else None

    async def perform(self, press: PostPress, ctx: Context) -> Answer:
        """Carry out a press that `answer_by_reading` has let through."""
        self._full.pop(press.code, None)
        if press.post:
            await self.open_party(ctx, press.code)
        table_id = await ctx.tx.table_id_for(press.code)
        if table_id is None:
            raise Refusal("post-void")
        is_newcomer = ctx.user_id not in await stored.participant_ids(ctx.tx.session, table_id)
        if press.verb == _JOIN or (is_newcomer and press.verb in _WAYS_IN):
            answer = await _join(ctx, press)
        else:
            answer = await registry.perform(press.data, ctx)
        return await _as_on_a_post(ctx, press.code, answer)

    async def open_party(self, ctx: Context, code: str) -> None:
        """Start a party if the code is a token that has yet to start one."""
        token = self._tokens.read(code, ctx.tx.date)
        if token and not await ctx.tx.table_id_for(code):
            await opening.open_for_poster(ctx, Link(code, token.poster), token.game)

    def _without_a_change(self, press: PostPress, table: Table, person: Person) -> Answer:
        if press.verb == _RULES:
            return About("short-rules", scene_of(table, None))
        if person.id in table.party.removed:
            return Say("removed-from-party")
        if _has_business(press, table, person.id):
            return None
        if press.verb not in _WAYS_IN:
            return Say("join-first")
        if not members.has_room(table, person.id):
            self._full[press.code] = table
            return Say("table-full", seats=table.capacity)
        if not person.reachable and len(table.party.members) >= table.capacity:
            # A crowd that may never press Start must not fill the party's list.
            return StartLink(press.code)
        return None


def _has_business(press: PostPress, table: Table, user_id: int) -> bool:
    """Return whether this is one of the table's people, or the first to press on a new post."""
    is_new = press.post and all(post.key != press.post.key for post in table.home.posts)
    return bool(is_new) or user_id in table.participants()


async def _join(ctx: Context, press: PostPress) -> Answer:
    person = await ctx.person()
    table = await invitations.table_for(ctx.tx, press.code)
    if table is None or not isinstance(table.home, Link):
        raise Refusal("post-void")
    if press.post:
        table.home.add_post(press.post)
    return await seating.take_place(ctx.tx, table, person)


async def _as_on_a_post(ctx: Context, code: str, answer: Answer) -> Answer:
    """Return the answer as it is given on a post, which itself shows any list of games."""
    table = await invitations.table_for(ctx.tx, code)
    if table is None or not isinstance(table.home, Link):
        return answer
    if ctx.tx.chatless_reply == NextGame(table.id) and not table.is_open:
        table.home.choosing_after = table.id
        return Say("choose-game")
    if isinstance(answer, StartLink):
        return StartLink(code)
    if isinstance(answer, Say) and answer.key in _WITH_HANDS and table.game.has_hands:
        return Say(_WITH_HANDS[answer.key])
    return answer
