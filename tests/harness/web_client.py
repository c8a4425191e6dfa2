"""The live table in Chromium, framed as Telegram's web clients frame it."""

import html
import json
from pathlib import Path

from tests.harness.browser import PATIENCE_MS
from tests.harness.pages import frame_in

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
TELEGRAMS_SCRIPT = NODE_MODULES / "@twa-dev" / "sdk" / "src" / "telegram-web-apps.js"
CLIENT = "https://web.telegram.org/k/"
_FRAME = """<body style="margin: 0">
<script>heard = []; onmessage = ({{ data }}) => heard.push(JSON.parse(data))</script>
<iframe src="{}" style="display: block; width: 100vw; height: 100vh; border: 0"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals"></iframe>"""


# The time between taps is what a test says, however slow the machine.
_STOPWATCH = "window.elapsed = 0; performance.now = () => elapsed;"


class WebClient:
    """The client's address is answered from here, and never looked up."""

    @classmethod
    async def open(cls, browser, url, size=(360, 640), **more):
        self = await cls.launch(browser, url, size, **more)
        await self.find(".seat").first.wait_for(state="attached")
        return self

    @classmethod
    async def launch(cls, browser, url, size=(360, 640), *, prepare=None, framed=True, **context):
        """Without waiting for a table. `prepare` is given the tab before anything is loaded."""
        self = cls()
        self.errors, self.frames, self.sent, self.requests = [], [], [], []
        self._device = None
        self.tab = await browser.new_page(viewport={"width": size[0], "height": size[1]}, **context)
        self.tab.set_default_timeout(PATIENCE_MS)
        self.tab.on("pageerror", lambda error: self.errors.append(error))
        self.tab.on("console", self._note_policy)
        self.tab.on("request", lambda request: self.requests.append(request))
        self.tab.on("websocket", self._note_socket)
        body = _FRAME.format(html.escape(url))
        await self.tab.route(
            CLIENT, lambda route: route.fulfill(body=body, content_type="text/html")
        )
        await self.tab.add_init_script(_STOPWATCH)
        if prepare:
            await prepare(self.tab)
        await self.tab.goto(CLIENT if framed else url, wait_until="commit")
        self.find = self.tab.frame_locator("iframe").locator if framed else self.tab.locator
        return self

    async def run(self, script):
        return await self.find("html").evaluate(f"() => {script}")

    def said(self, kind):
        return [each for each in self.sent if each["type"] == kind]

    async def spot(self, selector):
        """Near the top left, which is all that shows of a card in a fan."""
        await self.run("document.getAnimations().forEach((each) => each.finish())")
        box = await self.find(selector).first.bounding_box()
        return box["x"] + 20, box["y"] + 25

    async def tap_at(self, spot, after_ms):
        await self.run(f"{{ elapsed += {after_ms} }}")
        await self.tab.mouse.click(*spot)
        await self.find("body:not(:has([aria-busy]))").wait_for()

    async def tap(self, selector):
        """As someone who has taken a good look."""
        await self.find(selector).first.wait_for()
        await self.run("{ elapsed += 5000 }")
        await self.find(selector).first.click(position={"x": 14, "y": 20})
        await self.find("body:not(:has([aria-busy]))").wait_for()

    async def move(self):
        await self.tap("[data-move]")
        if await self.find(".picking").count():
            await self.tap("#controls [data-move]")

    async def touch(self, kind, spot=None):
        """A real touch event, which a tab opened with `has_touch` takes as a finger."""
        self._device = self._device or await self.tab.context.new_cdp_session(self.tab)
        points = [{"x": spot[0], "y": spot[1]}] if spot else []
        await self._device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    async def carry(self, selector, to, steps=6):
        """Drag a card to a place or a spot, and keep hold of it."""
        x, y = await self.spot(selector)
        if isinstance(to, str):
            box = await self.find(to).first.bounding_box()
            to = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        await self.touch("touchStart", (x, y))
        for share in (step / steps for step in range(1, steps + 1)):
            await self.touch("touchMove", (x + (to[0] - x) * share, y + (to[1] - y) * share))

    async def let_go(self):
        await self.touch("touchEnd")
        await self.find("body:not(:has([aria-busy], .carried))").wait_for()

    async def heard(self, event):
        """What the page has said to Telegram under that name."""
        heard = await self.tab.evaluate("heard")
        return [each["eventData"] for each in heard if each["eventType"] == event]

    async def hear(self, event, data):
        news = json.dumps({"eventType": event, "eventData": data})
        await self.tab.evaluate("(news) => frames[0].postMessage(news, '*')", news)

    def _note_socket(self, socket):
        socket.on("framereceived", self._note_frame)
        socket.on("framesent", lambda data: self.sent.append(json.loads(data)))

    def _note_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _note_frame(self, data):
        if frame := frame_in(json.loads(data)):
            self.frames.append(frame)
