"""Which call goes next."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from bot.telegram.api.client import TIMEOUT_SECONDS
from bot.telegram.api.errors import ErrorKind
from bot.telegram.outgoing.limits import BATCH_SECONDS, Budget, ChatRateLimit, Need

URGENT_IN_A_ROW = 3
SLOTS_BETWEEN_REPLIES = 2
BACKLOG_SECONDS = 1
FULL_SECONDS = 10
# Once other screens are this overdue they get two slots in three, and play slows instead. If hands
# on turn are as late, they share the slots evenly, so that more tables never mean fewer moves.
STARVING_SECONDS = 75
STARVING_IN_A_ROW = 2
# Hands on turn go in the order of their turns, but one that was already overdue keeps whatever
# it had waited beyond this. Otherwise it would sit through both queues in full.
FORFEITED_WAIT_SECONDS = 40


class Line(IntEnum):
    URGENT = 0
    REPLIES = 1
    OTHERS = 2


class Rank(NamedTuple):
    line: Line
    patience: float  # seconds until its deadline
    need: Need


MID_TURN = Rank(Line.URGENT, -inf, Need.AWAITED)  # its player has already waited for this turn
ON_TURN = Rank(Line.URGENT, 0, Need.AWAITED)
OFFERED = Rank(Line.URGENT, 0.1, Need.AWAITED)  # so it follows any hand that owes a move
REPLY = Rank(Line.REPLIES, 1, Need.AWAITED)
RESULT = Rank(Line.OTHERS, 1, Need.AWAITED)
JUST_PRESSED = Rank(Line.OTHERS, 1, Need.EXPECTED)
GROUP = Rank(Line.OTHERS, 4, Need.AWAITED)
# Where tables share a group's calls, a lobby, a deal and a result go before the others' turns.
GROUP_FIRST = Rank(Line.OTHERS, -20, Need.AWAITED)
NEW_LOBBY = Rank(Line.OTHERS, -60, Need.AWAITED)  # nobody can join what is not there
DELETION = Rank(Line.OTHERS, 15, Need.EXPECTED)  # until then, an old hand's buttons mislead
UNHURRIED = Rank(Line.OTHERS, 15, Need.OPTIONAL)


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
    filed_at: float = 0


@dataclass(slots=True)
class _Lane:
    limit: ChatRateLimit
    busy: bool = False  # one call at a time, so that edits land in order
    taken_at: float = 0
    parked: set[Job] = field(default_factory=set)
    failures: Counter[ErrorKind] = field(default_factory=Counter)  # since a call last worked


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
        self._replies: _Heap = []
        self._others: _Heap = []  # by deadline
        self._urgent_streak = self._others_streak = self._since_reply = 0
        # When a hand on turn last left the queue having waited longer than each of these.
        self._late_at = dict.fromkeys((BACKLOG_SECONDS, FULL_SECONDS, STARVING_SECONDS), -inf)
        self._next_batch_at = self._started_at
        self._tickets = count(1)

    def __len__(self) -> int:
        return len(self._jobs)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._jobs

    @property
    def backlogged(self) -> bool:
        return self._runs_late(BACKLOG_SECONDS)

    @property
    def has_room(self) -> bool:
        return self._budget.has_room and not self.backlogged

    @property
    def is_full(self) -> bool:
        return self._runs_late(FULL_SECONDS)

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

    def discard(self, key: Hashable) -> None:
        if job := self._jobs.pop(key, None):
            job.ticket = 0
            self._lane(job.chat_id).parked.discard(job)

    def take(self) -> Job | None:
        """The next job, if there is one that may start now. Hand it back to `finish`."""
        now = self._now()
        while self._resting and self._resting[0][0] <= now:
            _, ticket, job = heappop(self._resting)
            if ticket == job.ticket:
                self._file(job)
        while self._urgent or self._replies or (self._others and now >= self._next_batch_at):
            if self._budget.ready_at(now) > now:
                if now >= self._next_batch_at:
                    self._next_batch_at = now + BATCH_SECONDS
                break
            heap = self._next_heap(now)
            _, ticket, job = heappop(heap)
            if ticket != job.ticket:
                continue
            lane = self._lane(job.chat_id)
            if lane.busy or lane.limit.ready_at(job.rank.need) > now:
                self._file(job)
                continue
            self._count_slot(job, now)
            del self._jobs[job.key]
            lane.busy, lane.taken_at = True, now
            self._budget.take(job.chat_id, now)
            return job
        return None

    def note_calling(self, chat_id: int) -> None:
        """The job that this chat has under way is making its call now."""
        self._budget.start(chat_id, self._now())

    def finish(self, job: Job, *, called: bool) -> None:
        lane, now = self._lanes[job.chat_id], self._now()
        if called:
            lane.limit.spend(now)
            self._budget.spend(job.chat_id, now)
            if now - lane.taken_at >= TIMEOUT_SECONDS:
                self.keep_room(job.chat_id)
        else:
            self._budget.refund(job.chat_id)
        parked, lane.parked, lane.busy = lane.parked, set(), False
        for waiting in sorted(parked, key=lambda waiting: waiting.ticket):
            self._file(waiting)
        self._wake()

    def keep_room(self, chat_id: int) -> None:
        """A call to this chat that nobody is waiting for may yet land."""
        self._lane(chat_id).limit.keep_room(self._now())
        self._budget.keep_room(self._now())

    def retry(self, job: Job) -> None:
        self.add(job.key, job.chat_id, job.rank, job.run)

    def failures(self, chat_id: int) -> Counter[ErrorKind]:
        return self._lane(chat_id).failures

    def hold(self, chat_id: int, seconds: float, *, flooded: bool = False) -> None:
        self._lane(chat_id).limit.hold_until(self._now() + seconds, flooded=flooded)

    def hold_sends(self, chat_id: int, seconds: float) -> None:
        self._lane(chat_id).limit.sends_held_until = self._now() + seconds

    def sends_held_for(self, chat_id: int) -> float:
        return max(0, self._lane(chat_id).limit.sends_held_until - self._now())

    def next_moment(self) -> float:
        """When `take` may next have something, unless woken sooner."""
        wanted_at = (
            -inf if self._urgent or self._replies else self._next_batch_at if self._others else inf
        )
        ready = max(wanted_at, self._budget.ready_at(self._now()))
        return min(ready, self._resting[0][0] if self._resting else inf)

    def forget_quiet_chats(self) -> None:
        now = self._now()
        self._lanes = {
            chat_id: lane
            for chat_id, lane in self._lanes.items()
            if lane.busy or lane.limit.matters_until() > now
        }

    def _next_heap(self, now: float) -> _Heap:
        others_ready = self._others and now >= self._next_batch_at
        if self._replies and (
            self._since_reply >= SLOTS_BETWEEN_REPLIES or not (self._urgent or others_ready)
        ):
            return self._replies
        if not (self._urgent and self._others):
            return self._urgent or self._others
        if now - self._others[0][0] > STARVING_SECONDS:
            in_a_row = 1 if self._runs_late(STARVING_SECONDS) else STARVING_IN_A_ROW
            return self._urgent if self._others_streak >= in_a_row else self._others
        return self._others if self._urgent_streak >= URGENT_IN_A_ROW else self._urgent

    def _count_slot(self, job: Job, now: float) -> None:
        line = job.rank.line
        self._since_reply = 0 if line is Line.REPLIES else self._since_reply + 1
        if line is not Line.REPLIES:
            self._urgent_streak = self._urgent_streak + 1 if line is Line.URGENT else 0
            self._others_streak = self._others_streak + 1 if line is Line.OTHERS else 0
        for seconds in self._late_at:
            if line is Line.URGENT and now - job.filed_at > seconds:
                self._late_at[seconds] = now

    def _runs_late(self, seconds: int) -> bool:
        """Whether hands on turn are waiting this long for the budget, not for their own chats."""
        return self._now() - self._late_at[seconds] < min(seconds, FULL_SECONDS)

    def _lane(self, chat_id: int) -> _Lane:
        if chat_id not in self._lanes:
            self._lanes[chat_id] = _Lane(ChatRateLimit(chat_id, self._started_at))
        return self._lanes[chat_id]

    def _file(self, job: Job) -> None:
        job.ticket, lane = next(self._tickets), self._lane(job.chat_id)
        if lane.busy:
            lane.parked.add(job)
        elif (ready_at := lane.limit.ready_at(job.rank.need)) > self._now():
            heappush(self._resting, (ready_at, job.ticket, job))
        else:
            job.filed_at, heap = (
                self._now(),
                (self._urgent, self._replies, self._others)[job.rank.line],
            )
            heappush(heap, (job.deadline, job.ticket, job))
