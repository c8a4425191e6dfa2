"""The courier: it hears of commits, and runs the calls that they lead to, each in its turn."""

import asyncio
import logging

import msgspec
from telegram.error import ChatMigrated, TelegramError

from bot.background import Abort, Background
from bot.delivery.agenda import Agenda, Job
from bot.delivery.client import Client
from bot.delivery.failures import Failure, diagnose, seconds_to_wait
from bot.delivery.painter import Painter
from bot.delivery.postman import Postman
from bot.delivery.sender import Sender, UseText
from bot.errors import Fatal
from bot.monitoring import Monitor
from bot.storage import outbox
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.storage.outbox import Kind
from bot.tables import groups
from bot.tables.desk import Desk, Mishap
from bot.tables.work import Changes, decode_table

logger = logging.getLogger(__name__)

STORE_PROGRESS_SECONDS = 3
# Commits wake the courier. This only catches news lost with a connection.
SWEEP_SECONDS = 15
DRAIN_SECONDS = 2
SECONDS_AFTER_A_BUG = 30


class Courier:
    def __init__(
        self, desk: Desk, client: Client, monitor: Monitor, calls_per_second: int, abort: Abort
    ) -> None:
        self._desk = desk
        self._clock = clock = desk.clock
        self._monitor = monitor
        self._calls = Background(abort)
        self._wake = asyncio.Event()
        self._news = asyncio.Event()
        self._lease_ends_at = clock.steady()
        self._to_load: dict[int, int] = {}  # the version that each table has reached
        self._agenda = agenda = Agenda(calls_per_second, clock.steady, self._wake.set)
        sender = Sender(client, clock)
        self._postman = Postman(desk, agenda, sender, client.username)
        self._painter = Painter(desk, agenda, sender, self._postman, monitor, client.username)

    def may_call_until(self, moment: float) -> None:
        if self._lease_ends_at <= self._clock.steady():
            self._wake.set()
        self._lease_ends_at = moment

    def on_commit(self, changes: Changes) -> None:
        # Letters first, so that a table knows to wait for its round's result.
        for chat_id, kind in sorted(changes.mail):
            self._postman.notice(chat_id, kind)
        for table in changes.tables:
            self._painter.notice(table)
        for table_id in changes.dropped:
            self._painter.drop(table_id)

    def on_signal(self, message: str) -> None:
        """A commit by any worker, this one included."""
        match message.split():
            case ["mail", chat_id, kind]:
                self._postman.notice(int(chat_id), Kind(int(kind)))
            case ["table", table_id, version]:
                self._to_load[int(table_id)] = int(version)
                self._news.set()
            case ["dropped", table_id]:
                self._painter.drop(int(table_id))

    async def run(self) -> None:
        self._desk.listeners.append(self.on_commit)
        try:
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self._dispatch())
                loops.create_task(self._keep_books())
        finally:
            await self._calls.drain(DRAIN_SECONDS)
            self._desk.listeners.remove(self.on_commit)
            self._monitor.backlog.set(0)

    async def _dispatch(self) -> None:
        while True:
            self._wake.clear()
            if self._lease_ends_at <= self._clock.steady():
                await self._wake.wait()
                continue
            while job := self._agenda.take():
                self._calls.spawn(self._run_job(job))
            idle = self._agenda.next_moment() - self._clock.steady()
            await self._clock.wait(self._wake, min(idle, SWEEP_SECONDS))

    async def _run_job(self, job: Job) -> None:
        called = True
        try:
            try:
                called = await job.run()
                self._agenda.count_failure(job.chat_id, failed=False)
            except ChatMigrated as migration:
                async with self._desk.work() as work:
                    await groups.follow(work, job.chat_id, migration.new_chat_id)
        except UseText:
            self._agenda.retry(job)
        except TelegramError as error:
            self._wait_out(job, error)
        except Unavailable:
            self._retry_after(job, 1)
        except Fatal:
            raise
        except Exception as error:
            if not isinstance(error, Mishap):
                logger.exception("A delivery to chat %d failed", job.chat_id)
            self._retry_after(job, SECONDS_AFTER_A_BUG)
        finally:
            self._agenda.finish(job, called=called)

    def _wait_out(self, job: Job, error: TelegramError) -> None:
        failures = self._agenda.count_failure(job.chat_id, failed=True)
        seconds = seconds_to_wait(error, failures)
        if failures == 1 and diagnose(error) is not Failure.MESSAGE_GONE:
            logger.warning("Chat %d waits %d s: %s", job.chat_id, seconds, error.message)
        self._retry_after(job, seconds)

    def _retry_after(self, job: Job, seconds: float) -> None:
        self._agenda.hold(job.chat_id, seconds)
        self._agenda.retry(job)

    async def _keep_books(self) -> None:
        sweep_at = store_at = self._clock.steady()
        while True:
            self._news.clear()
            try:
                if (now := self._clock.steady()) >= store_at:
                    store_at = now + STORE_PROGRESS_SECONDS
                    await self._painter.store_progress()
                    if now >= sweep_at:
                        await self._sweep()
                        sweep_at = now + SWEEP_SECONDS
                    self._monitor.backlog.set(len(self._agenda))
                    self._monitor.pulse("courier")
                while self._to_load:
                    await self._load(*self._to_load.popitem())
            except Unavailable as error:
                logger.warning("The courier is waiting for the database: %s", error)
            await self._clock.wait(self._news, store_at - self._clock.steady())

    async def _sweep(self) -> None:
        self._painter.forget_quiet_tables()
        self._agenda.forget_quiet_chats()
        for chat_id, kind in await outbox.waiting(self._desk.database):
            self._postman.notice(chat_id, kind)
        self._to_load = await stored.behind(self._desk.database) | self._to_load

    async def _load(self, table_id: int, version: int) -> None:
        if self._painter.knows(table_id, version):
            return
        if data := await stored.peek(self._desk.database, table_id):
            try:
                self._painter.notice(decode_table(data))
            except (msgspec.DecodeError, LookupError):
                logger.exception("A stored table will not load")
                await self._desk.set_aside(table_id)
