"""Starting the bot, wiring its parts together, and stopping it."""

import asyncio
import gc
import logging
import os
import secrets
import signal
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, nullcontext, suppress
from functools import partial
from importlib.metadata import version

from aiohttp import web

from bot.actions.entry import Entry
from bot.runtime import console
from bot.runtime.clock import Clock, PlayClock
from bot.runtime.errors import SECOND_COPY_WAIT_SECONDS, Fatal, SecondCopy
from bot.runtime.listening import connection_limit, listening
from bot.runtime.monitoring import Monitor
from bot.runtime.settings import Settings
from bot.storage import service
from bot.storage import tables as stored
from bot.storage.connect import describe, open_database
from bot.storage.database import Database, Unavailable, insist
from bot.tables.store import Store
from bot.tables.transaction import Defaults
from bot.telegram import profile
from bot.telegram.api import members
from bot.telegram.api.client import Client, until_answered_or_fatal
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.polling import Polling
from bot.telegram.incoming.webhook import MAX_BODY_BYTES, Webhook
from bot.telegram.outgoing.dispatcher import run_when_leading
from bot.telegram.screens import buttons, pictures
from bot.timers.loop import TimerLoop
from bot.web import assets
from bot.web.auth import Auth
from bot.web.sockets import Sockets
from bot.worker import Worker

logger = logging.getLogger(__name__)

STOP_WITHIN_SECONDS = 4.5
# At Python's usual 700, thousands of open sockets are scanned again and again for nothing.
GARBAGE_THRESHOLD = 20_000
METRICS_CONNECTIONS = 32
# Pages get only this share of the connections, so that a webhook and a refusal always find one.
PAGES_SHARE = 0.9


async def serve(
    settings: Settings, clock: Clock, entropy: Callable[[int], bytes] = secrets.token_bytes
) -> None:
    """Run the bot until cancelled, or until something Fatal happens."""
    place = describe(settings.database)
    logger.info(console.text("starting", version=version("koloda"), place=place))
    monitor = Monitor(clock)
    async with AsyncExitStack() as stack:
        database = await insist(
            clock, partial(_open_unless_in_use, settings.database, clock, clock.steady())
        )
        stack.push_async_callback(database.close)
        last_beat = await insist(clock, partial(service.last_beat, database))
        if last_beat is None:
            logger.info(console.text("new-database"))
        if cause := pictures.why_unavailable():
            logger.warning(console.text("no-pictures", cause=cause))
        if settings.metrics_listen:
            pages = monitor.application(partial(_count_tables, database, monitor))
            await stack.enter_async_context(
                listening(
                    pages, settings.metrics_listen, "BOT_METRICS_LISTEN", clock, METRICS_CONNECTIONS
                )
            )
        client = await stack.enter_async_context(Client(settings, clock, monitor))
        await until_answered_or_fatal(clock, client.identify, "BOT_TOKEN, BOT_API_URL")
        logger.info(console.text("add-to-group", url=buttons.group_link(client.username)))
        defaults = Defaults(settings.language, settings.turn_seconds, settings.allowed_chats)
        play_clock = PlayClock(clock, last_beat or clock.now())
        store = Store(database, clock, play_clock, defaults, entropy)
        await insist(clock, partial(profile.note_identity, store, client))
        try:
            await _run_parts(Worker(settings, clock, store, monitor), client)
        except ExceptionGroup as group:
            # A Fatal is raised on its own, so that the command can print it as one line.
            fatal: BaseException | None = group.subgroup(Fatal)
            while isinstance(fatal, BaseExceptionGroup):
                fatal = fatal.exceptions[0]
            raise fatal or group from None


def run_until_signalled(main: Coroutine[object, object, None]) -> None:
    """Run `main` in a new event loop, and cancel it on SIGINT or SIGTERM."""

    async def supervise() -> None:
        task = asyncio.ensure_future(main)

        def stop() -> None:
            if not task.cancelling():
                task.cancel()
                # Whatever is still stuck by then can be cut off as safely as by a crash.
                deadline = threading.Timer(STOP_WITHIN_SECONDS, os._exit, [0])
                deadline.daemon = True
                deadline.start()

        for number in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such handlers, but Ctrl-C still cancels the task there.
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with suppress(asyncio.CancelledError):
            await task
        logger.info(console.text("stopped"))

    # What has been imported is here to stay, and need not be scanned again.
    gc.freeze()
    gc.set_threshold(GARBAGE_THRESHOLD)
    # uvloop takes a good deal less CPU for each call and frame, but has no build for Windows.
    if sys.platform == "win32":
        asyncio.run(supervise())
    else:
        import uvloop

        uvloop.run(supervise())


async def _run_parts(worker: Worker, client: Client) -> None:
    settings, clock, store = worker.settings, worker.clock, worker.store
    max_connections = connection_limit()
    entry = Entry(worker)
    intake = Intake(worker, entry, client)
    source = (
        Webhook(worker, client, intake) if settings.webhook_url else Polling(worker, client, intake)
    )
    public = web.Application(client_max_size=MAX_BODY_BYTES)
    parts: list[Callable[[], Coroutine[object, object, object]]] = [
        source.run,
        TimerLoop(worker, source).run,
        intake.keep_sweeping_inbox,
        store.feed.hear_others,
        partial(run_when_leading, worker, client),
        partial(profile.keep_up_to_date, worker, client),
    ]
    if isinstance(source, Webhook):
        public.router.add_post("/{path:.*}", source.receive)
    if settings.web_url:
        auth = Auth(worker, partial(members.is_member, client, clock))
        sockets = Sockets(
            worker, entry, auth, int(max_connections * PAGES_SHARE), lambda: client.username
        )
        public.add_routes(assets.routes(settings, sockets.serve))
        parts.append(sockets.run)
        address = "{}:{}".format(*settings.listen)
        logger.info(console.text("live-table-at", url=settings.web_url, address=address))
    else:
        logger.info(console.text("live-table-off"))
    store.feed.subscribe(lambda changes: worker.monitor.moves.inc(changes.moves))
    server = listening(public, settings.listen, "BOT_LISTEN", clock, max_connections)
    async with server if settings.is_public else nullcontext(), asyncio.TaskGroup() as tasks:
        await intake.sweep_inbox()
        for part in parts:
            tasks.create_task(part())
        await worker.aborted


async def _open_unless_in_use(location: str, clock: Clock, since: float) -> Database:
    """Open the database. Another copy's lock counts as an outage at first, since it may stop."""
    try:
        return await open_database(location)
    except SecondCopy as error:
        if clock.steady() - since >= SECOND_COPY_WAIT_SECONDS:
            raise
        raise Unavailable(error) from None


async def _count_tables(database: Database, monitor: Monitor) -> None:
    with suppress(Unavailable):
        monitor.tables.set(await stored.count_open(database))
