"""Starting the bot, wiring its parts together, and stopping it."""

import asyncio
import gc
import logging
import os
import secrets
import signal
import threading
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, nullcontext, suppress
from functools import partial
from importlib.metadata import version

from aiohttp import web

from bot.actions.entry import Entry
from bot.clock import Clock, PlayClock
from bot.errors import SECONDS_TO_WAIT_FOR_A_TURN, Fatal, SecondCopy
from bot.listening import listening, most_connections
from bot.monitoring import Monitor
from bot.settings import Settings
from bot.storage import service
from bot.storage import tables as stored
from bot.storage.connect import describe, open_database
from bot.storage.database import Database, Unavailable, insist
from bot.tables.store import Store
from bot.tables.transaction import Defaults
from bot.telegram.api import identity, members
from bot.telegram.api.client import Client, or_stop
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.polling import Polling
from bot.telegram.incoming.webhook import MAX_BODY_BYTES, Webhook
from bot.telegram.outgoing.dispatcher import Dispatcher, run_dispatcher
from bot.telegram.profile import Profile
from bot.telegram.screens import buttons
from bot.timers.loop import TimerLoop
from bot.web import assets
from bot.web.door import Door
from bot.web.sockets import Sockets

logger = logging.getLogger(__name__)

STOP_WITHIN_SECONDS = 4.5
# At Python's usual 700, thousands of open sockets are scanned again and again for nothing.
GARBAGE_THRESHOLD = 20_000
METRICS_CONNECTIONS = 32
PAGES_SHARE = 0.8  # of the connections, so that a webhook and a refusal always find one


async def serve(
    settings: Settings, clock: Clock, entropy: Callable[[int], bytes] = secrets.token_bytes
) -> None:
    """Run the bot until cancelled, or until something Fatal happens."""
    logger.info("Koloda %s, with its data in %s", version("koloda"), describe(settings.database))
    monitor = Monitor(clock)
    async with AsyncExitStack() as stack:
        database = await insist(
            clock, partial(_open_in_turn, settings.database, clock, clock.steady())
        )
        stack.push_async_callback(database.close)
        last_beat = await insist(clock, partial(service.last_beat, database))
        if last_beat is None:
            logger.info(
                "This is a new, empty database. If there should be games in it, stop the bot "
                "and check BOT_DATABASE and its volume."
            )
        if settings.metrics_listen:
            pages = monitor.application(partial(_count_tables, database, monitor))
            await stack.enter_async_context(
                listening(
                    pages, settings.metrics_listen, "BOT_METRICS_LISTEN", clock, METRICS_CONNECTIONS
                )
            )
        client = await stack.enter_async_context(Client(settings, clock, monitor))
        await or_stop(clock, client.identify, "Check BOT_TOKEN and BOT_API_URL.")
        logger.info("To add the bot to a group, open %s", buttons.group_link(client.username))
        defaults = Defaults(settings.language, settings.turn_seconds)
        store = Store(
            database, clock, PlayClock(clock, last_beat or clock.now()), defaults, entropy
        )
        await insist(clock, partial(identity.note, store, client))
        try:
            await _run_parts(store, client, monitor, settings)
        except ExceptionGroup as group:
            fatal: BaseException | None = group.subgroup(Fatal)
            while isinstance(fatal, BaseExceptionGroup):
                fatal = fatal.exceptions[0]
            raise fatal or group from None


def run_until_signalled(main: Coroutine[object, object, None]) -> None:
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
            with suppress(NotImplementedError):  # on Windows, Ctrl-C still cancels us
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with suppress(asyncio.CancelledError):
            await task
        logger.info("Stopped")

    gc.freeze()  # what has been imported is here to stay, and need not be scanned again
    gc.set_threshold(GARBAGE_THRESHOLD)
    asyncio.run(supervise())


async def _run_parts(store: Store, client: Client, monitor: Monitor, settings: Settings) -> None:
    clock, database = store.clock, store.database
    aborted: asyncio.Future[None] = asyncio.Future()

    def abort(error: Fatal) -> None:
        if not aborted.done():
            aborted.set_exception(error)

    entry = Entry(store, monitor, settings.allowed_chats)
    intake = Intake(entry, client, store, monitor, settings.language, abort)
    source: Polling | Webhook = Polling(client, intake, clock, monitor)
    public = web.Application(client_max_size=MAX_BODY_BYTES)
    if settings.webhook_url:
        source = Webhook(client, intake, clock, monitor, settings, abort)
        public.add_routes(source.routes())
    door = Door(store, settings.allowed_chats, partial(members.is_member, client, clock))
    most = most_connections()
    sockets = Sockets(store, entry, door, monitor, settings, int(most * PAGES_SHARE), abort)
    if settings.web_url:
        public.add_routes(assets.routes(settings, sockets.serve))
        logger.info("The live table is at %s, from %s:%d", settings.web_url, *settings.listen)
    timers = TimerLoop(store, source, partial(monitor.pulse, "clock"))
    store.feed.subscribe(timers.on_commit)
    store.feed.subscribe(lambda changes: monitor.moves.inc(changes.moves))
    new_dispatcher = partial(Dispatcher, store, client, monitor, settings, abort)
    try:
        with suppress(Unavailable):
            await intake.resume()
        async with (
            listening(public, settings.listen, "BOT_LISTEN", clock, most)
            if settings.is_public
            else nullcontext(),
            asyncio.TaskGroup() as parts,
        ):
            if settings.web_url:
                parts.create_task(sockets.run())
            parts.create_task(source.run())
            parts.create_task(timers.run())
            parts.create_task(identity.watch(store, client))
            parts.create_task(store.feed.hear_others())
            parts.create_task(run_dispatcher(database, clock, monitor, new_dispatcher))
            parts.create_task(Profile(client, clock, settings.language).register())
            parts.create_task(intake.keep_resuming())
            await aborted
    finally:
        await intake.close()


async def _open_in_turn(location: str, clock: Clock, since: float) -> Database:
    try:
        return await open_database(location)
    except SecondCopy as error:
        if clock.steady() - since >= SECONDS_TO_WAIT_FOR_A_TURN:
            raise
        raise Unavailable(error) from None


async def _count_tables(database: Database, monitor: Monitor) -> None:
    with suppress(Unavailable):
        monitor.tables.set(await stored.count_open(database))
