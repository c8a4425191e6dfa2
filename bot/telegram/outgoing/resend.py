"""Whether a table's message is edited where it stands, or sent anew at the bottom of its chat.

An edit costs one call and rings no phone. A new message also costs deleting the old one.
"""

from dataclasses import dataclass

from bot.tables.happenings import Happening, Happenings
from bot.tables.policy.waits import has_looked_away
from bot.tables.seat import Seat
from bot.tables.table import Phase, Table
from bot.telegram.screens.buttons import is_supergroup

USUAL_SECONDS = 60
QUIET_SECONDS = 240
# A result of ours may lie between two messages of a table, so a gap this small means no talk.
QUIET_GAP = 2


def is_wanted_in_group(table: Table, since_version: int) -> bool:
    """Return whether anything since that version calls for a new message in the group."""
    happened = _since(table.happened, since_version)
    return any(_moves_group_message(table, what) for what in happened)


def is_wanted_in_private(table: Table, seat: Seat, since_version: int, *, may_nudge: bool) -> bool:
    """Return whether anything since that version calls for a new message to the seat's player.

    A nudge about a turn is only a courtesy, so the caller may rule it out.
    """
    own = _since(seat.happened, since_version)
    if own.keys() & {Happening.ASKED_FOR, Happening.RECONNECTED, Happening.REMINDED}:
        return True
    if may_nudge and Happening.TURN_UNNOTICED in own:
        return True
    happened = _since(table.happened, since_version)
    return any(
        _moves_private_message(table, seat, what, last.at) for what, last in happened.items()
    )


def may_be_out_of_date(seat: Seat, since_version: int) -> bool:
    """Return whether a press has shown that a hand may not say what the bot thinks it says."""
    return Happening.STALE_PRESS in _since(seat.happened, since_version)


def _since(happened: Happenings, version: int) -> Happenings:
    return {what: last for what, last in happened.items() if last.version > version}


def _moves_group_message(table: Table, what: Happening) -> bool:
    match what:
        case Happening.ROUND_ENDED:
            return not table.tells_in_private  # The round's result has pushed it up the chat.
        case Happening.TURN_MISSED:
            return table.is_slow  # This is all that the group hears of a slow table's stalling.
        case Happening.TABLE_ENDED:
            return table.match is not None
        case Happening.SOMEONE_CAME:
            return False
    return True


def _moves_private_message(table: Table, seat: Seat, what: Happening, at: float) -> bool:
    if seat.owner is None:
        return False
    match what:
        case Happening.DEALT | Happening.BREAK_ENDED | Happening.RECONNECTED:
            return not table.home.has_shared_message
        case Happening.ROUND_ENDED:
            return table.tells_in_private and not seat.sleep.is_on
        case Happening.TABLE_ENDED:
            return table.match is not None and has_looked_away(seat, at)
        case Happening.SOMEONE_CAME:
            # The host may have put the phone down since sending the link.
            return seat.owner.id == table.host_id
    return False


@dataclass(slots=True)
class Resurfacing:
    """When a group's table comes back to the bottom, from under the talk that has buried it.

    The bot does not see that talk. In a supergroup, though, the gap between the ids of its own
    messages shows afterwards how much there was.
    """

    sent_at: float
    interval: float = USUAL_SECONDS

    @classmethod
    def of(cls, table: Table) -> "Resurfacing":
        sent = (
            last.at for what, last in table.happened.items() if _moves_group_message(table, what)
        )
        return cls(max(sent, default=0))

    def is_due(self, table: Table, now: float) -> bool:
        if table.phase is not Phase.PLAYING or table.is_slow or table.home.shown_number:
            return False
        return table.dealt.moved_at > self.sent_at and now - self.sent_at >= self.interval

    def note_sent(self, chat_id: int, gap: int | None, now: float) -> None:
        """Record a new message, whose id is `gap` above the last. A quiet chat waits longer."""
        if gap is None or gap > QUIET_GAP or not is_supergroup(chat_id):
            self.interval = USUAL_SECONDS
        elif now - self.sent_at >= self.interval:
            self.interval = min(QUIET_SECONDS, 2 * self.interval)
        self.sent_at = now
