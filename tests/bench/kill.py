"""Kill the real process again and again, and check that no move was lost or doubled.

python -m tests.bench.kill [KILLS [UPDATES]]
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from bot.runtime.clock import Clock
from bot.sandbox.server import Sandbox
from tests.harness.crowd import Crowd, button
from tests.harness.ledger import Ledger
from tests.harness.posts import posts_behind
from tests.harness.process import Koloda, eventually
from tests.harness.secrecy import table_id_of

BUDGET = 300
CARD_GAMES = ("maumau", "hundred")
# The longest turn at which no draw is made for anyone.
AN_HOUR = "pace:{}:3600"


async def keep_flipping(crowd, user, board, flips):
    """Flip carries no move number, so only the update's id keeps it from counting twice."""
    while crowd.playing:
        press = crowd.press(user, board, button(board, "flip"))
        flips[table_id_of(board)] += 1
        while crowd.world.updates.is_pending(press.update_id):
            await asyncio.sleep(0.1)
        await asyncio.sleep(1.05)


def kind_of(table, busy_groups):
    if not table.group:
        return "by a post" if table.home.posts else "by a link"
    is_shared = any(group.id == table.home.chat_id for group in busy_groups)
    return "among several" if is_shared else "alone in a group"


async def drill(database, kills, updates, tables=24):
    async with Sandbox(Clock(), latency=0.01, calls_per_second=BUDGET) as sandbox:
        world, flips, ledger = sandbox.world, Counter(), Ledger(database)
        crowd = Crowd(world, lambda rng: rng.uniform(0, 0.3))
        card_groups = await crowd.gather(database, tables)
        war_groups = await crowd.gather(database, tables // 4)
        busy_groups = await crowd.gather(database, tables // 8, seats=9)
        war_party, *card_parties = await crowd.gather_friends(database, tables // 2, 3)
        pairs = await crowd.gather_friends(database, tables // 4, 2)
        world.inline.is_on = True
        war_chats = [*war_groups, *(world.chats[user.id] for user in war_party)]
        long_war = ("war", 24, ["option:{}:deck:54", AN_HOUR])
        # No clock may run out, so that every logged move is one that somebody pressed.
        async with Koloda(sandbox, database, turn_seconds=3600, calls_per_second=BUDGET) as bot:
            await asyncio.gather(
                *(crowd.open(group, CARD_GAMES[n % 2]) for n, group in enumerate(card_groups)),
                *(crowd.open_several(group, [*CARD_GAMES, "maumau"]) for group in busy_groups),
                *(
                    crowd.invite(party, CARD_GAMES[n % 2], choose=[AN_HOUR])
                    for n, party in enumerate(card_parties)
                ),
                *(crowd.post(pair, CARD_GAMES[n % 2], [AN_HOUR]) for n, pair in enumerate(pairs)),
                *(crowd.open(group, *long_war) for group in war_groups),
                crowd.invite(war_party, *long_war),
            )
            await eventually(lambda: all(crowd.latest(chat, "flip") for chat in war_chats))
            flippers = asyncio.gather(
                *(
                    keep_flipping(crowd, user, crowd.latest(chat, "flip"), flips)
                    for chat in war_chats
                    for user in chat.members.values()
                )
            )
            killed, calm = 0, sum(map(len, crowd.moves.values()))
            while killed < kills or world.updates.acknowledged < updates:
                await bot.kill()
                killed, polls = killed + 1, sandbox.calls["getUpdates"]
                await bot.start()
                await eventually(lambda before=polls: sandbox.calls["getUpdates"] > before)
                # Either in the thick of the backlog, or once the courier is at work too.
                await asyncio.sleep(
                    crowd.rng.choice([crowd.rng.uniform(0, 0.08), crowd.rng.uniform(1, 1.8)])
                )
            crowd.playing = False
            await flippers
            await eventually(
                lambda: not any(world.updates.is_pending(p.update_id) for p in crowd.presses[-500:])
            )
            async with asyncio.timeout(60):
                while await posts_behind(world, ledger):
                    await asyncio.sleep(0.5)
            assert await bot.terminate() == 0
            assert "ERROR" not in bot.log, bot.log

        moves = await crowd.check_moves(ledger)
        played = Counter()
        for table in await ledger.tables():
            if table.match:
                played[kind_of(table, busy_groups)] += table.match.number
            if table.id in flips:
                pressed, logged = flips[table.id], table.match.number
                assert logged == pressed if table.is_open else logged <= pressed
                moves += logged
        await ledger.close()
        assert sandbox.flood_refusals == 0
        figures = {"kills": killed, "updates": world.updates.acknowledged, "moves checked": moves}
        figures["card moves between kills"] = sum(map(len, crowd.moves.values())) - calm
        return figures | played


if __name__ == "__main__":
    wanted = [*map(int, sys.argv[1:]), *(500, 20_000)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as folder:
        print(
            asyncio.run(drill(Path(folder, "koloda.db"), *wanted)),
            "none lost, none doubled, no 429",
        )
