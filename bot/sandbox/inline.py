"""Inline mode: what is asked when someone types the bot's name, and the posts that they send."""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.runtime.clock import Clock
from bot.sandbox.errors import bad_request
from bot.sandbox.markup import START_PAYLOAD, Json, Keyboard, read_keyboard, read_text
from bot.sandbox.model import Chat, Message, User
from bot.sandbox.updates import Updates

ANSWER_WITHIN_SECONDS = 10
MAX_RESULTS = 50
MAX_ID_BYTES = 64

_RESULT_FIELDS = {"type", "id", "title", "description", "input_message_content", "reply_markup"}
_CONTENT_FIELDS = {"message_text", "parse_mode", "link_preview_options"}


@dataclass(frozen=True)
class Result:
    id: str
    title: str
    description: str
    text: str
    entities: list[Json]
    keyboard: Keyboard


@dataclass
class Query:
    """What someone has typed after the bot's name, and what the bot has offered them."""

    id: str
    user: User
    chat: Chat
    text: str
    at: float
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    answered_at: float | None = None
    results: list[Result] = field(default_factory=list)
    # This stands above the results, and opens the bot's own chat.
    button: Json | None = None
    # Until then the answer is shown again for the same text, without asking the bot.
    cached_until: float = 0
    is_personal: bool = False


class Inline:
    def __init__(self, clock: Clock, updates: Updates, new_id: Callable[[], str]) -> None:
        self._clock = clock
        self._updates = updates
        self._new_id = new_id
        # BotFather's /setinline switches this on.
        self.is_on = False
        self._open: dict[str, Query] = {}
        self._cached: list[Query] = []
        self._addresses: dict[str, tuple[Chat, int]] = {}

    def ask(self, user: User, chat: Chat, text: str) -> Query:
        """Type the bot's name and then this text. The bot is told the kind of chat, at most."""
        query = Query(self._new_id(), user, chat, text, self._clock.now())
        if earlier := next((each for each in self._cached if _is_answer_to(each, query)), None):
            _note_answer(query, earlier.results, earlier.button, query.at)
        elif self.is_on:
            self._open[query.id] = query
            kind = {"private": "sender", "pair": "private"}.get(chat.type, chat.type)
            body = {"id": query.id, "from": user.to_json(), "query": text, "offset": ""}
            self._updates.push("inline_query", body | {"chat_type": kind}, ("query", user.id))
        return query

    def answer(
        self,
        query_id: str,
        results: list[Json],
        button: Json | None,
        cache_time: int,
        is_personal: bool,
    ) -> None:
        now, query = self._clock.now(), self._open.get(query_id)
        if query is None or now - query.at > ANSWER_WITHIN_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        if len(results) > MAX_RESULTS:
            raise bad_request("RESULTS_TOO_MUCH")
        offered = [_read_result(each) for each in results]
        if len({each.id for each in offered}) < len(offered):
            raise bad_request("RESULT_ID_DUPLICATE")
        if button and not START_PAYLOAD.fullmatch(button.get("start_parameter", "")):
            raise bad_request("START_PARAM_INVALID")
        del self._open[query_id]
        _note_answer(query, offered, button, now)
        if cache_time:
            query.cached_until, query.is_personal = now + cache_time, is_personal
            self._cached.append(query)

    def address(self, post: Message, user: User) -> str:
        """Return the `inline_message_id` that this person's press brings."""
        address = _opaque("post", post.chat.id, post.id, post.chat.side_of(user))
        self._addresses[address] = post.chat, post.id
        return address

    def chat_id_in(self, parameters: Json) -> int | None:
        """Return the chat of the post that a call is about, if it is about one."""
        place = self._addresses.get(parameters.get("inline_message_id", ""))
        return place[0].id if place else None

    def place_of(self, address: str) -> tuple[Chat, int]:
        """Return the chat and the id of a post, which may have been deleted since."""
        if address not in self._addresses:
            raise bad_request("MESSAGE_ID_INVALID")
        return self._addresses[address]


def chat_instance(chat: Chat, user: User) -> str:
    """Return what a press says of its chat, from which the chat's id cannot be worked out."""
    return str(int(_opaque("chat", chat.id, chat.side_of(user))[:16], 16) - 2**63)


def _opaque(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:27]


def _is_answer_to(earlier: Query, query: Query) -> bool:
    is_for_them = earlier.user.id == query.user.id or not earlier.is_personal
    return is_for_them and earlier.text == query.text and query.at < earlier.cached_until


def _note_answer(query: Query, results: list[Result], button: Json | None, now: float) -> None:
    query.results, query.button, query.answered_at = results, button, now
    query.answered.set()


def _read_result(result: Json) -> Result:
    content = result.get("input_message_content", {})
    if unknown := (result.keys() - _RESULT_FIELDS) | (content.keys() - _CONTENT_FIELDS):
        raise bad_request(f"unknown parameters: {', '.join(sorted(unknown))}")
    if result.get("type") != "article" or not result.get("title"):
        raise bad_request("can't parse inline query result: need an article with a title")
    if not 0 < len(result.get("id", "").encode()) <= MAX_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    source, mode = content.get("message_text", ""), content.get("parse_mode")
    text, entities = read_text(source, mode, caption=False)
    keyboard = read_keyboard(result.get("reply_markup"), in_private=False)
    return Result(
        result["id"], result["title"], result.get("description", ""), text, entities, keyboard
    )
