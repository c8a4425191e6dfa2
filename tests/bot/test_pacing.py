"""Whatever is asked of it and however the network dawdles, the queue earns no 429."""

import heapq
import random

import pytest

from bot.sandbox.limits import Limits
from bot.telegram.api.client import TIMEOUT_SECONDS
from bot.telegram.outgoing.queue import (
    DELETION,
    GROUP,
    JUST_PRESSED,
    ON_TURN,
    REPLY,
    UNHURRIED,
    CallQueue,
)


class Time:
    now = 100.0

    def queue(self, per_second=30):
        return CallQueue(per_second, lambda: self.now, lambda: None)


@pytest.mark.parametrize("seed", range(6))
def test_no_limit_is_broken_under_jitter_stalls_and_restarts(seed):
    rng, time, budget = random.Random(seed), Time(), (5, 30, 100)[seed % 3]
    queue, limits, arrivals, answers, calls = time.queue(budget), Limits(budget), [], [], 0
    preparing = []
    for step in range(20_000):
        time.now += 0.01
        chat_id = rng.choice([-1, 1]) * rng.randint(1, (3, 60)[seed % 2])
        rank = GROUP if chat_id < 0 else rng.choice([ON_TURN, JUST_PRESSED, UNHURRIED])
        queue.add((chat_id, rng.randrange(3)), chat_id, rank, None)
        while arrivals and arrivals[0][0] <= time.now:
            moment, target = heapq.heappop(arrivals)
            limits.admit(target, moment)
            calls += 1
        while answers and answers[0][0] <= time.now:
            queue.finish(heapq.heappop(answers)[2], called=True)
        if step % 3000 == 0:
            queue.forget_quiet_chats()
        if not arrivals and rng.random() < 0.002:
            queue, answers, preparing = time.queue(budget), [], []
        while job := queue.take():
            preparing.append(job)
        # A busy disk or processor holds jobs up, and then lets them all go at once.
        while preparing and step % 1000 < 700:
            queue.note_calling((job := preparing.pop()).chat_id)
            there = time.now + rng.choice([0.001, 0.02, 0.4])
            heapq.heappush(arrivals, (there, job.chat_id))
            heapq.heappush(answers, (there + rng.uniform(0, 0.05), job.ticket, job))
    assert calls > 400


def test_hands_on_turn_go_first_but_leave_one_slot_in_four():
    time = Time()
    queue, order = time.queue(), []
    time.now += 10
    for chat_id, rank in enumerate([UNHURRIED, GROUP, JUST_PRESSED, *[ON_TURN] * 7], start=1):
        queue.add(chat_id, chat_id, rank, None)
    while queue:
        order.append(queue.take().rank)
        time.now += 0.05
    assert order == [*[ON_TURN] * 3, JUST_PRESSED, *[ON_TURN] * 3, GROUP, ON_TURN, UNHURRIED]


def test_long_overdue_screens_get_two_slots_in_three():
    time = Time()
    queue, order = time.queue(), []
    time.now += 10
    for chat_id, rank in enumerate([*[UNHURRIED] * 5, *[ON_TURN] * 4], start=1):
        time.now += 91 * (chat_id == 6)
        queue.add(chat_id, chat_id, rank, None)
    while queue:
        order.append(queue.take().rank)
        time.now += 0.05
    assert order == [*[UNHURRIED, UNHURRIED, ON_TURN] * 2, UNHURRIED, ON_TURN, ON_TURN]


@pytest.mark.parametrize(("stale_for", "first"), [(30, "fresh"), (80, "stale")])
def test_only_a_long_stale_hand_overtakes_an_earlier_turn(stale_for, first):
    time = Time()
    queue = time.queue()
    queue.add("stale", 1, UNHURRIED, None)
    time.now += stale_for - 5
    queue.add("fresh", 2, ON_TURN, None)
    time.now += 5
    queue.add("stale", 1, ON_TURN, None)
    assert queue.take().key == first


def test_a_waiting_hand_leaves_its_chats_last_tokens_for_the_turn():
    time = Time()
    queue = time.queue()
    time.now += 1.5
    queue.add("hand", 1, UNHURRIED, None)
    assert queue.take() is None
    queue.add("hand", 1, ON_TURN, None)
    assert queue.take().key == "hand"
    assert not queue


def test_when_everything_is_long_overdue_hands_on_turn_get_every_other_slot():
    time = Time()
    queue, order = time.queue(), []
    time.now += 10
    for chat_id, rank in enumerate([*[UNHURRIED] * 5, *[ON_TURN] * 4, REPLY], start=1):
        queue.add(chat_id, chat_id, rank, None)
    time.now += 91
    while queue:
        order.append(queue.take().rank)
        time.now += 0.05
    assert order[:7] == [UNHURRIED, UNHURRIED, REPLY, ON_TURN, UNHURRIED, ON_TURN, UNHURRIED]
    assert queue.is_full
    time.now += 10
    assert not queue.is_full


def calls_made(queue, time, rank, seconds):
    made, end = 0, time.now + seconds
    while time.now < end:
        queue.add("hand", 1, rank, None)
        if job := queue.take():
            queue.finish(job, called=True)
            made += 1
        time.now += 0.05
    return made


def test_only_what_someone_is_waiting_for_goes_over_twenty_a_minute():
    time = Time()
    assert 17 <= calls_made(time.queue(), time, UNHURRIED, 60) <= 20
    assert calls_made(time.queue(), time, ON_TURN, 60) > 50


@pytest.mark.parametrize("chat_id", [7, -7])
def test_a_deletion_neither_waits_for_its_chat_nor_holds_it_up(chat_id):
    time = Time()
    queue, order = time.queue(), []
    time.now += 10
    for number, rank in enumerate([*[DELETION] * 5, ON_TURN, *[DELETION] * 5]):
        queue.add(number, chat_id, rank, None)
        time.now += 0.1
        queue.finish(job := queue.take(), called=True)
        order.append(job.key)
    assert order == list(range(11))


def test_a_private_chat_that_drew_a_429_is_paced_like_a_group_for_a_while():
    time = Time()
    queue = time.queue()
    queue.hold(1, 0, flooded=True)
    assert calls_made(queue, time, ON_TURN, 600) <= 200
    assert calls_made(queue, time, ON_TURN, 60) > 50


@pytest.mark.parametrize("chat_id", [7, -7])
@pytest.mark.parametrize(("quiet_for", "lateness"), [(0, 5), (0, 200), (5, 5), (60, 61)])
def test_room_is_kept_for_a_call_that_lands_after_it_was_given_up(chat_id, quiet_for, lateness):
    time, limits = Time(), Limits(30)
    queue, calls = time.queue(), 0
    time.now += 10
    queue.add("hung", chat_id, ON_TURN, None)
    hung = queue.take()
    queue.note_calling(chat_id)
    time.now += TIMEOUT_SECONDS
    queue.finish(hung, called=True)
    for step in range(30_000):
        time.now += 0.01
        if step == lateness * 100:
            limits.admit(chat_id, time.now)
        if step >= quiet_for * 100:
            queue.add("next", chat_id, ON_TURN, None)
        if job := queue.take():
            queue.note_calling(chat_id)
            limits.admit(chat_id, time.now)
            queue.finish(job, called=True)
            calls += 1
    assert calls > (220 if chat_id > 0 else 70)


@pytest.mark.parametrize("lateness", [0, 0.5, 1.5, 30])
def test_room_kept_after_a_restart_does_not_delay_the_first_hand(lateness):
    time, limits, calls = Time(), Limits(30), []
    for _ in range(2):  # the late call is the last of the old dispatcher's burst
        limits.admit(7, time.now)
    queue = time.queue()
    queue.keep_room(7)
    for step in range(4000):
        if step == lateness * 100:
            limits.admit(7, time.now)
        queue.add("hand", 7, ON_TURN, None)
        if job := queue.take():
            limits.admit(7, time.now)
            queue.finish(job, called=True)
            calls.append(step / 100)
        time.now += 0.01
    assert calls[0] < 1.1 and len(calls) > 35


@pytest.mark.parametrize("lateness", [2, 22, 200])
def test_a_busy_bot_keeps_room_over_all_chats_for_a_call_that_hangs(lateness):
    time, limits = Time(), Limits(30)
    queue, calls = time.queue(), 0
    time.now += 10
    queue.add("hung", 1, ON_TURN, None)
    queue.note_calling(queue.take().chat_id)
    for step in range((lateness + 2) * 100):
        time.now += 0.01
        if step == lateness * 100:
            limits.admit(1, time.now)
        # A burst, as when many clocks run out together.
        for chat_id in range(2, 62) if step == lateness * 100 + 1 else ():
            queue.add(chat_id, chat_id, ON_TURN, None)
        while job := queue.take():
            queue.note_calling(job.chat_id)
            limits.admit(job.chat_id, time.now)
            queue.finish(job, called=True)
            calls += 1
        queue.next_moment()
    assert calls > 50
