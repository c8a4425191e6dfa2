"""Who may see which table. The page lets in nobody whom the chat would keep out."""

from collections.abc import Awaitable, Callable

from bot.actions import groups
from bot.storage import tables as stored
from bot.tables.model import Table
from bot.tables.store import Store

# Whether Telegram confirms that this chat has this person as a member.
IsMember = Callable[[int, int], Awaitable[bool]]


class Door:
    def __init__(self, store: Store, allowed: frozenset[int], is_member: IsMember) -> None:
        self._store = store
        self._allowed = allowed
        self._is_member = is_member

    async def serves(self, user_id: int, chat_id: int) -> bool:
        """Under the operator's list: its groups' members, and those who have played in them."""
        database, allowed = self._store.database, self._allowed
        is_listed = await groups.is_served(database, chat_id, allowed)
        if await groups.is_served(database, user_id, allowed):
            return is_listed or chat_id in (await stored.mentioning(database, user_id)).values()
        return is_listed and chat_id < 0 and await self._is_member(chat_id, user_id)

    async def leads_on(self, user_id: int, table: Table) -> bool:
        """Whether they may go on to a table of the same chat that their link is not for."""
        if table.mentions().get(user_id):
            return True
        return not table.is_private and await self._is_member(table.chat_id, user_id)
