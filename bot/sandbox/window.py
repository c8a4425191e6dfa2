"""The demo page's server: it shows the sandbox's chats and passes on what a visitor does."""

import asyncio
from importlib.resources import files
from typing import Annotated, Literal, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import LRUCache

from bot.sandbox import mini_apps
from bot.sandbox.inline import Query
from bot.sandbox.markup import MAX_TEXT, Json
from bot.sandbox.model import Chat, Message, User
from bot.sandbox.server import HOST, Sandbox
from bot.sandbox.world import BOT

MESSAGES_SHOWN = 60
QUERIES_KEPT = 100
WAIT_SECONDS = 10

_ASSETS = {"index.html": "text/html", "style.css": "text/css", "chat.js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; "
        f"frame-src http://{HOST}:*"
    ),
    "X-Content-Type-Options": "nosniff",
}


class _Act(msgspec.Struct):
    user: int
    chat: int


class _Say(_Act):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_TEXT)]
    quotes: int = 0


class _Share(_Act):
    url: Annotated[str, msgspec.Meta(max_length=MAX_TEXT)]
    to: int


class _Ask(_Act):
    text: Annotated[str, msgspec.Meta(max_length=MAX_TEXT)]


class _Post(_Act):
    query: str
    result: str


class _Press(_Act):
    message: int
    data: str


class _Open(_Act):
    button: Json
    theme: Literal["light", "dark"]


Act = TypeVar("Act", bound=_Act)


class Window:
    """The demo page's routes. Each language gets its own made-up players and their chats."""

    def __init__(self, sandbox: Sandbox, texts: dict[str, dict[str, str]], tunnel: str) -> None:
        """Add the routes to the sandbox.

        `tunnel` is the local address that stands for the main Mini App's public one.
        """
        self._token = sandbox.token
        self._tunnel = tunnel
        self._world = world = sandbox.world
        self._version = 1
        self._waiting: set[asyncio.Event] = set()
        self._casts: Json = {}
        self._queries: LRUCache[str, Query] = LRUCache(QUERIES_KEPT)
        for language, words in texts.items():
            users = [
                world.add_user(name.strip(), language) for name in words["demo-players"].split(",")
            ]
            group = world.add_group(words["demo-group"], users, supergroup=True)
            world.add_bot(group, users[0])
            players = [{"id": user.id, "name": user.name} for user in users]
            chats = {"group": group.id, "pair": world.add_pair(*users[:2]).id}
            self._casts[language] = {"texts": words, "players": players, **chats}
        world.watchers.append(lambda *_: self._changed())
        sandbox.app.middlewares.append(_only_from_this_page)
        sandbox.app.add_routes(
            [
                web.get("/", _asset),
                web.get("/{name:style.css|chat.js}", _asset),
                web.get("/demo/casts", self._show_casts),
                web.get("/demo/chats", self._show_chats),
                web.get("/demo/files/{id}", self._show_file),
                web.post("/demo/say", self._say),
                web.post("/demo/share", self._share),
                web.post("/demo/ask", self._ask),
                web.post("/demo/post", self._post),
                web.post("/demo/press", self._press),
                web.post("/demo/open", self._open),
                web.post("/demo/allow", self._allow),
            ]
        )

    def _changed(self) -> None:
        self._version += 1
        for event in self._waiting:
            event.set()

    async def _show_casts(self, request: web.Request) -> web.Response:
        return web.json_response(self._casts)

    async def _show_chats(self, request: web.Request) -> web.Response:
        """Answer once there is something newer than the version that the page has."""
        if request.query.get("after") == str(self._version):
            change = asyncio.Event()
            self._waiting.add(change)
            try:
                await self._world.clock.wait(change, WAIT_SECONDS)
            finally:
                self._waiting.remove(change)
        wanted = request.query.getall("id", [])
        chats = {
            id_: _chat_json(chat) for id_, chat in self._world.chats.items() if str(id_) in wanted
        }
        return web.json_response({"version": self._version, "chats": chats})

    async def _show_file(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound
        return web.Response(
            body=file.content, content_type="image/jpeg" if file.size else "text/plain"
        )

    async def _say(self, request: web.Request) -> web.Response:
        act, user, chat = await self._read(request, _Say)
        self._world.say(user, chat, act.text, quotes=chat.messages.get(act.quotes))
        self._changed()
        return web.json_response({})

    async def _share(self, request: web.Request) -> web.Response:
        act, user, _ = await self._read(request, _Share)
        try:
            self._world.share(user, act.url, self._world.chats[act.to].members[act.to])
        except (ValueError, KeyError):
            raise web.HTTPBadRequest(text="No such player or link.") from None
        self._changed()
        return web.json_response({"sent": True})

    async def _ask(self, request: web.Request) -> web.Response:
        act, user, chat = await self._read(request, _Ask)
        query = self._world.inline.ask(user, chat, act.text)
        self._queries[query.id] = query
        await self._world.clock.wait(query.answered, WAIT_SECONDS)
        results = [
            {"id": each.id, "title": each.title, "description": each.description}
            for each in query.results
        ]
        return web.json_response({"query": query.id, "results": results, "button": query.button})

    async def _post(self, request: web.Request) -> web.Response:
        act, user, chat = await self._read(request, _Post)
        query = self._queries.get(act.query)
        offered = query.results if query and (query.user, query.chat) == (user, chat) else []
        result = next((each for each in offered if each.id == act.result), None)
        if query is None or result is None:
            raise web.HTTPBadRequest(text="No such result.")
        self._world.post(query, result)
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        act, user, chat = await self._read(request, _Press)
        if act.message not in chat.messages:
            # The message was deleted just as it was tapped.
            return web.json_response({})
        press = self._world.press(user, chat.messages[act.message], act.data)
        await self._world.clock.wait(press.answered, WAIT_SECONDS)
        return web.json_response({"toast": press.toast, "alert": press.alert, "url": press.url})

    async def _open(self, request: web.Request) -> web.Response:
        act, user, _ = await self._read(request, _Open)
        url = mini_apps.opened_by(self._world, self._token, user, act.button, "demo", act.theme)
        if url:
            url = self._tunnel + url.removeprefix(self._world.main_web_app or "")
        return web.json_response({"url": url})

    async def _allow(self, request: web.Request) -> web.Response:
        _, user, _ = await self._read(request, _Act)
        self._world.allow_writing(user)
        self._changed()
        return web.json_response({})

    async def _read(self, request: web.Request, kind: type[Act]) -> tuple[Act, User, Chat]:
        try:
            act = msgspec.json.decode(await request.read(), type=kind)
            chat = self._world.chats[act.chat]
            return act, chat.members[act.user], chat
        except (ValueError, KeyError):
            raise web.HTTPBadRequest(text="No such player, chat or action.") from None


@web.middleware
async def _only_from_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse other origins, since any site open in the same browser can reach loopback too."""
    own_origin = f"http://{request.host}"
    if (
        request.url.host not in (HOST, "localhost")
        or request.headers.get("Origin", own_origin) != own_origin
    ):
        raise web.HTTPForbidden
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response


async def _asset(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    if name not in _ASSETS:
        raise web.HTTPNotFound
    content = (files("bot.sandbox") / "page" / name).read_text("utf-8")
    return web.Response(text=content, content_type=_ASSETS[name])


def _chat_json(chat: Chat) -> Json:
    recent = list(chat.messages.values())[-MESSAGES_SHOWN:]
    return {"started": chat.bot_status == "member", "messages": [*map(_message_json, recent)]}


def _shown_text(message: Message) -> str:
    """Return a message's text as a messenger shows it, which hides a start link's payload."""
    return "/start" if message.text.startswith("/start ") else message.text


def _message_json(message: Message) -> Json:
    file = message.file
    quoted = message.quotes
    return {
        "id": message.id,
        "sender": message.sender.id,
        "name": message.sender.name,
        "bot": message.sender == BOT,
        "via": message.via_bot.username if message.via_bot else None,
        "text": _shown_text(message),
        "quotes": {"name": quoted.sender.name, "text": _shown_text(quoted)} if quoted else None,
        "entities": message.entities,
        "keyboard": message.keyboard,
        "file": {"id": file.id, "name": file.name, "size": file.size} if file else None,
    }
