"""Being the courier whenever no other worker is."""

import asyncio
import logging
from collections.abc import Callable

from bot.clock import Clock
from bot.delivery.courier import Courier
from bot.monitoring import Monitor
from bot.storage.database import Database, Unavailable

logger = logging.getLogger(__name__)

CHECK_SECONDS = 1
# Less than PostgreSQL waits for a silent courier, so that one that wakes from a freeze does not
# paint over its successor.
LEASE_SECONDS = 4


async def run_courier(
    database: Database, clock: Clock, monitor: Monitor, new_courier: Callable[[], Courier]
) -> None:
    courier: Courier | None = None
    taking_over = False

    def on_signal(message: str) -> None:
        if courier:  # or else its first sweep will find the same news
            courier.on_signal(message)

    while True:
        try:
            async with database.courier_lease(on_signal) as check:
                if check is None:
                    monitor.pulse("courier")  # standing by is all that is asked of us
                else:
                    if taking_over:
                        # The last courier may take this long to learn that it is one no more.
                        await clock.sleep(CHECK_SECONDS)
                        logger.info("This worker is now the courier")
                    courier = new_courier()
                    monitor.courier.set(1)
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(courier.run())
                        while True:
                            asked_at = clock.steady()
                            await check()
                            courier.may_call_until(asked_at + LEASE_SECONDS)
                            await clock.sleep(CHECK_SECONDS)
        except* Unavailable:
            if courier:
                logger.warning("This worker lost the database, and is no longer the courier")
        courier, taking_over = None, True
        monitor.courier.set(0)
        await clock.sleep(CHECK_SECONDS)
