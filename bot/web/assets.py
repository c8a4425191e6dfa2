"""The page's files. All but the first are under a version's name, so no cache can mix two."""

import hashlib
import json
import re
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import unquote, urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.settings import Settings
from bot.wording.texts import texts_starting

_TYPES = {".css": "text/css", ".js": "text/javascript", ".json": "application/json"}
_FILES = {each.name: each.read_bytes() for each in files("bot.web").joinpath("page").iterdir()}
_FILES["texts.json"] = json.dumps(texts_starting("page-"), ensure_ascii=False).encode()
VERSION = hashlib.sha256(repr(sorted(_FILES.items())).encode()).hexdigest()[:12]


def routes(settings: Settings, socket: Handler) -> list[web.RouteDef]:
    url = urlsplit(settings.web_url or "")
    base, headers = unquote(url.path), _headers(url.netloc, settings.demo_origins)

    def serving(path: str, body: bytes, kind: str, cache: str) -> web.RouteDef:
        async def serve(request: web.Request) -> web.Response:
            own = headers | {"Cache-Control": cache}
            return web.Response(body=body, content_type=kind, charset="utf-8", headers=own)

        return web.get(base + path, serve)

    index = re.sub(rb'"(\w+\.(?:css|js))"', rf'"{VERSION}/\1"'.encode(), _FILES["index.html"])
    return [
        web.get(f"{base}socket", socket),
        serving("", index, "text/html", "no-store"),
        *(
            serving(f"{VERSION}/{name}", body, kind, "max-age=31536000, immutable")
            for name, body in _FILES.items()
            if (kind := _TYPES.get(PurePath(name).suffix))
        ),
    ]


def _headers(host: str, demo_origins: tuple[str, ...]) -> dict[str, str]:
    policy = (
        "default-src 'none'",
        "script-src 'self' https://telegram.org/js/telegram-web-app.js",
        "style-src 'self' 'unsafe-inline'",  # Telegram's script adds <style> elements
        f"connect-src 'self' wss://{host}",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
        " ".join(("frame-ancestors https://*.telegram.org", *demo_origins)),
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
