"""The page's files, served from memory."""

import hashlib
import json
from importlib.resources import files
from pathlib import PurePath
from urllib.parse import unquote, urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.settings import Settings
from bot.wording.texts import texts_starting

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
}


def routes(settings: Settings, socket: Handler) -> list[web.RouteDef]:
    url = urlsplit(settings.web_url or "")
    base, headers = unquote(url.path), _headers(url.netloc, settings.demo_origins)
    contents = {
        each.name: each.read_bytes() for each in files("bot.web").joinpath("page").iterdir()
    }
    contents["texts.json"] = json.dumps(texts_starting("page-"), ensure_ascii=False).encode()
    return [
        web.get(f"{base}socket", socket),
        *(
            web.get(base + name.removesuffix("index.html"), _serving(name, content, headers))
            for name, content in contents.items()
            if PurePath(name).suffix in _TYPES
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
        "Cache-Control": "no-cache",
    }


def _serving(name: str, content: bytes, headers: dict[str, str]) -> Handler:
    kind, etag = _TYPES[PurePath(name).suffix], hashlib.sha256(content).hexdigest()[:16]
    headers = headers | {"ETag": f'"{etag}"'}

    async def serve(request: web.Request) -> web.Response:
        if any(each.value == etag for each in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return web.Response(body=content, content_type=kind, charset="utf-8", headers=headers)

    return serve
