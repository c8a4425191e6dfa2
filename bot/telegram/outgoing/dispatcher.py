"""The dispatcher: it hears of commits, and runs the calls that they lead to, each in its turn."""

import asyncio
import logging
from contextlib import suppress

from telegram.error import ChatMigrated, TelegramError

from bot.actions.chat import groups, reach
from bot.runtime.errors import Fatal
from bot.storage import deletions, outbox, screens, service
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.tables.feed import Changes
from bot.tables.receipts import Receipts
from bot.tables.store import TransactionFailed
from bot.telegram.api.client import Client
from bot.telegram.api.errors import ErrorKind, kind_of, seconds_to_wait
from bot.telegram.outgoing.expiry import Deleter
from bot.telegram.outgoing.live_messages import LiveMessages
from bot.telegram.outgoing.message_calls import MessageCalls, SendsHeld, TryAgain
from bot.telegram.outgoing.outbox import NoticeSender
from bot.telegram.outgoing.queue import CallQueue, Job
from bot.telegram.outgoing.renderer import Renderer
from bot.worker import Background, Worker

logger = logging.getLogger(__name__)

STORE_PROGRESS_SECONDS = 3
# Commits wake the dispatcher. This only catches news lost with a connection.
SWEEP_SECONDS = 15
DRAIN_SECONDS = 2
SECONDS_AFTER_A_BUG = 30
LONG_FLOOD_WAIT_SECONDS = 10
FULL_FOR_SECONDS = 2 * STORE_PROGRESS_SECONDS
CHECK_SECONDS = 1
# This is less than PostgreSQL waits for a silent dispatcher, so that one that wakes from a freeze
# does not paint over its successor.
LOCK_TIMEOUT_SECONDS = 4


class Dispatcher:
    def __init__(self, worker: Worker, client: Client) -> None:
        self._store = store = worker.store
        self._clock = clock = worker.clock
        self._monitor = worker.monitor
        settings = worker.settings
        self._calls = Background(worker)
        self._wake = asyncio.Event()
        self._lock_times_out_at = clock.steady()
        self._sweep_at = clock.steady()
        self._has_swept = False
        self._queue = queue = CallQueue(settings.calls_per_second, clock.steady, self._wake.set)
        calls = MessageCalls(client, clock, queue.note_calling)
        self._notices = NoticeSender(store, queue, calls, Renderer(settings, calls))
        self._deleter = Deleter(store, queue, calls)
        self._receipts = Receipts(store, worker.monitor)
        self._has_pages = bool(settings.web_url)
        self._open_pages_changed = asyncio.Event()
        self._live = LiveMessages(worker, queue, calls, self._notices, self._receipts)

    def may_call_until(self, moment: float) -> None:
        """Allow calls until that moment, up to which the dispatcher's lock is known to be ours."""
        if self._lock_times_out_at <= self._clock.steady():
            self._wake.set()
        self._lock_times_out_at = moment

    def on_commit(self, changes: Changes) -> None:
        if changes.missed:
            self._sweep_at = self._clock.steady()
        if changes.open_pages:
            self._open_pages_changed.set()
        # Notices go first, so that a table knows to wait for its round's result.
        for chat_id, kind in sorted(changes.mail):
            self._notices.schedule(chat_id, kind)
        for chat_id in sorted(changes.deletions):
            self._deleter.schedule(chat_id)
        for table in changes.tables:
            self._live.update(table)
        for table_id in changes.dropped:
            self._live.drop(table_id)

    async def run(self) -> None:
        self._store.feed.subscribe(self.on_commit, lambda _: True)
        try:
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self._dispatch())
                loops.create_task(self._do_upkeep())
                if self._has_pages:
                    loops.create_task(self._follow_open_pages())
        finally:
            await self._calls.drain(DRAIN_SECONDS)
            self._store.feed.unsubscribe(self.on_commit)
            self._monitor.backlog.set(0)

    async def _dispatch(self) -> None:
        while True:
            self._wake.clear()
            if self._lock_times_out_at <= self._clock.steady():
                await self._wake.wait()
                continue
            while job := self._queue.take():
                self._calls.spawn(self._run_job(job))
            idle = self._queue.next_moment() - self._clock.steady()
            await self._clock.wait(self._wake, min(idle, SWEEP_SECONDS))

    async def _run_job(self, job: Job) -> None:
        called = True
        try:
            try:
                called = await job.run()
                if called:
                    self._queue.failures(job.chat_id).clear()
            except ChatMigrated as migration:
                async with self._store.transaction() as tx:
                    await groups.move_to_supergroup(tx, job.chat_id, migration.new_chat_id)
        except TryAgain:
            self._queue.retry(job)
        except SendsHeld as held:
            logger.info("Chat %d takes no new messages for %d s", job.chat_id, held.seconds)
            self._queue.hold_sends(job.chat_id, held.seconds)
            self._queue.retry(job)
        except TelegramError as error:
            await self._back_off(job, error)
        except Unavailable:
            self._retry_after(job, 1)
        except Fatal:
            raise
        except Exception as error:
            if not isinstance(error, TransactionFailed):
                logger.exception("A call for chat %d failed", job.chat_id)
            self._retry_after(job, SECONDS_AFTER_A_BUG)
        finally:
            self._queue.finish(job, called=called)

    async def _back_off(self, job: Job, error: TelegramError) -> None:
        """Hold the job's chat for as long as the error calls for, and then retry the job."""
        self._queue.failures(job.chat_id)[kind_of(error)] += 1
        failures = self._queue.failures(job.chat_id).total()
        seconds = seconds_to_wait(error, failures)
        if failures == 1 and kind_of(error) is not ErrorKind.MESSAGE_GONE:
            logger.warning("Chat %d waits %d s: %s", job.chat_id, seconds, error.message)
        flooded = kind_of(error) is ErrorKind.FLOOD
        self._queue.hold(job.chat_id, seconds, flooded=flooded)
        self._queue.retry(job)
        if flooded and job.chat_id > 0 and seconds >= LONG_FLOOD_WAIT_SECONDS:
            with suppress(Unavailable, TransactionFailed):
                async with self._store.transaction() as tx:
                    await reach.begin_flood_wait(tx, job.chat_id, seconds)

    def _retry_after(self, job: Job, seconds: float) -> None:
        self._queue.hold(job.chat_id, seconds)
        self._queue.retry(job)

    async def _do_upkeep(self) -> None:
        while True:
            try:
                await self._receipts.store()
                if self._queue.is_full:
                    await self._turn_new_tables_away()
                if self._clock.steady() >= self._sweep_at:
                    self._sweep_at = self._clock.steady() + SWEEP_SECONDS
                    await self._sweep()
                self._monitor.backlog.set(len(self._queue))
                self._monitor.pulse("courier")
            except Unavailable as error:
                self._sweep_at = self._clock.steady()
                logger.warning("The dispatcher is waiting for the database: %s", error)
            await self._clock.sleep(STORE_PROGRESS_SECONDS)

    async def _follow_open_pages(self) -> None:
        while True:
            self._open_pages_changed.clear()
            with suppress(Unavailable):
                now = self._store.play_clock.now()
                self._live.leave_alone(await screens.open_pages(self._store.database, now))
            await self._clock.wait(self._open_pages_changed, STORE_PROGRESS_SECONDS)

    async def _turn_new_tables_away(self) -> None:
        logger.warning("The bot is full: hands are running late, so no new table is opened")
        async with self._store.database.transaction() as session:
            await service.set_full(session, self._store.play_clock.now() + FULL_FOR_SECONDS)

    async def _sweep(self) -> None:
        """Queue whatever the database says is still to be sent, deleted or repainted."""
        self._live.forget_quiet_tables()
        self._queue.forget_quiet_chats()
        for chat_id, kind in await outbox.chats_waiting(self._store.database):
            if not self._has_swept:
                # The last dispatcher may have begun to send it.
                self._queue.keep_room(chat_id)
            self._notices.schedule(chat_id, kind)
        for chat_id in await deletions.chats_waiting(self._store.database):
            if not self._has_swept:
                self._queue.keep_room(chat_id)
            self._deleter.schedule(chat_id)
        for table_id, version in (await stored.behind(self._store.database)).items():
            if not self._live.knows(table_id, version):
                table = await self._store.peek(table_id)
                if table:
                    self._live.update(table)
            if not self._has_swept and self._live.knows(table_id, version):
                self._live.expect_late_edits(table_id)
        self._has_swept = True
        if self._queue.has_room:
            with suppress(TransactionFailed):
                await self._deleter.queue_expired()


async def run_when_leading(worker: Worker, client: Client) -> None:
    """Be the dispatcher whenever no other worker is."""
    database, clock, monitor = worker.store.database, worker.clock, worker.monitor
    dispatcher: Dispatcher | None = None
    taking_over = False

    while True:
        try:
            async with database.dispatcher_lock() as check:
                if check is None:
                    # Standing by is all that is asked of this worker, so it counts as healthy.
                    monitor.pulse("courier")
                else:
                    if taking_over:
                        # The last dispatcher may take this long to learn that it is one no more.
                        await clock.sleep(CHECK_SECONDS)
                        logger.info("This worker is now the dispatcher")
                    dispatcher = Dispatcher(worker, client)
                    monitor.courier.set(1)
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(dispatcher.run())
                        while True:
                            asked_at = clock.steady()
                            await check()
                            dispatcher.may_call_until(asked_at + LOCK_TIMEOUT_SECONDS)
                            await clock.sleep(CHECK_SECONDS)
        except* Unavailable:
            if dispatcher:
                logger.warning("This worker lost the database, and is no longer the dispatcher")
        dispatcher = None
        taking_over = True
        monitor.courier.set(0)
        await clock.sleep(CHECK_SECONDS)
