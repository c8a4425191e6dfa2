"""Working out what a viewer's message should show, with the links on its buttons."""

from bot.runtime.settings import Settings
from bot.storage.screens import EVERYONE
from bot.tables.notices import GroupLink
from bot.tables.policy.rights import Who
from bot.tables.table import Table
from bot.telegram.outgoing.message_calls import MessageCalls
from bot.telegram.outgoing.watched import WatchedTable
from bot.telegram.screens import tables
from bot.telegram.screens.keyboards import Surroundings
from bot.telegram.screens.screen import Memory, Screen
from bot.view import Views
from bot.view.links import Links, link_to


class Renderer:
    def __init__(self, settings: Settings, calls: MessageCalls) -> None:
        self._calls = calls
        self._client = calls.client
        self._web_url = settings.web_url
        self._links = Links(settings.token)

    def render(self, watched: WatchedTable, viewer: int) -> Screen | None:
        """Return the viewer's screen, or None if they should have no message."""
        table = watched.table
        message = watched.messages[viewer]
        watched.views = watched.views or Views(table)
        url = self._live_table_url(table, viewer)
        around = Surroundings(self._client.username, url, before=message.memory or Memory())
        if viewer == EVERYONE:
            screen = tables.for_everyone(watched.views.of(None), around)
            return self._calls.as_allowed(table.home.chat_id, screen) if screen else None
        view = watched.views.of(Who(viewer))
        old_link = message.group_link
        link = _group_link(watched)
        # The table's moving down is no reason by itself to edit every hand.
        if old_link and link and old_link != link and old_link.chat_id == link.chat_id:
            screen = tables.for_player(view, around._replace(group=old_link))
            if screen == message.shown:
                return screen
        message.group_link = link
        screen = tables.for_player(view, around._replace(group=link))
        return self._calls.as_allowed(viewer, screen) if screen else None

    def _live_table_url(self, table: Table, viewer: int) -> str | None:
        if not (self._web_url and table.is_open):
            return None
        link = self._links.write(link_to(table))
        if viewer != EVERYONE:
            return f"{self._web_url}?table={link}" if self._calls.may_offer_web_app else None
        has_main_app = self._client.me.get("has_main_web_app")
        return f"https://t.me/{self._client.username}?startapp={link}" if has_main_app else None


def _group_link(watched: WatchedTable) -> GroupLink | None:
    shared = watched.messages.get(EVERYONE)
    if shared and shared.posted and watched.table.home.reachable:
        return GroupLink(shared.posted.chat_id, shared.posted.message_id)
    return None
