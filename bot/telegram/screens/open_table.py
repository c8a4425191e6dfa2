"""The button that opens the live table."""

from dataclasses import dataclass

from bot.links import Link, Links
from bot.tables.model import Table
from bot.telegram.screens.screen import Button, Row
from bot.wording.texts import texts


@dataclass(frozen=True)
class OpenTable:
    url: str
    links: Links

    def buttons_for(self, table: Table, viewer: int, main_app_of: str | None) -> Row:
        """One, or none. A group can open only the bot's main Mini App, by naming the bot."""
        in_private, seat = viewer or table.is_private, table.seat_of(viewer)
        if not table.is_open or not (in_private or main_app_of):
            return ()
        language = seat.person.language if seat and seat.person else table.language
        label = texts(language).plain("button-open-table")  # with no emoji, to fit three in a row
        link = self.links.write(Link(table.chat_id, table.topic, table.id))
        if in_private:
            return (Button(label, style="primary", web_app=f"{self.url}?table={link}"),)
        return (Button(label, url=f"https://t.me/{main_app_of}?startapp={link}", style="primary"),)
