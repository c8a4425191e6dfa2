"""When the host needs a second player behind a kick or a stop."""

from bot.tables.model import Motion, Presence, Table

PEOPLE_WHO_NEED_A_SECOND = 3
MOTION_SECONDS = 5 * 60


def needs_a_second(table: Table, by: int, target: int | None) -> bool:
    in_company = table.match is not None and len(table.owners) >= PEOPLE_WHO_NEED_A_SECOND
    return in_company and bool(_present(table) - {by, target})


def is_protected(table: Table, by: int, target: int | None) -> bool:
    """Someone who is host only while the host is away may not remove an away player alone."""
    seat = None if target is None else table.seat_of(target)
    if seat is None or seat.presence is not Presence.AWAY:
        return False
    owners = [person.id for person in table.owners]
    return by != (table.evening.opener if table.evening.opener in owners else owners[0])


def propose(table: Table, by: int, target: int | None, now: float) -> Motion:
    last = table.motion
    if last and (last.by, last.target) == (by, target) and is_open(table, last.at, now):
        return last
    # Each motion gets a stamp of its own, so that a tap meant for one cannot pass another.
    table.motion = Motion(by, target, max(int(now), last.at + 1 if last else 0))
    return table.motion


def is_open(table: Table, at: int, now: float) -> bool:
    is_current = table.motion is not None and table.motion.at == at
    return is_current and now - at <= max(MOTION_SECONDS, table.terms.turn_seconds)


def objection(table: Table, user_id: int, at: int, now: float) -> str | None:
    """Why this tap does not carry the motion with that stamp, if it does not."""
    motion = table.motion
    if not motion or not is_open(table, at, now):
        return "old-button"
    if user_id not in _present(table):
        return "only-players-vote"
    return "needs-another-player" if user_id in (motion.by, motion.target) else None


def _present(table: Table) -> set[int]:
    return {seat.player.id for seat in table.seats if seat.player}
