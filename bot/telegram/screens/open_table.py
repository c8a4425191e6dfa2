"""The button that opens the live table."""

from dataclasses import dataclass

from bot.links import Link, Links
from bot.tables.model import Table
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import Button, Screen
from bot.wording.texts import texts


@dataclass(frozen=True)
class OpenTable:
    url: str
    links: Links

    def added_to(
        self, screen: Screen, table: Table, viewer: int, main_app_of: str | None
    ) -> Screen:
        """A group can open only the bot's main Mini App, which is had by naming the bot."""
        in_private, seat = viewer or table.is_private, table.seat_of(viewer)
        if not table.is_open or not (in_private or main_app_of):
            return screen
        language = seat.person.language if seat and seat.person else table.language
        label = buttons.label(texts(language), "open-table")
        link = self.links.write(Link(table.chat_id, table.topic, table.id))
        if in_private:
            button = Button(label, style="primary", web_app=f"{self.url}?table={link}")
        else:
            button = Button(
                label, url=f"https://t.me/{main_app_of}?startapp={link}", style="primary"
            )
        return screen._replace(keyboard=(*screen.keyboard, (button,)))
