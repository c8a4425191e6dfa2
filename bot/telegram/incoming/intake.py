"""One update, from its JSON to its commit and its toast. Polling and the webhook both end here."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Update
from telegram.error import TelegramError

from bot.actions.answers import Say
from bot.actions.context import AdminsUnknown
from bot.actions.entry import Entry, Reply, Request, Via
from bot.background import Abort, Background
from bot.clock import Clock
from bot.monitoring import Monitor
from bot.storage import uptime
from bot.storage.database import Unavailable
from bot.tables.transaction import Transaction
from bot.telegram.api.client import Client
from bot.telegram.api.errors import ErrorKind, kind_of, seconds_to_wait
from bot.telegram.incoming.admins import Admins
from bot.telegram.incoming.presses import DISMISSALS
from bot.telegram.incoming.updates import Reader
from bot.telegram.screens import toasts
from bot.wording.texts import texts

logger = logging.getLogger(__name__)

ADMINS_WITHIN_SECONDS = 2
ANSWER_WITHIN_SECONDS = 12
DRAIN_SECONDS = 1
MAX_ANSWERS_IN_FLIGHT = 1000

# All that is read of a pressed message. Parsing the rest would cost more than the move.
_MESSAGE_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Intake:
    def __init__(
        self,
        entry: Entry,
        client: Client,
        clock: Clock,
        monitor: Monitor,
        language: str,
        abort: Abort,
    ) -> None:
        self._entry = entry
        self._clock = clock
        self._client = client
        self._monitor = monitor
        self._reader = Reader(client, language)
        self._admins = Admins(client, clock)
        self._background = Background(abort)
        # The last request that each person, in each chat, has waiting on a look-up.
        self._put_off: dict[tuple[int, int], asyncio.Event] = {}

    async def handle(self, raw: Any) -> None:
        """Once this returns the update may be acknowledged, but not if it raises Unavailable."""
        try:
            update = Update.de_json(_trimmed(raw))
            reading = self._reader.read(update)
        except Exception as error:
            self._monitor.errors.labels("unreadable_update").inc()
            logger.warning("Skipped an update that could not be read (%s)", type(error).__name__)
            return
        if reading is None:
            return
        claim = partial(_claim, update.update_id)
        request = Request(reading.caller, reading.action, reading.via, claim)
        # A person's commands keep their order: a /play must not overtake the /stop before it.
        if request.via is not Via.COMMAND or _asker(request) not in self._put_off:
            with suppress(AdminsUnknown):
                known = self._admins.known(request.caller.chat_id)
                self._answer(reading.press_id, await self._entry.perform(_with(request, known)))
                return
        earlier, self._put_off[_asker(request)] = (
            self._put_off.get(_asker(request)),
            asyncio.Event(),
        )
        self._background.spawn(
            self._after_look_up(request, reading.press_id, earlier, self._put_off[_asker(request)])
        )

    async def close(self) -> None:
        await self._background.drain(DRAIN_SECONDS)
        await self._admins.close()

    async def _after_look_up(
        self,
        request: Request,
        press_id: str | None,
        earlier: asyncio.Event | None,
        done: asyncio.Event,
    ) -> None:
        """Aside from the intake, so that nobody else waits for the network."""
        try:
            admins = await self._admins.look_up(request.caller.chat_id, ADMINS_WITHIN_SECONDS)
            if earlier:
                await earlier.wait()
            try:
                reply = await self._entry.perform(_with(request, admins))
            except AdminsUnknown:
                reply = await self._entry.perform(request.refused("try-again"))
        except Unavailable:
            reply = Reply(Say("try-again"), request.caller.sender.language)
        finally:
            done.set()
            if self._put_off.get(_asker(request)) is done:
                del self._put_off[_asker(request)]
        self._answer(press_id, reply)

    def _answer(self, press_id: str | None, reply: Reply) -> None:
        # Not awaited: the next update need not wait for a round trip that cannot change anything.
        if press_id and len(self._background) < MAX_ANSWERS_IN_FLIGHT:
            self._background.spawn(self._send_answer(press_id, reply))

    async def _send_answer(self, press_id: str, reply: Reply) -> None:
        toast = toasts.toast(texts(reply.language), reply.answer, self._client.username)
        give_up_at, failures = self._clock.steady() + ANSWER_WITHIN_SECONDS, 0
        while True:
            try:
                await self._client.call(
                    "answerCallbackQuery",
                    callback_query_id=press_id,
                    text=toast.text or None,
                    show_alert=toast.alert or None,
                    url=toast.url,
                )
                return
            except TelegramError as error:
                failures += 1
                seconds = seconds_to_wait(error, failures)
                if kind_of(error) in (ErrorKind.REJECTED, ErrorKind.UNKNOWN):
                    logger.error("Telegram rejected a toast: %s", error.message)
                passing = kind_of(error) in (ErrorKind.FLOOD, ErrorKind.NETWORK)
                if not passing or self._clock.steady() + seconds > give_up_at:
                    return
            await self._clock.sleep(seconds)


def _trimmed(raw: Any) -> Any:
    query = raw.get("callback_query", {})
    if message := query.get("message"):
        query["message"] = {key: message[key] for key in _MESSAGE_FIELDS if key in message}
        if query.get("data", "").startswith(DISMISSALS):
            rows = message.get("reply_markup", {}).get("inline_keyboard", ())
            if all(button.get("callback_data") != query["data"] for row in rows for button in row):
                query["data"] = ""
    return raw


async def _claim(update_id: int, tx: Transaction) -> bool:
    return await uptime.claim_update(tx.session, update_id, tx.date)


def _asker(request: Request) -> tuple[int, int]:
    return request.caller.chat_id, request.caller.sender.id


def _with(request: Request, admins: set[int] | None) -> Request:
    caller = request.caller
    if admins is None or caller.admin is not None:
        return request
    return replace(request, caller=replace(caller, admin=caller.sender.id in admins))
