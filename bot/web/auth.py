"""Who has opened the page, and what they may see. It lets in nobody whom the chat would not."""

import hmac
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import parse_qsl

import msgspec

from bot.actions import access
from bot.tables.people import Person
from bot.wording import names
from bot.worker import Worker
from locales import language_for

# This returns whether that chat has that person as a member, or None if Telegram cannot say.
IsMember = Callable[[int, int], Awaitable[bool | None]]
MAX_AGE_SECONDS = 24 * 3600
MAX_RENEWED_SECONDS = 30 * MAX_AGE_SECONDS


class Auth:
    def __init__(self, worker: Worker, is_member: IsMember) -> None:
        self._worker = worker
        self._is_member = is_member

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        return chat_id < 0 and await self._is_member(chat_id, user_id)

    async def serves(self, chat_id: int, user_id: int) -> bool | None:
        """Return whether the operator's list of groups admits this member or past player."""
        database, allowed = self._worker.store.database, self._worker.settings.allowed_chats
        if chat_id < 0 and not await access.is_served(database, chat_id, allowed):
            return False
        is_known = await access.is_heard(database, user_id, allowed)
        return is_known or await self.is_member(chat_id, user_id)


class _User(msgspec.Struct):
    id: int
    first_name: str = ""
    language_code: str = ""
    allows_write_to_pm: bool = False


class Launch(NamedTuple):
    person: Person
    date: int
    may_write: bool = False  # On that date the bot was allowed to write to this person.


def launch_in(launch: str, token: str, default_language: str) -> Launch | None:
    """Parse Telegram's launch data. Return None if it is forged, or names nobody."""
    fields = dict(parse_qsl(launch, keep_blank_values=True))
    given = fields.pop("hash", "")
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(
        hmac.digest(key, signed.encode(), "sha256").hex().encode(), given.encode()
    ):
        return None
    try:
        user, date = msgspec.json.decode(fields["user"], type=_User), int(fields["auth_date"])
    except (KeyError, ValueError):
        return None
    name, language = (
        names.clean(user.first_name),
        language_for(user.language_code, default_language),
    )
    return Launch(Person(user.id, name, language), date, user.allows_write_to_pm)


def renewal(launch: Launch, token: str, now: float) -> str:
    """Return proof, for any worker, that a page with this launch data was open just now."""
    signed = f"Koloda renewal {launch.person.id} {launch.date} {int(now)}"
    return f"{int(now)}.{hmac.digest(token.encode(), signed.encode(), 'sha256')[:16].hex()}"


def is_fresh(launch: Launch, given: str, token: str, now: float) -> bool:
    """Telegram never renews an open page's launch data, so its age counts from our renewal."""
    date = given.partition(".")[0]
    is_ours = date.isdecimal() and hmac.compare_digest(
        renewal(launch, token, int(date)).encode(), given.encode()
    )
    since = int(date) if is_ours else launch.date
    return now - since <= MAX_AGE_SECONDS and now - launch.date <= MAX_RENEWED_SECONDS
