"""How soon each viewer needs to see a change, and when a table comes back to the bottom.

The bot does not see the talk that buries a table. In a supergroup, though, the gap between the ids
of its own messages shows afterwards how much there was.
"""

from dataclasses import dataclass

from bot.tables.model import Table
from bot.tables.receipts import wait_of
from bot.tables.waiting import WaitFor
from bot.telegram.outgoing.queue import (
    GROUP,
    GROUP_FIRST,
    JUST_PRESSED,
    MID_TURN,
    NEW_LOBBY,
    OFFERED,
    ON_TURN,
    REPLY,
    RESULT,
    UNHURRIED,
    Rank,
)
from bot.telegram.screens.buttons import is_supergroup

JUST_PRESSED_SECONDS = 1
USUAL_SECONDS = 60
QUIET_SECONDS = 240
QUIET_GAP = 2  # ids from one table to the next: there may be a result of ours between them


def rank_of(
    table: Table, viewer: int, now: float, noted: tuple[int, bool] | None, *, is_first: bool
) -> Rank:
    """`noted` is the id of the last wait that they were sent, and whether that failed."""
    seat = table.seat_of(viewer)
    if seat is None:
        return _rank_among_several(table, now) if table.home.shown_number else GROUP
    if not table.has_hands:
        # Nobody in particular is waited for, so it keeps to what a private chat can sustain.
        return RESULT if not table.is_open else REPLY if is_first else JUST_PRESSED
    pressed = now - seat.pressed_at < JUST_PRESSED_SECONDS
    if wait := wait_of(table, viewer):
        if pressed and noted:
            return MID_TURN
        # Once they have their turn, only a nudge is urgent, and a corrected deadline is not.
        is_news = wait.nudged or table.dealt.moved_at > wait.since
        if noted == (wait.id, False) and not is_news:
            return UNHURRIED
        return ON_TURN if wait.what is WaitFor.MOVE else OFFERED
    if not table.is_open:
        return RESULT
    index = table.index_of(viewer) or 0
    may_move = table.game.stage and table.game.moves_of(table.dealt.state, index)
    return JUST_PRESSED if pressed or may_move else UNHURRIED


def _rank_among_several(table: Table, now: float) -> Rank:
    if not table.match:
        return NEW_LOBBY if now - table.lobby.opened_at < JUST_PRESSED_SECONDS else GROUP_FIRST
    return GROUP_FIRST if now - table.dealt.dealt_at < JUST_PRESSED_SECONDS else GROUP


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
