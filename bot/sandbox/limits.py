"""Telegram's rate limits. Every call counts over all chats, and all but deletions in their own.

The real server lets some excess wait for up to eight seconds; this one refuses it all.
"""

from collections import defaultdict, deque

from bot.sandbox.errors import too_many_requests

CALLS_PER_MINUTE = 20
GROUP_BURST, GROUP_BURST_SECONDS = 5, 5
PRIVATE_BURST = 3
PRIVATE_CALLS_PER_SECOND = 1


class Limits:
    def __init__(self, calls_per_second: int) -> None:
        self._calls_per_second = calls_per_second
        self._overall: deque[float] = deque(maxlen=calls_per_second)
        self._minutes: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=CALLS_PER_MINUTE))
        self._buckets: dict[int, tuple[float, float]] = {}

    def admit(self, chat_id: int, now: float, *, like_a_group: bool = False) -> None:
        """Count a send or an edit. Telegram may hold a private chat to 20 a minute too."""
        recent = self._minutes[chat_id]
        _require_room(self._overall, self._calls_per_second, 1, now)
        if chat_id < 0 or like_a_group:
            _require_room(recent, CALLS_PER_MINUTE, 60, now)
        if chat_id < 0:
            _require_room(recent, GROUP_BURST, GROUP_BURST_SECONDS, now)
        if chat_id > 0:
            tokens, counted_at = self._buckets.get(chat_id, (PRIVATE_BURST, now))
            tokens = min(PRIVATE_BURST, tokens + (now - counted_at) * PRIVATE_CALLS_PER_SECOND)
            if tokens < 1:
                raise too_many_requests((1 - tokens) / PRIVATE_CALLS_PER_SECOND)
            self._buckets[chat_id] = (tokens - 1, now)
        recent.append(now)
        self._overall.append(now)

    def admit_deletion(self, now: float) -> None:
        _require_room(self._overall, self._calls_per_second, 1, now)
        self._overall.append(now)


def _require_room(recent: deque[float], most: int, window: float, now: float) -> None:
    if len(recent) >= most and now - recent[-most] < window:
        raise too_many_requests(recent[-most] + window - now)
