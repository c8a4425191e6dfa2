"""How fast each chat, and all chats together, may be called.

Two habits keep us under Telegram's limits whatever the network does. A call is counted when its
answer arrives, which is no earlier than Telegram counted it. And a dispatcher that has just started
assumes that its predecessor spent everything, so nothing about pace needs storing.
"""

from collections import deque
from math import inf

GROUP_INTERVAL = 3.1  # 20 a minute, and a margin
PRIVATE_INTERVAL = 1.03
PRIVATE_BURST = 3
BUDGET_MARGIN = 1.05
# Once the budget is tight, calls that can wait go in batches this far apart. Waking for each one
# costs more CPU than making it, and the gaps leave room for hands on turn.
BATCH_SECONDS = 0.15


class ChatPace:
    """A token bucket, kept as the moment at which it will be full again."""

    def __init__(self, chat_id: int, empty_at: float) -> None:
        is_group = chat_id < 0
        self._interval = GROUP_INTERVAL if is_group else PRIVATE_INTERVAL
        self._burst = 1 if is_group else PRIVATE_BURST
        self._full_at = empty_at + self._burst * self._interval
        self._held_until = 0.0

    def ready_at(self, tokens: int = PRIVATE_BURST) -> float:
        spare = max(0, self._burst - tokens)
        return max(self._held_until, self._full_at - spare * self._interval)

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._interval

    def hold_until(self, moment: float) -> None:
        self._held_until = moment


class Budget:
    """Calls over all chats. They are spread evenly, so an urgent one never waits out a burst."""

    def __init__(self, per_second: int, started_at: float) -> None:
        self._per_second = per_second
        self._interval = BUDGET_MARGIN / per_second
        self._slack = BATCH_SECONDS + self._interval
        self._next_at = started_at + 1 + self._slack
        self._in_flight = 0
        self._answered: deque[float] = deque()

    def ready_at(self, now: float) -> float:
        while self._answered and self._answered[0] + 1.01 <= now:
            self._answered.popleft()
        if self._in_flight + len(self._answered) >= self._per_second:
            return self._answered[0] + 1.01 if self._answered else inf
        return self._next_at - self._slack

    def take(self, now: float) -> None:
        self._in_flight += 1
        self._next_at = max(self._next_at, now) + self._interval

    def spend(self, now: float) -> None:
        self._in_flight -= 1
        self._answered.append(now)

    def refund(self) -> None:
        self._in_flight -= 1
        self._next_at -= self._interval
