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
from bot.telegram.incoming.inline import InlineQueries
from bot.telegram.incoming.posts import Posts
from bot.telegram.incoming.updates import InlineQuery, Reader, Reading, Update
from bot.telegram.screens.screen import as_toast
from bot.view.links import start_link
from bot.view.toasts import in_words
from bot.wording.texts import texts
from bot.worker import Background, Worker

logger = logging.getLogger(__name__)

# The inbox is swept this often for updates that a worker left there when it died.
SWEEP_SECONDS = 10
ANSWER_WITHIN_SECONDS = 12
DRAIN_SECONDS = 1
# Each answer in flight holds an open file.
MAX_ANSWERS_IN_FLIGHT = 200


class Intake:
    def __init__(self, worker: Worker, entry: Entry, client: Client) -> None:
        self._worker = worker
        self._entry = entry
        self._client = client
        self._reader = Reader(client, Posts(worker), worker.settings)
        self._queries = InlineQueries(worker, client)
        self._admins = Admins(client, worker.clock)
        self._answers = Background(worker)
        # A channel's crowd and people typing have their own share, and so cost no player a toast.
        self._asides = Background(worker)
        self._look_ups = Background(worker)
        # These are the ids of the updates that wait on a look-up.
        self._waiting: set[int] = set()
        # Each asker's latest such update has an event, which is set once it has been handled.
        self._last_waiting: dict[tuple[int, int], asyncio.Event] = {}

    async def handle(self, raw: Any) -> None:
        """Handle one update. It may be acknowledged unless this raises Unavailable."""
        reading = self._read(raw)
        if isinstance(reading, InlineQuery):
            self._take_query(reading)
        elif reading:
            await self._take_request(raw, reading)

    async def sweep_inbox(self) -> None:
        """Take up each update in the inbox that this worker is not seeing to already."""
        with suppress(Unavailable):
            for raw in map(json.loads, await service.read_inbox(self._worker.store.database)):
                if isinstance(reading := self._read(raw, in_time=True), Reading):
                    self._start_look_up(raw, _request(raw, reading))

    async def keep_sweeping_inbox(self) -> None:
        try:
            while True:
                await self._worker.clock.sleep(SWEEP_SECONDS)
                await self.sweep_inbox()
        finally:
            await self._look_ups.drain(0)
            await self._asides.drain(0)
            await self._answers.drain(DRAIN_SECONDS)
            await self._admins.close()

    def _read(self, raw: Any, *, in_time: bool = False) -> Reading | InlineQuery | None:
        try:
            update = msgspec.convert(raw, Update)
            return update.inline_query or self._reader.read(update, in_time=in_time)
        except Exception as error:
            self._worker.monitor.errors.labels("unreadable_update").inc()
            logger.warning("Skipped an update that could not be read (%s)", type(error).__name__)
            return None

    def _take_query(self, query: InlineQuery) -> None:
        is_admitted = self._entry.admit(query.sender.id, Via.PRESS) is Admission.SERVE
        if is_admitted and len(self._asides) < MAX_ANSWERS_IN_FLIGHT:
            self._asides.spawn(self._queries.answer(query))

    async def _take_request(self, raw: Any, reading: Reading) -> None:
        request = _request(raw, reading)
        sender = request.caller.sender
        admission = self._entry.admit(sender.id, request.via)
        if admission is Admission.WARN and request.via is Via.PRESS:
            self._answer(raw, Reply(Say("slow-down"), sender.language))
        elif admission is Admission.WARN:
            await self._entry.perform(request.with_refusal("slow-down"))
        elif admission is Admission.SERVE:
            try:
                if reading.shortcut and (reply := await reading.shortcut()):
                    self._answer(raw, reply, among=self._asides)
                else:
                    await self._serve(raw, request)
            except Unavailable:
                self._entry.refund(sender.id, request.via)
                raise

    async def _serve(self, raw: Any, request: Request) -> None:
        """Perform a request now or, if it must wait for the group's admins, put it in the inbox."""
        # A person's commands keep their order: a /play must not overtake the /stop before it.
        must_queue = request.via is Via.COMMAND and _asker(request) in self._last_waiting
        if not must_queue:
            with suppress(AdminsUnknown):
                known = self._admins.known(request.caller.chat_id)
                reply = await self._entry.perform(_with_admin_status(request, known))
                self._answer(raw, reply)
                return
        async with self._worker.store.transaction() as tx:
            await service.add_to_inbox(tx.session, request.id, tx.date, json.dumps(raw))
        self._start_look_up(raw, request)

    def _start_look_up(self, raw: Any, request: Request) -> None:
        """Finish a request in the background, so that nobody else waits for the network."""
        if request.id in self._waiting:
            return
        asker = _asker(request)
        earlier = self._last_waiting.get(asker)
        done = asyncio.Event()
        self._last_waiting[asker] = done
        self._waiting.add(request.id)

        async def finish() -> None:
            try:
                admins = await self._admins.look_up(request.caller.chat_id)
                if earlier:
                    await earlier.wait()
                stored = replace(_with_admin_status(request, admins), stored=True)
                self._answer(raw, await self._perform_stored(stored))
            finally:
                done.set()
                self._waiting.remove(request.id)
                if self._last_waiting.get(asker) is done:
                    del self._last_waiting[asker]

        self._look_ups.spawn(finish())

    async def _perform_stored(self, request: Request) -> Reply:
        try:
            return await insist(self._worker.clock, partial(self._entry.perform, request))
        except AdminsUnknown:
            return await self._perform_stored(request.with_refusal("try-again"))

    def _answer(self, raw: Any, reply: Reply, among: Background | None = None) -> None:
        """Answer a press in the background, so that the next update need not wait for it."""
        press = raw.get("callback_query")
        answers = self._answers if among is None else among
        if press and len(answers) < MAX_ANSWERS_IN_FLIGHT:
            answers.spawn(self._send_answer(press["id"], reply))

    async def _send_answer(self, press_id: str, reply: Reply) -> None:
        answer = reply.answer
        toast: dict[str, object] = {"callback_query_id": press_id}
        if isinstance(answer, StartLink):
            toast["url"] = start_link(self._client.username, answer.payload)
        elif answer:
            if isinstance(answer, Say):
                alert = answer.alert
            else:
                alert = answer.key in ("short-rules", "cards", "explain")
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


def _request(raw: Any, reading: Reading) -> Request:
    return Request(reading.caller, reading.action, reading.via, raw["update_id"])


def _asker(request: Request) -> tuple[int, int]:
    return request.caller.chat_id, request.caller.sender.id


def _with_admin_status(request: Request, admins: set[int] | None) -> Request:
    caller = request.caller
    if admins is None or caller.admin is not None:
        return request
    return replace(request, caller=replace(caller, admin=caller.sender.id in admins))
