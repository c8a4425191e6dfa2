"""Being the dispatcher whenever no other worker is."""

import asyncio
import logging
from collections.abc import Callable

from bot.clock import Clock
from bot.monitoring import Monitor
from bot.storage.database import Database, Unavailable
from bot.telegram.outgoing.dispatcher import Dispatcher

logger = logging.getLogger(__name__)

CHECK_SECONDS = 1
# Less than PostgreSQL waits for a silent dispatcher, so that one that wakes from a freeze does not
# paint over its successor.
LEASE_SECONDS = 4


async def run_dispatcher(
    database: Database, clock: Clock, monitor: Monitor, new_dispatcher: Callable[[], Dispatcher]
) -> None:
    dispatcher: Dispatcher | None = None
    taking_over = False

    while True:
        try:
            async with database.dispatcher_lease() as check:
                if check is None:
                    monitor.pulse("courier")  # standing by is all that is asked of us
                else:
                    if taking_over:
                        # The last dispatcher may take this long to learn that it is one no more.
                        await clock.sleep(CHECK_SECONDS)
                        logger.info("This worker is now the courier")
                    dispatcher = new_dispatcher()
                    monitor.courier.set(1)
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(dispatcher.run())
                        while True:
                            asked_at = clock.steady()
                            await check()
                            dispatcher.may_call_until(asked_at + LEASE_SECONDS)
                            await clock.sleep(CHECK_SECONDS)
        except* Unavailable:
            if dispatcher:
                logger.warning("This worker lost the database, and is no longer the courier")
        dispatcher, taking_over = None, True
        monitor.courier.set(0)
        await clock.sleep(CHECK_SECONDS)
