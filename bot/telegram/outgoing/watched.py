"""What the dispatcher remembers of a table's messages. Losing it costs only a repaint."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.runtime.clock import Clock
from bot.storage.screens import EVERYONE, Posted
from bot.tables.notices import GroupLink
from bot.tables.table import Table
from bot.telegram.outgoing.resend import Resurfacing
from bot.telegram.screens.screen import Memory, Screen
from bot.view import Views

# An edit that went unanswered may yet land on top of a newer one, so paint again after these.
REPAINT_AFTER_SECONDS = (15, 45, 120, 300)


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

    def plan_repaints(self, clock: Clock, schedule: Callable[[], None]) -> None:
        """Have the message painted again a few times, whatever it seems to show by then."""

        def repaint() -> None:
            self.repaints.pop(0)
            self.shown = None
            schedule()

        self.cancel_repaints()
        self.repaints = [clock.call_later(each, repaint) for each in REPAINT_AFTER_SECONDS]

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
    has_post_behind: bool = False

    @property
    def is_caught_up(self) -> bool:
        will_repaint = any(each.repaints for each in self.messages.values())
        return not (self.behind or self.has_post_behind or will_repaint)


def chat_of(table: Table, viewer: int) -> int:
    """Return the chat that has a viewer's message. A private chat has its person's id."""
    return table.home.chat_id if viewer == EVERYONE else viewer
