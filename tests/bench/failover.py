"""Break three workers and their database in turn while tables play.

python -m tests.bench.failover
"""

import asyncio

from bot.runtime.clock import Clock
from bot.sandbox.server import Sandbox
from tests.harness import cluster, postgres
from tests.harness.crowd import Crowd
from tests.harness.ledger import Ledger
from tests.harness.process import eventually


async def restart(worker, stop):
    starts = worker.log.count("is running")
    await stop(worker)
    await worker.start()
    await eventually(lambda: worker.log.count("is running") > starts)


async def drill(server, tables, think):
    """Returns the longest that any player waited for their hand during each mishap."""
    database, waits = await server.new_database(), {}
    async with Sandbox(Clock(), latency=0.05) as sandbox:
        world = sandbox.world
        crowd = Crowd(world, think)
        groups = await crowd.gather(database, tables)
        async with cluster.workers(sandbox, database, 3) as workers:
            await asyncio.gather(
                *(crowd.open(group, choose=["length:{}:long"]) for group in groups)
            )

            async def flowing():
                """Wait until every table has made two more moves."""
                before = {table: len(moves) for table, moves in crowd.moves.items()}
                await eventually(
                    lambda: all(len(crowd.moves[t]) >= n + 2 for t, n in before.items()), 120
                )

            async def pick(*, courier):
                roles = [await worker.metric("koloda_courier") for worker in workers]
                assert sum(roles) == 1
                return workers[roles.index(courier)]

            async def kill(*, courier):
                victim = await pick(courier=courier)
                await victim.kill()
                await flowing()  # without it
                await restart(victim, type(victim).kill)

            async def restart_all():
                for worker in workers:
                    await restart(worker, type(worker).terminate)

            await eventually(lambda: len(crowd.moves) == tables)
            await flowing()
            mishaps = {
                "kill -9 of a worker": lambda: kill(courier=False),
                "kill -9 of the courier": lambda: kill(courier=True),
                "restart of each worker in turn": restart_all,
                "restart of PostgreSQL": lambda: asyncio.to_thread(
                    server.control, "restart", "-m", "fast"
                ),
            }
            for name, mishap in mishaps.items():
                seen = len(crowd.handovers)
                await mishap()
                await flowing()
                waits[name] = max(seconds for _, seconds in crowd.handovers[seen:])
            crowd.playing = False
            await eventually(
                lambda: not any(world.updates.is_pending(p.update_id) for p in crowd.presses)
            )
            for worker in workers:
                assert await worker.terminate() == 0
                assert "ERROR" not in worker.log, worker.log

        ledger = Ledger(database)
        moves = await crowd.check_moves(ledger)
        await ledger.close()
        assert sandbox.flood_refusals == 0
        return moves, waits


if __name__ == "__main__":
    with postgres.Server(fsync=True) as running:
        checked, longest = asyncio.run(drill(running, 20, lambda rng: rng.uniform(1, 5)))
    for event, seconds in longest.items():
        print(f"{event}: longest wait for a hand {seconds:.1f} s")
    print(f"{checked} moves checked: none lost, none doubled, no 429")
