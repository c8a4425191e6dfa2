"""What reaches the operator's log from the libraries."""

import asyncio
import gc
import logging
import socket

import asyncpg

from bot.runtime import logs


async def test_a_cancelled_attempt_to_reach_postgres_is_no_error(caplog):
    gc.collect()  # whatever earlier tests left behind
    caplog.clear()
    with socket.create_server(("127.0.0.1", 0), backlog=50) as silent:
        for passes in range(1, 15):
            url = f"postgresql://koloda@127.0.0.1:{silent.getsockname()[1]}/koloda"
            attempt = asyncio.create_task(asyncpg.connect(url))
            for _ in range(passes):
                await asyncio.sleep(0)
            attempt.cancel()
            await asyncio.wait([attempt])
        del attempt
        await asyncio.sleep(0)
        gc.collect()
    assert caplog.records, "asyncpg has been mended, so the filter can go"
    assert not any(map(logs.is_worth_telling, caplog.records))


def test_other_errors_of_the_event_loop_are_told(caplog):
    logging.getLogger("asyncio").error("Never retrieved", exc_info=ConnectionError("reset"))
    assert logs.is_worth_telling(caplog.records[0])


def test_a_repeated_warning_is_dropped_but_a_repeated_event_is_not():
    def passed(level):
        record, repeats = logging.makeLogRecord({"levelno": level}), logs.NoRepeats()
        return [repeats.filter(record) for _ in range(2)]

    assert (passed(logging.WARNING), passed(logging.INFO)) == ([True, False], [True, True])
