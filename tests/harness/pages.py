"""The live table from outside: launched as Telegram would, and spoken to as its page does."""

import asyncio
import json
import re
from itertools import count
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import aiohttp
import msgspec
import pytest
from msgspec.structs import asdict

from bot.sandbox import mini_apps
from bot.tables.action import Action
from bot.view.links import Links, link_to
from bot.web.assets import VERSION
from bot.web.protocol import Play, SharedPlay
from games import record
from tests.harness import secrecy
from tests.harness.ports import free_port

PUBLIC_URL = "https://cards.invalid/play/"

_ids = count()


class Page:
    def __init__(self, site, socket):
        self.site, self.socket = site, socket
        self.frames, self.answers, self.confirms = [], {}, True
        self.badge = None
        self.reader = asyncio.create_task(self._read())

    @property
    def frame(self):
        return self.frames[-1]

    @property
    def moves(self):
        return moves_in(self.frame)

    @property
    def choices(self):
        return list(filter(None, (self.frame.get("length"), *self.frame.get("options", ()))))

    async def send(self, type_, **fields):
        version = {"version": VERSION} if type_ == "hello" else {}
        await self.socket.send_json({"type": type_, **version, **fields})
        await self.site.evening.wait(0.2)

    async def act(self, verb, move="", **more):
        """Returns what the server had to say."""
        data = f"{verb}:{self.frame.get('table')}"
        if verb == "m":
            data = self.frame["move_prefix"] + move
        fields = {"id": str(next(_ids)), "data": data} | more
        await self.send("act", **fields)
        await self.site.evening.until(lambda: fields["id"] in self.answers)
        return self.answers.pop(fields["id"])

    def control(self, name):
        """Wherever in the frame it is."""
        lists = [self.frame.get(key, ()) for key in ("controls", "menu")]
        lists += [each["controls"] for each in self.choices]
        lists += [self.frame.get("question", {}).get("controls", ())]
        return next((c for each in lists for c in each if name in (c["name"], c["label"])), None)

    async def use(self, control):
        """By its name or its label, or itself. Returns the whole answer."""
        control = self.control(control) if isinstance(control, str) else control
        if "go" in control:
            return await self.send("go", link=control["go"])
        await self.act("", data=control["data"])
        return self.done

    async def closed_with(self, within=1):
        await self.site.evening.until(self.reader.done, within)
        return self.socket.close_code

    async def _read(self):
        async for message in self.socket:
            news = json.loads(message.data)
            if frame := frame_in(news):
                self.frames.append(frame)
                if self.confirms and "turn" in frame:
                    await self.socket.send_json({"type": "seen", "turn": frame["turn"]})
            elif news["type"] == "time":
                self.renewal = news["renewal"]
            elif news["type"] == "badge":
                self.badge = news["link"]
            elif news["type"] == "done":
                self.answers[news["id"]], self.done = news["text"], news


def frame_in(message):
    """Return a message's parts merged as the page merges them, or None if it is no frame."""
    match message["type"]:
        case "home":
            return {"home": message}
        case "lobby":
            return message | {"phase": "lobby"}
        case "empty":
            return message
        case "play":
            return message["shared"] | message["own"] | {"events": message.get("events", [])}
    return None


def merged(frame):
    """Do the same for a frame that was built here and never sent."""
    if not isinstance(frame, Play):
        return frame
    shared, own = msgspec.json.decode(frame.shared, type=SharedPlay), frame.own
    both = {"clock": own.clock or shared.clock, "sheet": None if own.hides_sheet else shared.sheet}
    return SimpleNamespace(**asdict(shared) | asdict(own) | both)


def moves_in(frame):
    """Return each legal move with its verb."""
    cards = [held for held in frame.get("hand", ()) if "move" in held]
    controls = [c for c in frame.get("controls", ()) if "move" in c and c.get("offered", True)]
    choices = [each for held in cards for each in held.get("targets", [held])] + controls
    return [(each.get("data", "").partition(":")[0] or "m", each["move"]) for each in choices]


def cards_in_frame(frame):
    text = json.dumps(frame, ensure_ascii=False)
    faces = re.findall(r'"rank": "(\w+)", "suit": "([SHDC])"', text)
    signs = [
        (rank, "SHDC"["♠♥♦♣".index(sign)])
        for rank, sign in re.findall("(10|[2-9JQKA])([♠♥♦♣])", text)
    ]
    return {*map("".join, faces + signs), *re.findall(r'[">]((?:10|[2-9JQKA])[SHDC])[">]', text)}


async def audit(evening, table, guest, frames):
    """Each frame shows only cards that its viewer could know at a moment that it fits."""
    positions = list(record.replay(await evening.ledger.record(table)))
    seat, number = table.index_of(guest.user.id), 0
    for frame in (
        each for each in frames if each.get("table") == str(table.id) and "centre" in each
    ):
        assert table.match.seed.hex() not in str(frame)
        counts, shown = tuple(each["cards"] for each in frame["seats"]), cards_in_frame(frame)

        def fits(n, counts=counts, shown=shown):
            view = table.game.view(positions[n][0], seat)
            revealed = set(sum(view.last_round.hands, ())) if view.last_round else set()
            known = secrecy.known(table.game, positions, n, seat) | revealed
            return view.counts == counts and shown <= known

        number = next(filter(fits, range(number, len(positions))), None)
        assert number is not None, frame
    assert number


class Site:
    def __init__(self, evening, session):
        self.evening, self.session, self.port, self.pages = evening, session, free_port(), []
        self.settings = {"web_url": PUBLIC_URL, "listen": ("127.0.0.1", self.port)}

    def local(self, url=PUBLIC_URL, port=None):
        return url.replace("https://cards.invalid", f"http://127.0.0.1:{port or self.port}")

    async def url_for(self, guest, room, theme="light", platform="ios"):
        """What a tap on Open table in that chat loads."""
        await self.evening.until(lambda: room.find(Action.OPEN_TABLE) or room.find(Action.OPTIONS))
        world, token = self.evening.world, self.evening.sandbox.token
        if found := room.find(Action.OPEN_TABLE):
            _, button = found
        else:  # A lobby has it under Options, and turning to that page would be seen.
            link = Links(token).write(link_to(await room.stored()))
            button = {"url": f"https://t.me/{world.bot.username}?startapp={link}"}
            if room.chat.id > 0:
                button = {"web_app": {"url": f"{self.evening.settings.web_url}?table={link}"}}
        return self.local(mini_apps.opened_by(world, token, guest.user, button, platform, theme))

    def app_url(self, guest, start="", theme="light"):
        """What Open App on the bot's profile loads, or a link with that parameter."""
        world, button = self.evening.world, {"url": f"https://t.me/bot?startapp={start}"}
        token = self.evening.sandbox.token
        return self.local(mini_apps.opened_by(world, token, guest.user, button, "ios", theme))

    async def open_app(self, guest, start=""):
        (launch,) = parse_qs(urlsplit(self.app_url(guest, start)).fragment)["tgWebAppData"]
        await (page := await self.connect()).send("hello", launch=launch, link=start)
        await self.evening.until(lambda: page.frames or page.reader.done())
        return page

    async def hello_for(self, guest, room):
        url = urlsplit(await self.url_for(guest, room))
        (launch,) = parse_qs(url.fragment)["tgWebAppData"]
        (link,) = parse_qs(launch).get("start_param") or parse_qs(url.query)["table"]
        return {"launch": launch, "link": link}

    async def connect(self, port=None):
        socket = await self.session.ws_connect(self.local(port=port) + "socket", compress=15)
        self.pages.append(Page(self, socket))
        return self.pages[-1]

    async def open(self, guest, room, port=None):
        hello, page = await self.hello_for(guest, room), await self.connect(port)
        await page.send("hello", **hello)
        await self.evening.until(lambda: page.frames)
        return page

    async def wait(self, seconds):
        """With every page still there."""
        for _ in range(seconds // 5):
            for page in self.pages:
                if not page.socket.closed:
                    await page.socket.send_json({"type": "pulse", "visible": True})
            await self.evening.wait(5)


@pytest.fixture
async def site(evening):
    """The evening's bot, with the live table on."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        site = Site(evening, session)
        evening.world.main_web_app = PUBLIC_URL
        await evening.restart(**site.settings)
        yield site
        await asyncio.gather(*(page.socket.close() for page in site.pages))
        await asyncio.gather(*(page.reader for page in site.pages), return_exceptions=True)
