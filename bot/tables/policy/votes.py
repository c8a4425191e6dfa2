"""When the host needs a second player behind a kick or a stop."""

from bot.tables.model import Motion, Table

PEOPLE_WHO_NEED_A_SECOND = 3
MOTION_SECONDS = 5 * 60


def needs_a_second(table: Table) -> bool:
    return table.match is not None and len(table.owners) >= PEOPLE_WHO_NEED_A_SECOND


def propose(table: Table, by: int, target: int | None, now: float) -> Motion:
    # Each motion gets a stamp of its own, so that a tap meant for one cannot pass another.
    table.motion = Motion(by, target, max(int(now), table.motion.at + 1 if table.motion else 0))
    return table.motion


def objection(table: Table, user_id: int, at: int, now: float) -> str | None:
    """Why this tap does not carry the motion with that stamp, if it does not."""
    motion = table.motion
    if not motion or motion.at != at or now - at > max(MOTION_SECONDS, table.turn_seconds):
        return "old-button"
    if all(person.id != user_id for person in table.owners):
        return "not-seated"
    return "needs-another-player" if user_id == motion.by else None
