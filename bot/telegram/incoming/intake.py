"""One update, from its JSON to its commit and its toast. Polling and the webhook both end here."""

import logging
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Update
from telegram.error import TelegramError

from bot.actions.context import AdminsUnknown
from bot.actions.entry import Entry, Reply, Request
from bot.background import Abort, Background
from bot.clock import Clock
from bot.monitoring import Monitor
from bot.storage import uptime
from bot.tables.transaction import Transaction
from bot.telegram.api.client import Client
from bot.telegram.api.errors import ErrorKind, kind_of, seconds_to_wait
from bot.telegram.incoming.admins import Admins
from bot.telegram.incoming.updates import Reader
from bot.telegram.screens import toasts
from bot.wording.texts import texts

logger = logging.getLogger(__name__)

ANSWER_WITHIN_SECONDS = 12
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
        self._reader = Reader(client.username, language)
        self._admins = Admins(client, clock)
        self.answers = Background(abort)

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
        reply = await self._perform(Request(reading.caller, reading.action, reading.via, claim))
        # Not awaited: the next update need not wait for a round trip that cannot change anything.
        if reading.press_id and len(self.answers) < MAX_ANSWERS_IN_FLIGHT:
            self.answers.spawn(self._send_answer(reading.press_id, reply))

    async def _perform(self, request: Request) -> Reply:
        try:
            return await self._entry.perform(request)
        except AdminsUnknown:
            admins = await self._admins.of(request.caller.chat_id)
        if admins is None:
            return await self._entry.perform(request.refused("try-again"))
        caller = replace(request.caller, admin=request.caller.sender.id in admins)
        return await self._entry.perform(replace(request, caller=caller))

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
                if kind_of(error) is ErrorKind.REJECTED:
                    logger.error("Telegram rejected a toast: %s", error.message)
                passing = kind_of(error) in (ErrorKind.FLOOD, ErrorKind.NETWORK)
                if not passing or self._clock.steady() + seconds > give_up_at:
                    return
            await self._clock.sleep(seconds)


def _trimmed(raw: Any) -> Any:
    message = raw.get("callback_query", {}).get("message")
    if message:
        raw["callback_query"]["message"] = {
            key: message[key] for key in _MESSAGE_FIELDS if key in message
        }
    return raw


async def _claim(update_id: int, tx: Transaction) -> bool:
    return await uptime.claim_update(tx.session, update_id, tx.date)
