"""Whom the bot serves, where its operator has listed the groups that it is for."""

from bot.storage import documents, stats
from bot.storage import tables as stored
from bot.storage.database import Reader
from bot.tables.people import Chat
from bot.tables.transaction import decode


async def is_served(reader: Reader, chat_id: int, allowed: frozenset[int]) -> bool:
    """Return whether a group is on the list, or a person has played in one and not left it."""
    if not allowed or chat_id in allowed:
        return True
    if chat_id < 0:
        chat = decode(await documents.peek(reader, "chats", chat_id), Chat)
        return bool(chat and {chat.former_id, chat.moved_to} & allowed)
    groups = await stats.groups_of(reader, chat_id)
    return any([await is_served(reader, group, allowed) for group in groups])


async def is_heard(reader: Reader, chat_id: int, allowed: frozenset[int]) -> bool:
    """Return whether a chat is served, or is someone's who may still finish their tables."""
    if await is_served(reader, chat_id, allowed):
        return True
    return await stored.count_active(reader, chat_id) > 0
