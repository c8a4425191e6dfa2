"""One update, from its JSON to its commit and its toast. Polling and the webhook both end here."""

import asyncio
import json
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from telegram.error import TelegramError

from bot.actions.context import AdminsUnknown, Say, StartLink
from bot.actions.entry import Admission, Entry, Reply, Request, Via
from bot.storage import service
from bot.storage.database import Unavailable, insist
from bot.telegram.api.client import Client, until_answered
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.api.members import Admins
from bot.telegram.incoming.updates import Reader, Update
from bot.telegram.screens.screen import as_toast
from bot.view.links import start_link
from bot.view.toasts import in_words
from bot.wording.texts import texts
from bot.worker import Background, Worker

logger = logging.getLogger(__name__)

# For what a worker had put off when it died.
SWEEP_SECONDS = 10
ANSWER_WITHIN_SECONDS = 12
DRAIN_SECONDS = 1
MAX_ANSWERS_IN_FLIGHT = 200  # each is an open file


class Intake:
    def __init__(self, worker: Worker, entry: Entry, client: Client) -> None:
        self._worker = worker
        self._entry = entry
        self._client = client
        self._reader = Reader(client, worker.settings.language)
        self._admins = Admins(client, worker.clock)
        self._answers = Background(worker)
        self._look_ups = Background(worker)
        # The ids of the updates that wait on a look-up, and each asker's last.
        self._put_off: set[int] = set()
        self._last_put_off: dict[tuple[int, int], asyncio.Event] = {}

    async def handle(self, raw: Any) -> None:
        """Once this returns the update may be acknowledged, but not if it raises Unavailable."""
        if not (request := self._read(raw)):
            return
        sender = request.caller.sender
        admission = self._entry.admit(sender.id, request.via)
        if admission is Admission.WARN and request.via is Via.PRESS:
            self._answer(raw, Reply(Say("slow-down"), sender.language))
        elif admission is Admission.WARN:
            await self._entry.perform(request.refused("slow-down"))
        elif admission is Admission.SERVE:
            try:
                await self._serve(raw, request)
            except Unavailable:
                self._entry.refund(sender.id, request.via)
                raise

    async def resume(self) -> None:
        """Take up whatever has been put off, and that this worker is not seeing to."""
        with suppress(Unavailable):
            for raw in map(json.loads, await service.put_off(self._worker.store.database)):
                if request := self._read(raw, in_time=True):
                    self._start_look_up(raw, request)

    async def keep_resuming(self) -> None:
        try:
            while True:
                await self._worker.clock.sleep(SWEEP_SECONDS)
                await self.resume()
        finally:
            await self._look_ups.drain(0)
            await self._answers.drain(DRAIN_SECONDS)
            await self._admins.close()

    def _read(self, raw: Any, *, in_time: bool = False) -> Request | None:
        try:
            reading = self._reader.read(msgspec.convert(raw, Update), in_time=in_time)
        except Exception as error:
            self._worker.monitor.errors.labels("unreadable_update").inc()
            logger.warning("Skipped an update that could not be read (%s)", type(error).__name__)
            return None
        return Request(*reading, raw["update_id"]) if reading else None

    async def _serve(self, raw: Any, request: Request) -> None:
        # A person's commands keep their order: a /play must not overtake the /stop before it.
        if request.via is not Via.COMMAND or _asker(request) not in self._last_put_off:
            with suppress(AdminsUnknown):
                known = self._admins.known(request.caller.chat_id)
                return self._answer(raw, await self._entry.perform(_with(request, known)))
        async with self._worker.store.transaction() as tx:
            await service.put_off_update(tx.session, request.id, tx.date, json.dumps(raw))
        return self._start_look_up(raw, request)

    def _start_look_up(self, raw: Any, request: Request) -> None:
        """Aside from the intake, so that nobody else waits for the network."""
        if request.id in self._put_off:
            return
        asker, done = _asker(request), asyncio.Event()
        earlier, self._last_put_off[asker] = self._last_put_off.get(asker), done
        self._put_off.add(request.id)

        async def finish() -> None:
            try:
                admins = await self._admins.look_up(request.caller.chat_id)
                if earlier:
                    await earlier.wait()
                self._answer(raw, await self._insist(replace(_with(request, admins), stored=True)))
            finally:
                done.set()
                self._put_off.remove(request.id)
                if self._last_put_off.get(asker) is done:
                    del self._last_put_off[asker]

        self._look_ups.spawn(finish())

    async def _insist(self, request: Request) -> Reply:
        try:
            return await insist(self._worker.clock, partial(self._entry.perform, request))
        except AdminsUnknown:
            return await self._insist(request.refused("try-again"))

    def _answer(self, raw: Any, reply: Reply) -> None:
        # Not awaited: the next update need not wait for a round trip that cannot change anything.
        if (press := raw.get("callback_query")) and len(self._answers) < MAX_ANSWERS_IN_FLIGHT:
            self._answers.spawn(self._send_answer(press["id"], reply))

    async def _send_answer(self, press_id: str, reply: Reply) -> None:
        answer, toast = reply.answer, dict[str, object](callback_query_id=press_id)
        if isinstance(answer, StartLink):
            toast["url"] = start_link(self._client.username, answer.payload)
        elif answer:
            alert = (
                answer.alert
                if isinstance(answer, Say)
                else answer.key in ("short-rules", "cards", "explain")
            )
            toast |= {
                "text": as_toast(in_words(texts(reply.language), answer)),
                "show_alert": alert,
            }
        call = partial(self._client.call, "answerCallbackQuery", **toast)
        try:
            await until_answered(self._worker.clock, call, within=ANSWER_WITHIN_SECONDS)
        except TelegramError as error:
            if kind_of(error) in (ErrorKind.REJECTED, ErrorKind.UNKNOWN):
                logger.error("Telegram rejected a toast: %s", error.message)


def _asker(request: Request) -> tuple[int, int]:
    return request.caller.chat_id, request.caller.sender.id


def _with(request: Request, admins: set[int] | None) -> Request:
    caller = request.caller
    if admins is None or caller.admin is not None:
        return request
    return replace(request, caller=replace(caller, admin=caller.sender.id in admins))
