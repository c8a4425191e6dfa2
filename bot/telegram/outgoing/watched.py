"""What the dispatcher remembers of a table's messages. Losing it costs only a repaint."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.storage.screens import EVERYONE, Posted
from bot.tables.notices import GroupLink
from bot.tables.table import Table
from bot.telegram.outgoing.resend import Resurfacing
from bot.telegram.screens.screen import Memory, Screen
from bot.view import Views


class Attempt(NamedTuple):
    """A try at showing someone a wait."""

    wait_id: int
    failed: bool


@dataclass(slots=True)
class LiveMessage:
    """One viewer's message."""

    posted: Posted | None = None
    shown: Screen | None = None  # Not knowing this costs one "message is not modified".
    memory: Memory | None = None  # This is kept even while `shown` is in doubt.
    last_attempt: Attempt | None = None
    group_link: GroupLink | None = None
    repaints: list[asyncio.Handle] = field(default_factory=list)

    def cancel_repaints(self) -> None:
        while self.repaints:
            self.repaints.pop().cancel()


@dataclass(slots=True)
class WatchedTable:
    table: Table
    changed_at: float
    resurfacing: Resurfacing
    views: Views | None = None  # These are kept only while the table's screens are being painted.
    messages: dict[int, LiveMessage] = field(default_factory=lambda: defaultdict(LiveMessage))
    is_loaded: bool = False  # Each message's `posted` has been read from storage.
    # These viewers' messages do not yet show the newest state.
    behind: set[int] = field(default_factory=set)
    waits_to_send: bool = False  # The group is in slow mode.

    @property
    def is_caught_up(self) -> bool:
        return not self.behind and not any(each.repaints for each in self.messages.values())


def chat_of(table: Table, viewer: int) -> int:
    """Return the chat that has a viewer's message. A private chat has its person's id."""
    return table.home.chat_id if viewer == EVERYONE else viewer
