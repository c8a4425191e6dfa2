"""Links into Telegram, and the parameter in one to the live table."""

import base64
import hmac
import re
import struct
from typing import NamedTuple
from urllib.parse import quote, urlencode

from bot.tables.table import Table
from bot.wording.texts import Texts

_LAYOUT = struct.Struct(">qqq")
_SEAL_BYTES = 12
# What follows the prefix is a table's link or a party's code. With it, it is longer than any code.
_BY_PRIVATE_CHAT = re.compile(r"table-([A-Za-z0-9_-]{24,48})")


def start_link(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"


def by_private_chat(username: str, link: str) -> str:
    """Return a link to the private chat, where the bot answers with the live table's button."""
    return start_link(username, f"table-{link}")


def link_in(payload: str) -> str | None:
    """Return what `by_private_chat` put into this start payload, if anything."""
    found = _BY_PRIVATE_CHAT.fullmatch(payload)
    return found[1] if found else None


def share_link(url: str, text: str) -> str:
    """Return a link to Telegram's share sheet. Spaces are %20, since iPhones would show a plus."""
    return "https://t.me/share/url?" + urlencode({"url": url, "text": text}, quote_via=quote)


def invitation(t: Texts, username: str, code: str, game: str) -> str:
    """Return a link that shares a party's invitation."""
    text = t.plain("invitation", game=t.of(game).plain("game"))
    return share_link(start_link(username, code), text)


class TableLink(NamedTuple):
    """What a link to the live table holds. It says what to watch, never who is watching."""

    chat_id: int
    topic: int
    table_id: int


def link_to(table: Table) -> TableLink:
    return TableLink(table.home.chat_id, table.home.topic, table.id)


class Links:
    """Links to the live table, sealed with the token so that none is guessable or stored."""

    def __init__(self, token: str) -> None:
        self._key = hmac.digest(b"Koloda links", token.encode(), "sha256")

    def write(self, link: TableLink) -> str:
        body = _LAYOUT.pack(*link)
        seal = hmac.digest(self._key, body, "sha256")[:_SEAL_BYTES]
        return base64.urlsafe_b64encode(body + seal).decode()

    def read(self, text: str) -> TableLink | None:
        try:
            link = TableLink(*_LAYOUT.unpack_from(base64.urlsafe_b64decode(text)))
        except (ValueError, struct.error):
            return None
        return link if hmac.compare_digest(self.write(link), text) else None
