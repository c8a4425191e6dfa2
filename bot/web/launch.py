"""Checking the launch data in which Telegram says who opened the page."""

import hmac
from urllib.parse import parse_qsl

import msgspec

from bot.tables.people import Person
from bot.wording import names
from locales import LANGUAGES

MAX_AGE_SECONDS = 24 * 3600


class _User(msgspec.Struct):
    id: int
    first_name: str = ""
    language_code: str = ""


def person_in(launch: str, token: str, now: float, default_language: str) -> Person | None:
    """None if it is forged, too old, or names nobody."""
    fields = dict(parse_qsl(launch, keep_blank_values=True))
    given = fields.pop("hash", "")
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(
        hmac.digest(key, signed.encode(), "sha256").hex().encode(), given.encode()
    ):
        return None
    try:
        user, age = msgspec.json.decode(fields["user"], type=_User), now - int(fields["auth_date"])
    except (KeyError, ValueError):
        return None
    language = user.language_code.partition("-")[0].lower()
    language = language if language in LANGUAGES else default_language
    return (
        Person(user.id, names.clean(user.first_name), language) if age <= MAX_AGE_SECONDS else None
    )
