"""Telegram's rate limits. Sends, edits and deletes all count.

The real server lets some excess wait for up to eight seconds; this one refuses it all.
"""

from collections import defaultdict, deque

from bot.sandbox.errors import too_many_requests

CALLS_PER_MINUTE = 20
PRIVATE_BURST = 3
PRIVATE_CALLS_PER_SECOND = 1


class Limits:
    def __init__(self, calls_per_second: int) -> None:
        self._overall: deque[float] = deque(maxlen=calls_per_second)
        self._minutes: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=CALLS_PER_MINUTE))
        self._buckets: dict[int, tuple[float, float]] = {}

    def admit(self, chat_id: int, now: float, *, like_a_group: bool = False) -> None:
        """Telegram may hold a private chat to a group's limit too."""
        _require_room(self._overall, 1, now)
        if chat_id < 0 or like_a_group:
            _require_room(self._minutes[chat_id], 60, now)
        if chat_id > 0:
            tokens, counted_at = self._buckets.get(chat_id, (PRIVATE_BURST, now))
            tokens = min(PRIVATE_BURST, tokens + (now - counted_at) * PRIVATE_CALLS_PER_SECOND)
            if tokens < 1:
                raise too_many_requests((1 - tokens) / PRIVATE_CALLS_PER_SECOND)
            self._buckets[chat_id] = (tokens - 1, now)
        self._minutes[chat_id].append(now)
        self._overall.append(now)


def _require_room(recent: deque[float], window: float, now: float) -> None:
    if len(recent) == recent.maxlen and now - recent[0] < window:
        raise too_many_requests(recent[0] + window - now)
