"""Opening a Mini App as Telegram's apps do."""

import hmac
import json
from urllib.parse import parse_qs, urlencode, urlsplit

from bot.sandbox.markup import Json
from bot.sandbox.model import User
from bot.sandbox.world import World

_BACKGROUNDS = {"light": "#ffffff", "dark": "#17212b"}


def launch_data(token: str, user: User, date: float, /, **more: str) -> str:
    """Return the signed `initData` that Telegram hands to a Mini App."""
    # The real signature is for third parties. A bot only has to keep it among the signed fields.
    fields = {"user": json.dumps(user.to_json()), "auth_date": str(int(date)), "signature": "none"}
    signed = "\n".join(f"{key}={value}" for key, value in sorted((fields | more).items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | more | {"hash": hmac.digest(key, signed.encode(), "sha256").hex()})


def opened_by(
    world: World, token: str, user: User, button: Json, platform: str, theme: str = "light"
) -> str | None:
    """Return the URL that a tap on this button loads, if it opens a Mini App."""
    query = parse_qs(urlsplit(button.get("url", "")).query, keep_blank_values=True)
    start = query.get("startapp")
    url = world.main_web_app if start else button.get("web_app", {}).get("url")
    more = {"start_param": start[0]} if start and start[0] else {}
    if world.chats[user.id].bot_status == "member":
        more["user"] = json.dumps(user.to_json() | {"allows_write_to_pm": True})
    fragment = {
        "tgWebAppData": launch_data(token, user, world.clock.now(), **more),
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": platform,
        "tgWebAppThemeParams": json.dumps({"bg_color": _BACKGROUNDS[theme]}, separators=(",", ":")),
    }
    return f"{url}#{urlencode(fragment)}" if url else None
