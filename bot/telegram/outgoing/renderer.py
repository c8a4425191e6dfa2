"""Working out what a message should show, with the links on its buttons."""

from bot.runtime.settings import Settings
from bot.storage.screens import EVERYONE
from bot.tables.notices import Envelope, GroupLink, LiveTable
from bot.tables.party import Link, Post
from bot.tables.policy.rights import Who
from bot.tables.table import Phase, Table
from bot.telegram.outgoing.message_calls import MessageCalls
from bot.telegram.outgoing.watched import LiveMessage, WatchedTable
from bot.telegram.screens import notices, posts, tables
from bot.telegram.screens.keyboards import Surroundings
from bot.telegram.screens.screen import Memory, Screen
from bot.view import Views
from bot.view.links import Links, by_private_chat, link_to
from bot.wording.texts import texts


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
        around = self._surroundings(url, message.memory)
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

    def render_post(self, table: Table, post: Post, message: LiveMessage) -> Screen:
        home = table.home
        assert isinstance(home, Link)
        if post.code != home.code:
            return posts.void(texts(post.language))
        # The code seats whoever opens the page, and the table's own link only lets them watch.
        link = home.code if table.phase is Phase.LOBBY else self._links.write(link_to(table))
        url = self._shared_url(link) if self._web_url and table.is_open else None
        view = Views(table).of(None, post.language)
        around = self._surroundings(url, message.memory)
        return posts.table(view, around, home.code, lists_games=home.choosing_after == table.id)

    def render_notice(self, envelope: Envelope) -> Screen:
        notice = envelope.notice
        url = self._private_url(notice.link) if isinstance(notice, LiveTable) else None
        return notices.render(texts(envelope.language), envelope, self._surroundings(url))

    def _surroundings(self, live_table: str | None, before: Memory | None = None) -> Surroundings:
        return Surroundings(
            self._client.username,
            live_table,
            before=before or Memory(),
            has_inline_mode=self._client.has_inline_mode,
        )

    def _live_table_url(self, table: Table, viewer: int) -> str | None:
        if not (self._web_url and table.is_open):
            return None
        link = self._links.write(link_to(table))
        if viewer != EVERYONE:
            return self._private_url(link)
        return self._shared_url(link)

    def _private_url(self, link: str) -> str | None:
        is_on = self._web_url and self._calls.may_offer_web_app
        return f"{self._web_url}?table={link}" if is_on else None

    def _shared_url(self, link: str) -> str:
        """Return the address for a group or a post, which can open only a Main Mini App."""
        if self._client.has_main_app:
            return f"https://t.me/{self._client.username}?startapp={link}"
        return by_private_chat(self._client.username, link)


def _group_link(watched: WatchedTable) -> GroupLink | None:
    shared = watched.messages.get(EVERYONE)
    if shared and shared.posted and watched.table.home.reachable:
        return GroupLink(shared.posted.chat_id, shared.posted.message_id)
    return None
