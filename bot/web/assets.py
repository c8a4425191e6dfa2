"""The page's files. All but the first are under a version's name, so no cache can mix two."""

import base64
import hashlib
import html
import json
import re
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import unquote, urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from bot import pack
from bot.runtime.settings import Settings
from bot.wording.texts import texts_starting

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {
    each.name: each.read_text("utf-8") for each in files("bot.web").joinpath("page").iterdir()
} | {"back.svg": pack.BACK}
_TEXTS = json.dumps(texts_starting("page-"), ensure_ascii=False).replace("<", r"\u003c")
VERSION = hashlib.sha256(repr((sorted(_FILES.items()), _TEXTS)).encode()).hexdigest()[:12]
# It must run when no other file arrives, so it is part of the first.
_BOOT = _FILES.pop("boot.js")


def routes(settings: Settings, socket: Handler) -> list[web.RouteDef]:
    url = urlsplit(settings.web_url or "")
    base, headers = unquote(url.path), _headers(url.netloc, settings.demo_origins)

    def serving(body: str, kind: str, cache: str) -> Handler:
        async def serve(request: web.Request) -> web.Response:
            own = headers | {"Cache-Control": cache}
            return web.Response(text=body, content_type=kind, headers=own)

        return serve

    index = serving(_index(url.path), "text/html", "no-store")
    handlers = {"": index, "socket": socket} | {
        f"{VERSION}/{name}": serving(body, kind, "max-age=31536000, immutable")
        for name, body in _FILES.items()
        if (kind := _TYPES.get(PurePath(name).suffix))
    }
    # A tunnel may keep the address's path or strip it.
    paths = {root + path: each for root in (base, "/") for path, each in handlers.items()}
    paths[base.rstrip("/") or "/"] = index
    return [web.get(path, handler) for path, handler in paths.items()]


def _index(base: str) -> str:
    """Return the page with absolute links, since its address may lack its final slash."""
    folder = html.escape(base + VERSION)
    page = re.sub(r'"(\w+\.(?:css|js))"', lambda m: f'"{folder}/{m[1]}"', _FILES["index.html"])
    return page.replace("{texts}", _TEXTS).replace("{boot}", _BOOT).replace("{faces}", pack.FACES)


def _headers(host: str, demo_origins: tuple[str, ...]) -> dict[str, str]:
    boot = base64.b64encode(hashlib.sha256(_BOOT.encode()).digest()).decode()
    policy = (
        "default-src 'none'",
        f"script-src 'self' 'sha256-{boot}'",
        "style-src 'self'",
        f"connect-src 'self' wss://{host}",
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
        " ".join(("frame-ancestors https://*.telegram.org", *demo_origins)),
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
