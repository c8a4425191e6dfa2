"""The queue that decides which call to Telegram goes next."""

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
    patience: float  # A job's deadline is this many seconds after it is added.
    need: Need


MID_TURN = Rank(Line.URGENT, -inf, Need.AWAITED)  # Its player has already waited for this turn.
ON_TURN = Rank(Line.URGENT, 0, Need.AWAITED)
OFFERED = Rank(Line.URGENT, 0.1, Need.AWAITED)  # It follows any hand that owes a move.
REPLY = Rank(Line.REPLIES, 1, Need.AWAITED)
RESULT = Rank(Line.OTHERS, 1, Need.AWAITED)
JUST_PRESSED = Rank(Line.OTHERS, 1, Need.EXPECTED)
GROUP = Rank(Line.OTHERS, 4, Need.AWAITED)
# Where tables share a group's calls, a lobby, a deal and a result go before the others' moves,
# though not before a table that has been waiting for two calls already.
GROUP_FIRST = Rank(Line.OTHERS, -3, Need.AWAITED)
NEW_LOBBY = Rank(Line.OTHERS, -60, Need.AWAITED)  # Nobody can join what is not there.
DELETION = Rank(Line.OTHERS, 15, Need.FREE)  # Until then, an old hand's buttons mislead.
UNHURRIED = Rank(Line.OTHERS, 15, Need.OPTIONAL)


@dataclass(eq=False, slots=True)
class Job:
    """Work that makes at most one call. What it sends is worked out when its turn comes."""

    key: Hashable
    chat_id: int
    rank: Rank
    deadline: float
    # This returns whether it made its call.
    run: Callable[[], Awaitable[bool]]
    # A job moves between heaps by taking a new ticket, which voids its old entries.
    ticket: int = 0
    filed_at: float = 0


@dataclass(slots=True)
class _Chat:
    limit: ChatRateLimit
    busy: bool = False  # A chat has one call at a time, so that edits land in order.
    taken_at: float = 0
    parked: set[Job] = field(default_factory=set)
    failures: Counter[ErrorKind] = field(default_factory=Counter)  # A success clears these.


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
        self._chats: dict[int, _Chat] = {}
        # Resting jobs are in the order in which their chats will be ready. The three lines, of
        # which the urgent one has the hands on turn, are in the order of their deadlines.
        self._resting: _Heap = []
        self._urgent: _Heap = []
        self._replies: _Heap = []
        self._others: _Heap = []
        self._urgent_streak = self._others_streak = self._since_reply = 0
        # This holds when a hand on turn last left the queue after a wait longer than each key.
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
        """Queue a job. One that is already waiting under this key keeps its place, or moves up."""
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
            self._chat(job.chat_id).parked.discard(job)

    def take(self) -> Job | None:
        """Return the next job, if one may start now. Hand it back to `finish`."""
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
            chat = self._chat(job.chat_id)
            if chat.busy or chat.limit.ready_at(job.rank.need) > now:
                self._file(job)
                continue
            self._count_slot(job, now)
            del self._jobs[job.key]
            chat.busy, chat.taken_at = True, now
            self._budget.take(job.chat_id, now)
            return job
        return None

    def note_calling(self, chat_id: int) -> None:
        """Note that the job which this chat has under way is making its call now."""
        self._budget.start(chat_id, self._now())

    def finish(self, job: Job, *, called: bool) -> None:
        chat, now = self._chats[job.chat_id], self._now()
        if called:
            if job.rank.need is not Need.FREE:
                chat.limit.spend(now)
            self._budget.spend(job.chat_id, now)
            if now - chat.taken_at >= TIMEOUT_SECONDS:
                self.keep_room(job.chat_id)
        else:
            self._budget.refund(job.chat_id)
        parked, chat.parked, chat.busy = chat.parked, set(), False
        for waiting in sorted(parked, key=lambda waiting: waiting.ticket):
            self._file(waiting)
        self._wake()

    def keep_room(self, chat_id: int) -> None:
        """Allow for a call to this chat that was given up, but may yet land."""
        self._chat(chat_id).limit.keep_room(self._now())
        self._budget.keep_room(self._now())

    def retry(self, job: Job) -> None:
        self.add(job.key, job.chat_id, job.rank, job.run)

    def failures(self, chat_id: int) -> Counter[ErrorKind]:
        return self._chat(chat_id).failures

    def hold(self, chat_id: int, seconds: float, *, flooded: bool = False) -> None:
        self._chat(chat_id).limit.hold_until(self._now() + seconds, flooded=flooded)

    def hold_sends(self, chat_id: int, seconds: float) -> None:
        self._chat(chat_id).limit.sends_held_until = self._now() + seconds

    def sends_held_for(self, chat_id: int) -> float:
        return max(0, self._chat(chat_id).limit.sends_held_until - self._now())

    def next_moment(self) -> float:
        """Return when `take` may next have a job, unless one is added sooner."""
        wanted_at = self._next_batch_at if self._others else inf
        if self._urgent or self._replies:
            wanted_at = -inf
        ready = max(wanted_at, self._budget.ready_at(self._now()))
        return min(ready, self._resting[0][0] if self._resting else inf)

    def forget_quiet_chats(self) -> None:
        now = self._now()
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.busy or chat.limit.matters_until() > now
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
        """Return whether hands on turn wait this long for the budget, and not for their chats."""
        return self._now() - self._late_at[seconds] < min(seconds, FULL_SECONDS)

    def _chat(self, chat_id: int) -> _Chat:
        if chat_id not in self._chats:
            self._chats[chat_id] = _Chat(ChatRateLimit(chat_id, self._started_at))
        return self._chats[chat_id]

    def _file(self, job: Job) -> None:
        job.ticket, chat = next(self._tickets), self._chat(job.chat_id)
        if chat.busy:
            chat.parked.add(job)
        elif (ready_at := chat.limit.ready_at(job.rank.need)) > self._now():
            heappush(self._resting, (ready_at, job.ticket, job))
        else:
            job.filed_at = self._now()
            heap = (self._urgent, self._replies, self._others)[job.rank.line]
            heappush(heap, (job.deadline, job.ticket, job))
