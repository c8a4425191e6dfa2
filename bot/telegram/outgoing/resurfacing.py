"""When a table comes back to the bottom of its chat by itself.

The bot does not see the talk that buries a table. In a supergroup, though, the gap between the ids
of its own messages shows afterwards how much there was.
"""

from dataclasses import dataclass

from bot.telegram.screens.buttons import is_supergroup

USUAL_SECONDS = 60
QUIET_SECONDS = 240
QUIET_GAP = 2  # ids from one table to the next: there may be a result of ours between them


@dataclass(slots=True)
class Resurfacing:
    posted_at: float
    interval: float = USUAL_SECONDS

    def is_due(self, now: float) -> bool:
        return now - self.posted_at >= self.interval

    def note_post(self, chat_id: int, gap: int | None, now: float) -> None:
        if gap is None or gap > QUIET_GAP or not is_supergroup(chat_id):
            self.interval = USUAL_SECONDS
        elif self.is_due(now):
            self.interval = min(QUIET_SECONDS, 2 * self.interval)
        self.posted_at = now
