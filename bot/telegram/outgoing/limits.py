"""How fast each chat, and all chats together, may be called.

Three habits keep us under Telegram's limits on a bad network. A call is counted when its answer
arrives, which is no earlier than Telegram counted it. One that hangs may land at any time, so its
chat and the budget keep room for it. And a dispatcher that has just started assumes that its
predecessor spent everything, so none of this needs storing.
"""

from collections import deque
from enum import IntEnum
from math import inf

# A group takes 20 calls a minute, so these make 20 with a margin, and 19. Either is well under its
# other limit, of five calls in five seconds.
GROUP_INTERVAL = 3.1
GROUP_INTERVAL_WITH_ROOM = 3.2
KEEP_ROOM_SECONDS = 300
PRIVATE_INTERVAL = 1.03
PRIVATE_BURST = 3
# Telegram may hold a private chat to 20 a minute too, so only what someone is waiting for goes
# faster than this. A few such calls can be borrowed from the calls that come after them.
SUSTAINED_INTERVAL = 3.3
SUSTAINED_DEBT = 5
CALLS_A_MINUTE = 20
WARY_SECONDS = 600  # A private chat that drew a 429 is treated like a group for this long.
# A call that is still unanswered by now has most likely been counted, or never will be.
HANGING_SECONDS = 0.5
CALLS_TO_A_KEPT_SLOT = 30  # A smaller budget is under Telegram's limit already.
ROOMY_SHARE = 0.6
BUDGET_MARGIN = 1.05
# Once the budget is tight, calls that can wait go in batches this far apart. Waking for each one
# costs more CPU than making it, and the gaps leave room for hands on turn.
BATCH_SECONDS = 0.25


class Need(IntEnum):
    """The tokens that a private chat must have for a call. The more it is needed, the fewer."""

    FREE = 0  # A deletion does not count against its chat.
    AWAITED = 1
    EXPECTED = 2  # This shows someone what they have just done.
    OPTIONAL = 3


class ChatRateLimit:
    """One chat's token buckets, each kept as the moment at which it will be full again."""

    def __init__(self, chat_id: int, empty_at: float) -> None:
        self._is_group = chat_id < 0
        self._full_at = empty_at + PRIVATE_BURST * PRIVATE_INTERVAL
        self._sustained_full_at = empty_at
        self._recent: deque[float] = deque([empty_at] if self._is_group else [], CALLS_A_MINUTE)
        self._held_until = self._wary_until = self._keeps_room_until = -inf
        # Slow mode stops sends and lets edits through.
        self.sends_held_until = -inf

    def ready_at(self, need: Need) -> float:
        if need is Need.FREE:
            return self._held_until
        last = self._recent[-1] if self._recent else -inf
        kept = 1 if last < self._keeps_room_until else 0
        if self._is_group or last < self._wary_until:
            interval = GROUP_INTERVAL_WITH_ROOM if kept else GROUP_INTERVAL
            return max(self._held_until, last + interval)
        spare = PRIVATE_BURST - need
        ready = max(self._held_until, self._full_at - (spare - kept) * PRIVATE_INTERVAL)
        if need is not Need.AWAITED:
            ready = max(ready, self._sustained_full_at - 2 * spare * SUSTAINED_INTERVAL)
        if need is Need.OPTIONAL and len(self._recent) == CALLS_A_MINUTE:
            ready = max(ready, self._recent[0] + 60)
        return ready

    def matters_until(self) -> float:
        last = self._recent[-1] if self._recent else -inf
        held_until = max(self._held_until, self.sends_held_until)
        return max(last + 60, held_until, self._wary_until, self._keeps_room_until)

    def spend(self, now: float) -> None:
        self._recent.append(now)
        self._full_at = max(self._full_at, now) + PRIVATE_INTERVAL
        owed = max(self._sustained_full_at, now) + SUSTAINED_INTERVAL
        self._sustained_full_at = min(owed, now + SUSTAINED_DEBT * SUSTAINED_INTERVAL)

    def keep_room(self, now: float) -> None:
        if self._keeps_room_until <= now:
            self._full_at -= (
                PRIVATE_INTERVAL  # The token kept is the one that the call was charged.
            )
        self._keeps_room_until = now + KEEP_ROOM_SECONDS

    def hold_until(self, moment: float, *, flooded: bool) -> None:
        self._held_until = moment
        if flooded:
            self._wary_until = moment + WARY_SECONDS


class Budget:
    """The limit over all chats. Calls are spread evenly, so that none waits out a burst."""

    def __init__(self, per_second: int, started_at: float) -> None:
        self._per_second = per_second
        self._interval = BUDGET_MARGIN / per_second
        self._slack = BATCH_SECONDS + self._interval
        self._next_at = started_at + 1 + self._slack
        # These chats' slots are kept while their message is read from storage or drawn.
        self._preparing: set[int] = set()
        self._in_flight: dict[int, float] = {}  # Each chat has the time of its call, oldest first.
        self._answered: deque[float] = deque()
        self._keeps_room_until = -inf

    def ready_at(self, now: float) -> float:
        # Calls that hang must not use up everyone else's share.
        while self._in_flight and self._oldest_in_flight() + HANGING_SECONDS <= now:
            self.spend(next(iter(self._in_flight)), now)
            self.keep_room(now)
        while self._answered and self._answered[0] + 1.01 <= now:
            self._answered.popleft()
        kept = self._per_second // CALLS_TO_A_KEPT_SLOT if now < self._keeps_room_until else 0
        if self._used + kept < self._per_second:
            return self._next_at - self._slack
        if self._answered:
            return self._answered[0] + 1.01
        return (self._oldest_in_flight() if self._in_flight else now) + HANGING_SECONDS

    @property
    def has_room(self) -> bool:
        return self._used <= ROOMY_SHARE * self._per_second

    def take(self, chat_id: int, now: float) -> None:
        self._preparing.add(chat_id)
        self._next_at = max(self._next_at, now) + self._interval

    def start(self, chat_id: int, now: float) -> None:
        self._release(chat_id)
        self._in_flight[chat_id] = now

    def spend(self, chat_id: int, now: float) -> None:
        if self._release(chat_id):
            self._answered.append(now)

    def refund(self, chat_id: int) -> None:
        self._release(chat_id)
        self._next_at -= self._interval

    def keep_room(self, now: float) -> None:
        self._keeps_room_until = now + KEEP_ROOM_SECONDS

    @property
    def _used(self) -> int:
        return len(self._preparing) + len(self._in_flight) + len(self._answered)

    def _release(self, chat_id: int) -> bool:
        had_slot = chat_id in self._preparing or chat_id in self._in_flight
        self._preparing.discard(chat_id)
        self._in_flight.pop(chat_id, None)
        return had_slot

    def _oldest_in_flight(self) -> float:
        return next(iter(self._in_flight.values()))
