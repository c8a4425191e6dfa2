"""People who play on the live table, over real sockets."""

import asyncio
from itertools import count

import aiohttp
import msgspec

from bot.sandbox.mini_apps import launch_data
from bot.view.links import Links, TableLink
from bot.web.assets import VERSION
from tests.harness.crowd import Crowd
from tests.harness.pages import frame_in, moves_in

PULSE_SECONDS = 20
ARRIVALS_A_SECOND = 300


class PageCrowd(Crowd):
    """They still take a rematch in the group, but never touch their private hands."""

    def __init__(self, *arguments, **more):
        super().__init__(*arguments, **more)
        self._ids, self._said_at = count(), {}
        self.refusals = self.breaks = 0

    async def attend(self, token, url, tables):
        """Keep a page open for everyone at these tables, until cancelled."""
        connector = aiohttp.TCPConnector(limit=0)
        async with (
            aiohttp.ClientSession(connector=connector) as session,
            asyncio.TaskGroup() as pages,
        ):
            for table in tables:
                link = Links(token).write(TableLink(table.home.chat_id, table.home.topic, table.id))
                for user in self.world.chats[table.home.chat_id].members.values():
                    launch = launch_data(token, user, self.world.clock.now())
                    hello = {"type": "hello", "launch": launch, "link": link, "version": VERSION}
                    pages.create_task(self._stay(session, url, hello))
                    await asyncio.sleep(1 / ARRIVALS_A_SECOND)

    async def _stay(self, session, url, hello):
        while self.playing:  # a cancellation can get lost among the errors below
            try:
                async with session.ws_connect(url) as socket, asyncio.TaskGroup() as tasks:
                    await socket.send_json(hello)
                    pulse = tasks.create_task(self._pulse(socket))
                    async for message in socket:
                        await self._read(socket, msgspec.json.decode(message.data), tasks)
                    pulse.cancel()
                self.breaks += 1
            except* (aiohttp.ClientError, OSError):
                pass
            await asyncio.sleep(self.rng.uniform(1, 5))  # as the page does

    async def _pulse(self, socket):
        """As the page does, only after a silence."""
        self._said_at[socket] = self.world.clock.now()
        while True:
            await asyncio.sleep(self._said_at[socket] + PULSE_SECONDS - self.world.clock.now())
            if self.world.clock.now() >= self._said_at[socket] + PULSE_SECONDS:
                await self._say(socket, {"type": "pulse", "visible": True})

    async def _say(self, socket, message):
        self._said_at[socket] = self.world.clock.now()
        await socket.send_json(message)

    async def _read(self, socket, news, tasks):
        self.refusals += news["type"] == "done" and bool(news["text"])
        frame = frame_in(news)
        if not frame or "turn" not in frame:
            return
        now, table_id = self.world.clock.now(), int(frame["table"])
        number = int(frame["move_prefix"].split(":")[2])
        await self._say(socket, {"type": "seen", "turn": frame["turn"]})
        if (legal := moves_in(frame)) and self._first_sight((table_id, number)):
            made = self.moves[table_id]
            if last := made.get(number) or made.get(number - 1):
                self.handovers.append((now, now - last[1]))
            tasks.create_task(self._move(socket, table_id, number, self.rng.choice(legal)[1]))

    async def _move(self, socket, table_id, number, move):
        await asyncio.sleep(self._think(self.rng))
        if self.playing:
            self.moves[table_id][number + 1] = (move, self.world.clock.now())
            data = f"m:{table_id}:{number}:{move}"
            await self._say(socket, {"type": "act", "id": str(next(self._ids)), "data": data})

    def _note_progress(self, table_id, message, now):
        if message.chat.id < 0:
            super()._note_progress(table_id, message, now)

    def _consider(self, user, hand, legal, now):
        pass
