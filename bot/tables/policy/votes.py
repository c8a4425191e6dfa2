"""When the host needs a second player behind a kick or a stop."""

from bot.tables.model import Motion, Presence, Table

PEOPLE_WHO_NEED_A_SECOND = 3
MOTION_SECONDS = 5 * 60


def needs_a_second(table: Table, by: int, target: int | None) -> bool:
    """Between two, a match that the other has not played in yet is still the host's to stop."""
    if table.match is None:
        return False
    voters = [table.seat_of(user_id) for user_id in _present(table) - {by, target}]
    in_company = sum(not seat.robot for seat in table.seats) >= PEOPLE_WHO_NEED_A_SECOND
    return any(seat and (in_company or seat.own_moves) for seat in voters)


def is_protected(table: Table, by: int, target: int | None) -> bool:
    """A host who is out removes nobody alone, and a stand-in nobody who is away."""
    seat = None if target is None else table.seat_of(target)
    if target in _present(table) and table.is_out(by):
        return True
    if seat is None or seat.presence is not Presence.AWAY:
        return False
    return by != table.true_host_id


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
    return {person.id for person in table.players}
