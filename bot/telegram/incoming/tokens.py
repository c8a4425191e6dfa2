"""The code of a party that does not exist yet, sealed so that nothing has to be stored."""

import base64
import hmac
import re
from typing import NamedTuple

from games.registry import GAMES

# This is less than the two days for which a token that has been used is remembered.
GOOD_FOR_SECONDS = 24 * 3600
_ID_BYTES = 7
_DATE_BYTES = 4
_SEAL_BYTES = 10


class Token(NamedTuple):
    poster: int
    game: str
    date: int


class Tokens:
    """Tokens as 28 characters, which leaves room on a button for what it does."""

    def __init__(self, bot_token: str) -> None:
        self._seal_key = hmac.digest(b"Koloda post seals", bot_token.encode(), "sha256")
        self._mask_key = hmac.digest(b"Koloda post masks", bot_token.encode(), "sha256")

    def write(self, token: Token) -> str:
        body = token.poster.to_bytes(_ID_BYTES) + token.date.to_bytes(_DATE_BYTES)
        seal = hmac.digest(self._seal_key, body + token.game.encode(), "sha256")[:_SEAL_BYTES]
        return base64.urlsafe_b64encode(seal + self._masked(body, seal)).decode()

    def read(self, code: str, now: float) -> Token | None:
        """Return the token that this code is, unless it is forged, cut or too old."""
        if not re.fullmatch(r"[A-Za-z0-9_-]{28}", code):
            return None
        raw = base64.urlsafe_b64decode(code)
        body = self._masked(raw[_SEAL_BYTES:], raw[:_SEAL_BYTES])
        poster, date = int.from_bytes(body[:_ID_BYTES]), int.from_bytes(body[_ID_BYTES:])
        if now - date > GOOD_FOR_SECONDS:
            return None
        # The game takes no room, because only the right one gives the same seal.
        candidates = (Token(poster, game, date) for game in GAMES)
        return next((t for t in candidates if hmac.compare_digest(self.write(t), code)), None)

    def _masked(self, body: bytes, seal: bytes) -> bytes:
        """Mask or unmask a body, so that a post in a channel does not show who sent it."""
        mask = hmac.digest(self._mask_key, seal, "sha256")
        return bytes(a ^ b for a, b in zip(body, mask, strict=False))
