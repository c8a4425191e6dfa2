"""How soon each viewer needs to see a change."""

from bot.tables.happenings import Happening
from bot.tables.receipts import wait_of
from bot.tables.table import Table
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
from bot.telegram.outgoing.watched import LiveMessage

JUST_PRESSED_SECONDS = 1


def rank_of(table: Table, viewer: int, message: LiveMessage, now: float) -> Rank:
    """Return how urgent it is to bring this viewer's message up to date."""
    seat = table.seat_of(viewer)
    if seat is None:
        return _rank_among_several(table, now) if table.home.shown_number else GROUP
    wait = wait_of(table, viewer)
    if table.happened_within(Happening.REQUESTED, JUST_PRESSED_SECONDS, now, seat):
        return MID_TURN if wait else REPLY
    if not table.has_hands:
        # Nobody in particular is waited for, so it keeps to what a private chat can sustain.
        if not table.is_open:
            return RESULT
        return REPLY if message.memory is None else JUST_PRESSED
    pressed = now - seat.pressed_at < JUST_PRESSED_SECONDS
    if wait:
        if pressed and message.last_attempt:
            return MID_TURN
        # Once they have their turn, only a nudge is urgent, and a corrected deadline is not.
        is_news = wait.nudged or table.dealt.moved_at > wait.since
        if message.last_attempt == (wait.id, False) and not is_news:
            return UNHURRIED
        return ON_TURN if wait.what is WaitFor.MOVE else OFFERED
    if not table.is_open:
        return RESULT
    index = table.seated_index(viewer)
    may_move = table.game.stage and table.game.moves_of(table.dealt.state, index)
    return JUST_PRESSED if pressed or may_move else UNHURRIED


def _rank_among_several(table: Table, now: float) -> Rank:
    """Rank one of a group's several tables. A lobby or a fresh deal goes ahead of the rest."""
    if not table.match:
        return NEW_LOBBY if now - table.lobby.opened_at < JUST_PRESSED_SECONDS else GROUP_FIRST
    return GROUP_FIRST if now - table.dealt.dealt_at < JUST_PRESSED_SECONDS else GROUP
