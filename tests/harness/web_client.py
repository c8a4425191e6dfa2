"""The live table in a browser, framed as Telegram's web clients frame it."""

import asyncio
import html
import json
import time
from pathlib import Path

from tests.harness.browser import PATIENCE_MS
from tests.harness.pages import frame_in
from tests.harness.webkit import WebKit

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
TELEGRAMS_SCRIPT = NODE_MODULES / "@twa-dev" / "sdk" / "src" / "telegram-web-apps.js"
CLIENT = "https://web.telegram.org/k/"
_FRAME = """<body style="margin: 0">
<script>heard = []; onmessage = ({{ data }}) => heard.push(JSON.parse(data))</script>
<iframe src="{}" style="display: block; width: {}; height: {}; border: 0"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals"></iframe>"""


# The time between taps is what a test says, however slow the machine.
_STOPWATCH = "window.elapsed = 0; performance.now = () => elapsed;"
_SHOWN = """(selector) => [...document.querySelectorAll(selector)].filter((node) =>
  node.getClientRects().length && getComputedStyle(node).visibility === "visible")"""
_SETTLE = "document.getAnimations().forEach((each) => each.finish())"
# Near the top left is all that shows of a card in a fan.
_SPOT = """(node) => {
  node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  const spot = [x + Math.min(20, width / 2), y + Math.min(25, height / 2)].map(Math.round);
  return node.contains(document.elementFromPoint(...spot)) && spot;
}"""
_LISTEN = """{
  window.sent = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) { sent.push(JSON.parse(data)); send.call(this, data) };
}"""


class WebClient:
    """What a person can see and do on the page, in either browser."""

    @classmethod
    async def open(cls, browser, url, size=(360, 640), **more):
        self = await cls.launch(browser, url, size, **more)
        await self.until("document.querySelector('.seat') !== null")
        return self

    @staticmethod
    async def launch(browser, url, size=(360, 640), **chromium_only):
        """Without waiting for a table."""
        if isinstance(browser, WebKit):
            return await _InWebKit().load(browser, url, size)
        return await _InChromium().load(browser, url, size, **chromium_only)

    async def until(self, expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := await self.run(expression)):
            assert time.monotonic() < deadline, (expression, await self.texts("body"))
            await asyncio.sleep(0.03)
        return value

    async def sees(self, selector, count=None):
        await self.until(f"{_all(selector)}.length {'> 0' if count is None else f'=== {count}'}")

    async def count(self, selector):
        return await self.run(f"{_all(selector)}.length")

    async def texts(self, selector):
        return await self.run(f"{_all(selector)}.map((node) => node.innerText)")

    async def read(self, selector):
        await self.sees(selector)
        return "\n".join(await self.texts(selector))

    async def boxes(self, selector):
        """Where things lie once they have stopped moving."""
        await self.sees(selector)
        each = "(node) => node.getBoundingClientRect().toJSON()"
        return await self.run(f"({_SETTLE}, {_all(selector)}.map({each}))")

    async def style(self, selector, name):
        return await self.until(f"{_all(selector)}.map((n) => getComputedStyle(n).{name})[0]")

    async def spot(self, selector):
        return await self.until(_spot(selector))

    async def tap_at(self, spot, after_ms):
        await self.run(f"{{ elapsed += {after_ms} }}")
        await self.click(spot)
        await self.sees("[aria-busy]", 0)

    async def tap(self, selector):
        """As someone who has taken a good look."""
        await self.tap_at(await self.spot(selector), 5000)

    async def move(self):
        """Make a move if one is on offer, and return whether one was."""
        if spot := await self.run(_spot("[data-move]")):
            await self.tap_at(spot, 5000)
        if await self.count(".picking"):
            await self.tap("#controls [data-move]")
        return bool(spot)

    async def carry(self, selector, to, steps=6):
        """Drag a card to a place or a spot, and keep hold of it."""
        x, y = await self.spot(selector)
        if isinstance(to, str):
            box, *_ = await self.boxes(to)
            to = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        shares = (step / steps for step in range(steps + 1))
        await self.drag([(x + (to[0] - x) * each, y + (to[1] - y) * each) for each in shares])

    async def let_go(self):
        await self.release()
        await self.sees("[aria-busy], .carried", 0)

    async def asked(self):
        """The last part of each request that the page has made, which for a move is the move."""
        sent = await self.run("sent")
        return [each["data"].split(":")[-1] for each in sent if each["type"] == "act"]

    async def heard(self, event):
        """What the page has said to Telegram under that name."""
        heard = await self.run_in_client("heard")
        return [each["eventData"] for each in heard if each["eventType"] == event]

    async def hear(self, event, data):
        news = json.dumps({"eventType": event, "eventData": data})
        await self.run_in_client(f"frames[0].postMessage({news!r}, '*')")


def _all(selector):
    return f"({_SHOWN})({json.dumps(selector)})"


def _spot(selector):
    return f"({_SETTLE}, {_all(selector)}.slice(0, 1).map({_SPOT})[0])"


class _InWebKit(WebClient):
    """It has a mouse and no touch, and its window cannot be as narrow as the frame."""

    async def load(self, browser, url, size):
        self._do = browser.do
        await self._do("window/rect", width=max(500, size[0]), height=size[1] + 60)
        await self._do("url", url=browser.origin)
        frame = _FRAME.format(html.escape(url), *(f"{each}px" for each in size))
        await self.run(f"{{ document.write({json.dumps(frame)}); document.close() }}")
        await self.until("document.readyState === 'complete'")
        await self._do("frame", id=0)
        await self.run(f"{{ {_STOPWATCH} {_LISTEN} }}")
        return self

    async def run(self, script):
        return await self._do("execute/sync", script=f"return (() => {script})()", args=[])

    async def run_in_client(self, script):
        await self._do("frame/parent")
        value = await self.run(script)
        await self._do("frame", id=0)
        return value

    async def click(self, spot):
        await self._mouse(spot, "pointerDown", "pointerUp")

    async def drag(self, spots):
        await self._mouse(spots[0], "pointerDown", *spots[1:])

    async def release(self):
        await self._mouse("pointerUp")

    async def _mouse(self, *steps):
        actions = [
            {"type": step, "button": 0}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1]), "duration": 0}
            for step in steps
        ]
        await self._do("actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


class _InChromium(WebClient):
    """The client's address is answered from here, and never looked up."""

    async def load(self, browser, url, size, *, prepare=None, framed=True, **context):
        """`prepare` is given the tab before anything is loaded."""
        self.errors, self.frames, self.sent, self.requests = [], [], [], []
        self._device = None
        self.tab = await browser.new_page(viewport={"width": size[0], "height": size[1]}, **context)
        self.tab.set_default_timeout(PATIENCE_MS)
        self.tab.on("pageerror", lambda error: self.errors.append(error))
        self.tab.on("console", self._note_policy)
        self.tab.on("request", lambda request: self.requests.append(request))
        self.tab.on("websocket", self._note_socket)
        body = _FRAME.format(html.escape(url), "100vw", "100vh")
        await self.tab.route(
            CLIENT, lambda route: route.fulfill(body=body, content_type="text/html")
        )
        await self.tab.add_init_script(_STOPWATCH + _LISTEN)
        if prepare:
            await prepare(self.tab)
        await self.tab.goto(CLIENT if framed else url, wait_until="commit")
        self.find = self.tab.frame_locator("iframe").locator if framed else self.tab.locator
        return self

    async def run(self, script):
        return await self.find("html").evaluate(f"() => {script}")

    async def run_in_client(self, script):
        return await self.tab.evaluate(f"() => {script}")

    def said(self, kind):
        return [each for each in self.sent if each["type"] == kind]

    async def click(self, spot):
        await self.tab.mouse.click(*spot)

    async def drag(self, spots):
        await self.touch("touchStart", spots[0])
        for spot in spots[1:]:
            await self.touch("touchMove", spot)

    async def release(self):
        await self.touch("touchEnd")

    async def touch(self, kind, spot=None):
        """A real touch event, which a tab opened with `has_touch` takes as a finger."""
        self._device = self._device or await self.tab.context.new_cdp_session(self.tab)
        points = [{"x": spot[0], "y": spot[1]}] if spot else []
        await self._device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _note_socket(self, socket):
        socket.on("framereceived", self._note_frame)
        socket.on("framesent", lambda data: self.sent.append(json.loads(data)))

    def _note_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _note_frame(self, data):
        if frame := frame_in(json.loads(data)):
            self.frames.append(frame)
