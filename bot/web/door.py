"""Who has opened the page, and what they may see. It lets in nobody whom the chat would not."""

import hmac
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl

import msgspec

from bot.actions.chat import groups
from bot.tables.people import Person
from bot.wording import names
from bot.wording.texts import language_for
from bot.worker import Worker

# Whether that chat has that person as a member, or None if Telegram cannot say.
IsMember = Callable[[int, int], Awaitable[bool | None]]
MAX_AGE_SECONDS = 24 * 3600


class Door:
    def __init__(self, worker: Worker, is_member: IsMember) -> None:
        self._worker = worker
        self._is_member = is_member

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        return await self._is_member(chat_id, user_id) if chat_id < 0 else chat_id == user_id

    async def serves(self, chat_id: int, user_id: int) -> bool | None:
        """Under the operator's list: its groups' members, and those who have played in them."""
        database, allowed = self._worker.store.database, self._worker.settings.allowed_chats
        if not await groups.is_served(database, chat_id, allowed):
            return False
        is_known = await groups.is_served(database, user_id, allowed)
        return is_known or await self.is_member(chat_id, user_id)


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
    name, language = (
        names.clean(user.first_name),
        language_for(user.language_code, default_language),
    )
    return Person(user.id, name, language) if age <= MAX_AGE_SECONDS else None
