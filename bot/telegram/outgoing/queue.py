"""Which call goes next."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from bot.telegram.outgoing.limits import BATCH_SECONDS, Budget, ChatPace

URGENT_IN_A_ROW = 3
BACKLOG_SECONDS = 1
# Once other screens are this overdue they get two slots in three, and play slows instead.
STARVING_SECONDS = 75
STARVING_IN_A_ROW = 2
# Hands on turn go in the order of their turns, but one that was already overdue keeps whatever
# it had waited beyond this. Otherwise it would sit through both queues in full.
FORFEITED_WAIT_SECONDS = 40


class Rank(NamedTuple):
    patience: float  # seconds until its deadline
    tokens: int  # that a private chat must have: the rest is kept for more pressing calls


ON_TURN = Rank(0, 1)
REPLY = Rank(1, 1)
JUST_PRESSED = Rank(1, 2)
GROUP = Rank(4, 1)
UNHURRIED = Rank(15, 3)


@dataclass(eq=False, slots=True)
class Job:
    """At most one call. What to send is worked out when its turn comes, from the newest state."""

    key: Hashable
    chat_id: int
    rank: Rank
    deadline: float
    # Returns whether it made its call.
    run: Callable[[], Awaitable[bool]]
    # A job moves between heaps by taking a new ticket, which voids its old entries.
    ticket: int = 0


@dataclass(slots=True)
class _Lane:
    pace: ChatPace
    busy: bool = False  # one call at a time, so that edits land in order
    parked: set[Job] = field(default_factory=set)
    failures: int = 0


_Heap = list[tuple[float, int, Job]]


class CallQueue:
    def __init__(
        self, calls_per_second: int, now: Callable[[], float], wake: Callable[[], None]
    ) -> None:
        self._now = now
        self._wake = wake
        self._started_at = now()
        self._budget = Budget(calls_per_second, self._started_at)
        self._jobs: dict[Hashable, Job] = {}
        self._lanes: dict[int, _Lane] = {}
        self._resting: _Heap = []  # by when their chat will be ready
        self._urgent: _Heap = []  # hands on turn
        self._others: _Heap = []  # by deadline
        self._urgent_streak = self._others_streak = 0
        self._next_batch_at = self._started_at
        self._tickets = count(1)

    def __len__(self) -> int:
        return len(self._jobs)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._jobs

    @property
    def backlogged(self) -> bool:
        return bool(self._urgent) and self._now() - self._urgent[0][0] > BACKLOG_SECONDS

    def add(
        self, key: Hashable, chat_id: int, rank: Rank, run: Callable[[], Awaitable[bool]]
    ) -> None:
        """A job that is already waiting keeps its place, or moves up."""
        deadline = self._now() + rank.patience
        job = self._jobs.get(key)
        if job is None:
            job = self._jobs[key] = Job(key, chat_id, rank, deadline, run)
        elif rank < job.rank:
            forfeit = FORFEITED_WAIT_SECONDS if rank is ON_TURN else 0
            job.rank, job.deadline = rank, min(deadline, job.deadline + forfeit)
        else:
            return
        self._file(job)
        self._wake()

    def take(self) -> Job | None:
        """The next job, if there is one that may start now. Hand it back to `finish`."""
        now = self._now()
        while self._resting and self._resting[0][0] <= now:
            _, ticket, job = heappop(self._resting)
            if ticket == job.ticket:
                self._file(job)
        while self._urgent or (self._others and now >= self._next_batch_at):
            if self._budget.ready_at(now) > now:
                if now >= self._next_batch_at:
                    self._next_batch_at = now + BATCH_SECONDS
                break
            heap = self._next_heap(now)
            _, ticket, job = heappop(heap)
            if ticket != job.ticket:
                continue
            lane = self._lane(job.chat_id)
            if lane.busy or lane.pace.ready_at(job.rank.tokens) > now:
                self._file(job)
                continue
            self._urgent_streak = self._urgent_streak + 1 if heap is self._urgent else 0
            self._others_streak = self._others_streak + 1 if heap is self._others else 0
            del self._jobs[job.key]
            lane.busy = True
            self._budget.take(now)
            return job
        return None

    def finish(self, job: Job, *, called: bool) -> None:
        lane = self._lanes[job.chat_id]
        if called:
            lane.pace.spend(self._now())
            self._budget.spend(self._now())
        else:
            self._budget.refund()
        parked, lane.parked, lane.busy = lane.parked, set(), False
        for waiting in sorted(parked, key=lambda waiting: waiting.ticket):
            self._file(waiting)
        self._wake()

    def retry(self, job: Job) -> None:
        self.add(job.key, job.chat_id, job.rank, job.run)

    def count_failure(self, chat_id: int, *, failed: bool) -> int:
        """How many of this chat's calls have now failed in a row."""
        lane = self._lane(chat_id)
        lane.failures = lane.failures + 1 if failed else 0
        return lane.failures

    def hold(self, chat_id: int, seconds: float) -> None:
        self._lane(chat_id).pace.hold_until(self._now() + seconds)

    def next_moment(self) -> float:
        """When `take` may next have something, unless woken sooner."""
        wanted_at = -inf if self._urgent else self._next_batch_at if self._others else inf
        ready = max(wanted_at, self._budget.ready_at(self._now()))
        return min(ready, self._resting[0][0] if self._resting else inf)

    def forget_quiet_chats(self) -> None:
        now = self._now()
        self._lanes = {
            chat_id: lane
            for chat_id, lane in self._lanes.items()
            if lane.busy or lane.pace.ready_at() > now
        }

    def _next_heap(self, now: float) -> _Heap:
        if not (self._urgent and self._others):
            return self._urgent or self._others
        if now - self._others[0][0] > STARVING_SECONDS:
            return self._urgent if self._others_streak >= STARVING_IN_A_ROW else self._others
        return self._others if self._urgent_streak >= URGENT_IN_A_ROW else self._urgent

    def _lane(self, chat_id: int) -> _Lane:
        if chat_id not in self._lanes:
            self._lanes[chat_id] = _Lane(ChatPace(chat_id, self._started_at))
        return self._lanes[chat_id]

    def _file(self, job: Job) -> None:
        job.ticket, lane = next(self._tickets), self._lane(job.chat_id)
        if lane.busy:
            lane.parked.add(job)
        elif (ready_at := lane.pace.ready_at(job.rank.tokens)) > self._now():
            heappush(self._resting, (ready_at, job.ticket, job))
        else:
            heap = self._urgent if job.rank is ON_TURN else self._others
            heappush(heap, (job.deadline, job.ticket, job))
