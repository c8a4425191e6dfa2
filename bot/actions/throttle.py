"""How often one person may press or command, in memory that does not grow."""

from collections.abc import Callable

from cachetools import LRUCache

REMEMBERED_PEOPLE = 20_000


class Throttle:
    """A token bucket for each person, kept as the moment at which it will be full again."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float]) -> None:
        self._interval = 1 / per_second
        self._depth = burst * self._interval
        self._now = now
        self._full_at: LRUCache[int, float] = LRUCache(REMEMBERED_PEOPLE)

    def allows(self, user_id: int) -> bool:
        now = self._now()
        full_at = max(self._full_at.get(user_id, now), now) + self._interval
        # The hundredth of an interval allows for rounding errors.
        if full_at - now > self._depth + self._interval / 100:
            return False
        self._full_at[user_id] = full_at
        return True

    def refund(self, user_id: int) -> None:
        if user_id in self._full_at:
            self._full_at[user_id] -= self._interval
