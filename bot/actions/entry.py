"""The one way in. A front end says who wants what, and gets an answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from cachetools import TTLCache

from bot.actions import access
from bot.actions.chat import groups
from bot.actions.context import Answer, Caller, Context, Refusal, Say
from bot.actions.throttle import REMEMBERED_PEOPLE, Throttle
from bot.storage import service
from bot.storage.database import Unavailable
from bot.tables.action import Action
from bot.tables.notices import Notice, Text
from bot.tables.people import Person
from bot.tables.store import TransactionFailed
from bot.worker import Worker

PRESS_BURST = 30
PRESSES_PER_SECOND = 5
COMMAND_BURST = 15
COMMANDS_PER_SECOND = 0.5
# Each refusal is a call, so past the limit most requests get none.
SECONDS_BETWEEN_WARNINGS = {"press": 1, "command": 60}
SECONDS_BETWEEN_PERSON_CHECKS = 60

# These answers are given a New game button.
_DEAD_ENDS = ("no-table", "no-hand", "no-record", "link-void", "party-is-over")

Handler = Callable[[Context], Awaitable[Answer]]


class Via(Enum):
    # A press is answered to the presser alone.
    PRESS = "press"
    # A command is answered in its chat.
    COMMAND = "command"
    # News is something that happened and was not asked for. It is never throttled or answered.
    NEWS = "news"


@dataclass(frozen=True)
class Request:
    caller: Caller
    action: Handler
    via: Via
    # This is claimed in the same transaction, so that a repeated request is handled only once.
    id: int
    # The request has been waiting in the inbox.
    stored: bool = False

    def with_refusal(self, key: str) -> "Request":
        async def refuse(ctx: Context) -> Answer:
            return Say(key)

        return replace(self, action=refuse)


class Admission(Enum):
    SERVE = "serve"
    WARN = "warn"
    IGNORE = "ignore"


class Reply(NamedTuple):
    answer: Answer
    language: str
    # A chatless front end shows this in place of the message that a chat would have been sent.
    notice: Notice | None = None


class Entry:
    def __init__(self, worker: Worker) -> None:
        self._store = worker.store
        self._monitor = worker.monitor
        self._allowed = worker.settings.allowed_chats
        now = worker.clock.steady
        self._throttles = {
            Via.PRESS: Throttle(PRESS_BURST, PRESSES_PER_SECOND, now),
            Via.COMMAND: Throttle(COMMAND_BURST, COMMANDS_PER_SECOND, now),
        }
        self._warnings = {
            Via(via): Throttle(1, 1 / seconds, now)
            for via, seconds in SECONDS_BETWEEN_WARNINGS.items()
        }
        self._checked: TTLCache[int, tuple[Person, bool]] = TTLCache(
            REMEMBERED_PEOPLE, SECONDS_BETWEEN_PERSON_CHECKS, now
        )

    def admit(self, user_id: int, via: Via) -> Admission:
        """Decide whether to serve a request. Call this once for each, before any work is done."""
        if via is Via.NEWS or self._throttles[via].allows(user_id):
            return Admission.SERVE
        self._monitor.errors.labels("throttled").inc()
        return Admission.WARN if self._warnings[via].allows(user_id) else Admission.IGNORE

    def refund(self, user_id: int, via: Via) -> None:
        """Give back the allowance for a request that could not be served, and will come again."""
        if via is not Via.NEWS:
            self._throttles[via].refund(user_id)

    async def perform(self, request: Request) -> Reply:
        """Carry out a request and commit it.

        It may raise Unavailable or AdminsUnknown instead. Then nothing was done, and the same
        request can be made again.
        """
        for attempt in (request, request.with_refusal("mishap")):
            try:
                async with self._store.transaction() as tx:
                    return await self._run(Context(tx, attempt.caller), attempt)
            except TransactionFailed:
                self._monitor.errors.labels("mishap").inc()
            except Unavailable:
                self._monitor.errors.labels("database").inc()
                raise
        return Reply(Say("mishap"), request.caller.sender.language)

    async def _run(self, ctx: Context, request: Request) -> Reply:
        if request.stored:
            await service.remove_from_inbox(ctx.tx.session, request.id)
        is_new = await service.claim(ctx.tx.session, request.id, ctx.tx.date)
        answer = await self._answer(ctx, request) if is_new else None
        if request.via is Via.COMMAND and isinstance(answer, Say):
            buttons = (Action.NEW_GAME,) if answer.key in _DEAD_ENDS else ()
            await ctx.reply(Text(answer.key, answer.args, answer.group, buttons), about=ctx.subject)
        if not (answer or ctx.tx.chatless_reply) or request.via is not Via.PRESS:
            return Reply(None, ctx.caller.sender.language)
        return Reply(answer, await ctx.own_language(), ctx.tx.chatless_reply)

    async def _answer(self, ctx: Context, request: Request) -> Answer:
        chat_id = ctx.caller.chat_id
        asked_in = ctx.caller.came_from or chat_id
        # News passes: it only ever changes what is already stored.
        is_asked = request.via is not Via.NEWS
        if is_asked and not await access.is_heard(ctx.tx.session, asked_in, self._allowed):
            return Say("not-served", alert=True, id=str(chat_id))
        if request.via is Via.COMMAND and not ctx.caller.in_private:
            # A group takes the language of whoever first addresses the bot.
            await ctx.chat()
        await self._follow_person(ctx)
        if is_asked and not (ctx.caller.in_private or ctx.caller.is_chatless):
            await groups.hear_from(ctx)
        try:
            return await request.action(ctx)
        except Refusal as refusal:
            return refusal.say if refusal.say.key else None

    async def _follow_person(self, ctx: Context) -> None:
        """Store the caller's new name or app language at once, whatever they asked for."""
        caller = ctx.caller
        shown = (caller.sender, caller.has_language)
        if caller.anonymous or caller.is_chatless or self._checked.get(ctx.user_id) == shown:
            return
        known = await ctx.tx.peek_person(ctx.user_id)
        if known and known != caller.refreshed(known):
            self._checked.pop(ctx.user_id, None)
            await ctx.person()
        else:
            self._checked[ctx.user_id] = shown
