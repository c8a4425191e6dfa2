"""One update, from its JSON to its commit and its toast. Polling and the webhook both end here."""

import asyncio
import json
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Update
from telegram.error import TelegramError

from bot.actions.context import AdminsUnknown, Gist, Peek, Say, StartLink
from bot.actions.entry import Admission, Entry, Reply, Request, Via
from bot.background import Abort, Background
from bot.monitoring import Monitor
from bot.storage import service
from bot.storage.database import Unavailable, insist
from bot.tables.store import Store
from bot.tables.transaction import Transaction
from bot.telegram.api.client import Client, until_answered
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.api.members import Admins
from bot.telegram.incoming.updates import Reader, Reading
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import as_toast
from bot.view.toasts import in_words
from bot.wording.texts import texts

logger = logging.getLogger(__name__)

# For what a worker had put off when it died.
SWEEP_SECONDS = 10
ANSWER_WITHIN_SECONDS = 12
DRAIN_SECONDS = 1
MAX_ANSWERS_IN_FLIGHT = 200  # each is an open file

# These delete the message that was pressed, so it must really have that button.
DISMISSALS = ("close:", "withdraw:")
# All that is read of a pressed message. Parsing the rest would cost more than the move.
_MESSAGE_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Intake:
    def __init__(
        self,
        entry: Entry,
        client: Client,
        store: Store,
        monitor: Monitor,
        language: str,
        abort: Abort,
    ) -> None:
        self._entry = entry
        self._store = store
        self._clock = store.clock
        self._client = client
        self._monitor = monitor
        self._reader = Reader(client, language)
        self._admins = Admins(client, store.clock)
        self._answers = Background(abort)
        self._look_ups = Background(abort)
        # The ids of the updates that wait on a look-up, and each asker's last.
        self._put_off: set[int] = set()
        self._last_put_off: dict[tuple[int, int], asyncio.Event] = {}

    async def handle(self, raw: Any) -> None:
        """Once this returns the update may be acknowledged, but not if it raises Unavailable."""
        admission = None
        match raw:
            # Reading it would cost more than all else that a flood of presses is given.
            case {"callback_query": {"from": {"id": int(user_id)}}}:
                admission = self._entry.admit(user_id, Via.PRESS)
        if admission is Admission.IGNORE or not (reading := self._read(raw)):
            return None
        request, sender = _request(raw, reading), reading.caller.sender
        match admission or self._entry.admit(sender.id, request.via):
            case Admission.IGNORE:
                return None
            case Admission.WARN if request.via is Via.PRESS:
                return self._answer(reading.press_id, Reply(Say("slow-down"), sender.language))
            case Admission.WARN:
                request = request.refused("slow-down")
                await self._entry.perform(request)
                return None
        try:
            await self._serve(raw, reading, request)
        except Unavailable:
            self._entry.refund(sender.id, request.via)
            raise

    async def resume(self) -> None:
        """Take up whatever has been put off, and that this worker is not seeing to."""
        for update_id, data in await service.waiting(self._store.database):
            raw = json.loads(data)
            if update_id not in self._put_off and (reading := self._read(raw, in_time=True)):
                self._start_look_up(raw, reading)

    async def keep_resuming(self) -> None:
        while True:
            await self._clock.sleep(SWEEP_SECONDS)
            with suppress(Unavailable):
                await self.resume()

    async def close(self) -> None:
        await self._look_ups.drain(0)
        await self._answers.drain(DRAIN_SECONDS)
        await self._admins.close()

    def _read(self, raw: Any, *, in_time: bool = False) -> Reading | None:
        try:
            return self._reader.read(Update.de_json(_trimmed(raw)), in_time=in_time)
        except Exception as error:
            self._monitor.errors.labels("unreadable_update").inc()
            logger.warning("Skipped an update that could not be read (%s)", type(error).__name__)
            return None

    async def _serve(self, raw: Any, reading: Reading, request: Request) -> None:
        # A person's commands keep their order: a /play must not overtake the /stop before it.
        if request.via is not Via.COMMAND or _asker(request) not in self._last_put_off:
            with suppress(AdminsUnknown):
                known = self._admins.known(request.caller.chat_id)
                self._answer(reading.press_id, await self._entry.perform(_with(request, known)))
                return
        async with self._store.database.transaction() as session:
            await service.add(session, raw["update_id"], self._clock.now(), json.dumps(raw))
        if raw["update_id"] not in self._put_off:
            self._start_look_up(raw, reading)

    def _start_look_up(self, raw: Any, reading: Reading) -> None:
        """Aside from the intake, so that nobody else waits for the network."""
        update_id, request, done = raw["update_id"], _request(raw, reading), asyncio.Event()
        earlier, self._last_put_off[_asker(request)] = self._last_put_off.get(_asker(request)), done
        self._put_off.add(update_id)

        async def claim(tx: Transaction) -> bool:
            await service.remove(tx.session, update_id)
            return await request.claim(tx)

        async def finish() -> None:
            try:
                admins = await self._admins.look_up(request.caller.chat_id)
                if earlier:
                    await earlier.wait()
                reply = await self._insist(_with(replace(request, claim=claim), admins))
                self._answer(reading.press_id, reply)
            finally:
                done.set()
                self._put_off.remove(update_id)
                if self._last_put_off.get(_asker(request)) is done:
                    del self._last_put_off[_asker(request)]

        self._look_ups.spawn(finish())

    async def _insist(self, request: Request) -> Reply:
        try:
            return await insist(self._clock, partial(self._entry.perform, request))
        except AdminsUnknown:
            return await self._insist(request.refused("try-again"))

    def _answer(self, press_id: str | None, reply: Reply) -> None:
        # Not awaited: the next update need not wait for a round trip that cannot change anything.
        if press_id and len(self._answers) < MAX_ANSWERS_IN_FLIGHT:
            self._answers.spawn(self._send_answer(press_id, reply))

    async def _send_answer(self, press_id: str, reply: Reply) -> None:
        answer, toast = reply.answer, dict[str, object]()
        if isinstance(answer, StartLink):
            toast["url"] = buttons.start_link(self._client.username, answer.payload)
        elif answer:
            alert = answer.alert if isinstance(answer, Say) else isinstance(answer, Gist | Peek)
            toast = {"text": as_toast(in_words(texts(reply.language), answer)), "show_alert": alert}
        call = partial(
            self._client.call, "answerCallbackQuery", callback_query_id=press_id, **toast
        )
        try:
            await until_answered(self._clock, call, within=ANSWER_WITHIN_SECONDS)
        except TelegramError as error:
            if kind_of(error) in (ErrorKind.REJECTED, ErrorKind.UNKNOWN):
                logger.error("Telegram rejected a toast: %s", error.message)


def _trimmed(raw: Any) -> Any:
    query = raw.get("callback_query", {})
    if message := query.get("message"):
        query["message"] = {key: message[key] for key in _MESSAGE_FIELDS if key in message}
        if query.get("data", "").startswith(DISMISSALS):
            rows = message.get("reply_markup", {}).get("inline_keyboard", ())
            if all(button.get("callback_data") != query["data"] for row in rows for button in row):
                query["data"] = ""
    return raw


def _request(raw: Any, reading: Reading) -> Request:
    async def claim(tx: Transaction) -> bool:
        return await service.claim(tx.session, raw["update_id"], tx.date)

    return Request(reading.caller, reading.action, reading.via, claim)


def _asker(request: Request) -> tuple[int, int]:
    return request.caller.chat_id, request.caller.sender.id


def _with(request: Request, admins: set[int] | None) -> Request:
    caller = request.caller
    if admins is None or caller.admin is not None:
        return request
    return replace(request, caller=replace(caller, admin=caller.sender.id in admins))
