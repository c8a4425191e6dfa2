"""What a message may contain: Telegram's HTML, its sizes, and keyboards."""

import json
import re
from typing import Any
from urllib.parse import urlsplit

from bot.sandbox.errors import ApiError, bad_request

Json = dict[str, Any]
Keyboard = list[list[Json]]

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100
MAX_ROW = 8
MAX_BUTTONS = 100
MAX_KEYBOARD_BYTES = 10_000
MAX_CALLBACK_BYTES = 64
MENTIONS_THAT_NOTIFY = 5
START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")

CHAT_PICKER = "switch_inline_query_chosen_chat"

_ACTIONS = {"url", "callback_data", "web_app", CHAT_PICKER}
_PICKABLE = {f"allow_{kind}_chats" for kind in ("user", "bot", "group", "channel")}
_ENTITY_OF_TAG = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_TOKEN = re.compile(
    r'<(?P<close>/?)(?P<tag>[\w-]+)(?P<attributes>(?:\s+[\w-]+(?:="[^"<>]*")?)*)\s*>'
    r"|&(?P<character>lt|gt|amp|quot|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});"
    r"|(?P<text>[^<>&]+)|(?P<stray>.)"
)
# Telegram makes these tappable wherever they stand, except inside code and links.
_TAPPABLE = re.compile(
    r"(?P<bot_command>(?<![\w/])/[A-Za-z0-9_]+(?:@\w+)?)|(?P<mention>(?<!\w)@\w{3,})"
    r"|(?P<hashtag>(?<!\w)#\w*[^\W\d]\w*)|(?P<url>(?:\w+://)?[\w-]+\.[a-zа-я]{2,}\b\S*)"
)


def width(text: str) -> int:
    """Return the length of a text as Telegram measures it, in UTF-16 code units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def read_text(source: str, parse_mode: str | None, *, caption: bool) -> tuple[str, list[Json]]:
    """Return a message's plain text and entities, or refuse it as Telegram would."""
    if parse_mode not in (None, "HTML"):
        raise bad_request("unsupported parse_mode")
    text, entities = _parse_html(source) if parse_mode else (source, [])
    if not caption and not text.strip():
        raise bad_request("message text is empty")
    if width(text) > (MAX_CAPTION if caption else MAX_TEXT):
        raise bad_request("message caption is too long" if caption else "message is too long")
    entities += tappable(text, entities)
    if len(entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, sorted(entities, key=lambda entity: (entity["offset"], -entity["length"]))


def tappable(text: str, formatting: list[Json]) -> list[Json]:
    """Return the commands, mentions, hashtags and URLs that Telegram would find by itself."""
    shielded = [
        range(entity["offset"], entity["offset"] + entity["length"])
        for entity in formatting
        if entity["type"] in ("code", "pre", "text_link")
    ]
    found: list[Json] = [
        {"type": match.lastgroup, "offset": width(text[: match.start()]), "length": width(match[0])}
        for match in _TAPPABLE.finditer(text)
    ]
    return [entity for entity in found if not any(entity["offset"] in span for span in shielded)]


def notified_by(entities: list[Json]) -> list[int]:
    """Return the ids of the people whom a new message's mentions notify."""
    links = (re.fullmatch(r"tg://user\?id=(\d+)", entity.get("url", "")) for entity in entities)
    return [int(link[1]) for link in links if link][:MENTIONS_THAT_NOTIFY]


def read_keyboard(markup: Json | None, *, in_private: bool) -> Keyboard:
    rows: Keyboard = markup.get("inline_keyboard", []) if markup else []
    buttons = [button for row in rows for button in row]
    size = len(json.dumps(rows, ensure_ascii=False, separators=(",", ":")).encode())
    crowded = len(buttons) > MAX_BUTTONS or any(len(row) > MAX_ROW for row in rows)
    if crowded or size > MAX_KEYBOARD_BYTES:
        raise bad_request("reply markup is too long")
    for button in buttons:
        _check_button(button)
    if not in_private and any("web_app" in button for button in buttons):
        raise bad_request("BUTTON_TYPE_INVALID")
    return [row for row in rows if row]


def read_menu_button(button: Json) -> Json:
    """Return a menu button as Telegram would give it back."""
    match button:
        case {"type": "default" | "commands"}:
            return {"type": "commands"}
        case {"type": "web_app", "text": str(text), "web_app": dict(web_app)} if text:
            _check_web_app(web_app, "menu button")
            return button
    raise bad_request("can't parse menu button")


def _check_web_app(web_app: Json, holder: str) -> None:
    url = web_app.get("url", "")
    invalid = f"{holder} Web App URL '{url}' is invalid"
    if not url.startswith("https://"):
        raise bad_request(f"{invalid}: Only HTTPS links are allowed")
    # A host needs a dot, unless it is an IPv6 address.
    if not set(urlsplit(url).hostname or "") & {".", ":"}:
        raise bad_request(f"{invalid}: Wrong HTTP URL")


def _check_button(button: Json) -> None:
    actions = set(button) - {"text", "style"}
    if not button.get("text") or len(actions) != 1 or not actions <= _ACTIONS:
        raise bad_request("can't parse inline keyboard button: need a text and one action")
    if button.get("style") not in (None, "success", "danger", "primary"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if "web_app" in button:
        _check_web_app(button["web_app"], "inline keyboard button")
    elif "url" in button:
        payload = re.search(r"\?start(?:app)?=(.*)", button["url"])
        web = button["url"].startswith(("https://", "http://", "tg://"))
        if not web or (payload and not START_PAYLOAD.fullmatch(payload[1])):
            raise bad_request("BUTTON_URL_INVALID")
    elif CHAT_PICKER in button:
        picker = button[CHAT_PICKER]
        if not (picker.keys() <= {"query", *_PICKABLE} and any(map(picker.get, _PICKABLE))):
            raise bad_request("can't parse inline keyboard button: allow at least one chat type")
    elif not 0 < len(button["callback_data"].encode()) <= MAX_CALLBACK_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")


def _parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    unclosed: list[tuple[str, Json]] = []
    offset = 0
    for token in _TOKEN.finditer(source):
        tag = (token["tag"] or "").lower()
        if token["stray"]:
            raise _unparsable(f"unescaped {token[0]!r} at offset {token.start()}")
        if not tag:
            pieces.append(token["text"] or _character(token["character"]))
            offset += width(pieces[-1])
        elif not token["close"]:
            unclosed.append((tag, _entity(tag, token["attributes"]) | {"offset": offset}))
        elif not unclosed or unclosed[-1][0] != tag:
            raise _unparsable(f'Unmatched end tag "{tag}" at offset {token.start()}')
        else:
            _, entity = unclosed.pop()
            if entity["offset"] < offset:
                entities.append(entity | {"length": offset - entity["offset"]})
    if unclosed:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return "".join(pieces), entities


def _entity(tag: str, source: str) -> Json:
    if tag not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{tag}"')
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', source))
    entity: Json = {"type": _ENTITY_OF_TAG[tag]}
    if tag == "a":
        entity["url"] = attributes.get("href", "")
    if tag == "tg-time":
        unix, layout = attributes.get("unix", ""), attributes.get("format", "")
        if not unix.isdecimal() or not re.fullmatch(r"r|w?[dD]?[tT]?", layout):
            raise _unparsable("Invalid date format used")
        entity |= {"unix_time": int(unix), "date_time_format": layout}
    return entity


def _character(name: str) -> str:
    if name.startswith("#"):
        return chr(int(name[2:], 16) if name[1] == "x" else int(name[1:]))
    return _NAMED_CHARACTERS[name]


def _unparsable(detail: str) -> ApiError:
    return bad_request(f"can't parse entities: {detail}")
