"""The live table in Chromium, framed as Telegram's web clients frame it."""

import html
import json
from pathlib import Path

from tests.harness.browser import PATIENCE_MS

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
TELEGRAMS_SCRIPT = NODE_MODULES / "@twa-dev" / "sdk" / "src" / "telegram-web-apps.js"
CLIENT = "https://web.telegram.org/k/"
_FRAME = """<body style="margin: 0">
<script>heard = []; onmessage = ({{ data }}) => heard.push(JSON.parse(data).eventType)</script>
<iframe src="{}" style="display: block; width: 100vw; height: 100vh; border: 0"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals"></iframe>"""


class WebClient:
    """Both of Telegram's addresses are answered from here, and never looked up."""

    @classmethod
    async def open(cls, browser, url, size=(360, 640), *, script=None, **context):
        self = cls()
        self.errors, self.frames = [], []
        self.tab = await browser.new_page(viewport={"width": size[0], "height": size[1]}, **context)
        self.tab.set_default_timeout(PATIENCE_MS)
        self.tab.on("pageerror", lambda error: self.errors.append(error))
        self.tab.on("console", self._note_policy)
        self.tab.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))
        body = _FRAME.format(html.escape(url))
        await self.tab.route(
            CLIENT, lambda route: route.fulfill(body=body, content_type="text/html")
        )
        await self.tab.route(
            "https://telegram.org/**", lambda r: r.fulfill(path=script) if script else r.abort()
        )
        await self.tab.goto(CLIENT)
        self.find = self.tab.frame_locator("iframe").locator
        await self.find("#status:empty").wait_for(state="attached")
        await self.find(".seat").first.wait_for()
        return self

    async def tap(self, selector):
        """Near the top left, which is all that shows of a card in a fan."""
        await self.find(selector).first.click(position={"x": 14, "y": 20})
        await self.find("body:not(:has([aria-busy]))").wait_for()

    async def move(self):
        await self.tap("[data-move]")
        if await self.find(".picking").count():
            await self.tap("#controls [data-move]")

    def _note_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _note_frame(self, data):
        if (news := json.loads(data))["type"] == "frame":
            self.frames.append(news)
