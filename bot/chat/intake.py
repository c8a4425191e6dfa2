"""One update, from its JSON to its commit and its toast. Polling and the webhook both end here."""

import logging
from dataclasses import replace
from typing import Any

from telegram import Update
from telegram.error import TelegramError

from bot.background import Abort, Background
from bot.chat.admins import Admins
from bot.chat.requests import Reader, Request
from bot.chat.throttle import Throttle
from bot.delivery.client import Client
from bot.delivery.failures import Failure, diagnose, seconds_to_wait
from bot.monitoring import Monitor
from bot.screens import toasts
from bot.screens.screen import Toast
from bot.screens.texts import texts
from bot.settings import Settings
from bot.storage import uptime
from bot.storage.database import Unavailable
from bot.tables import groups
from bot.tables.answers import Answer, Refusal, Say
from bot.tables.desk import Desk, Mishap
from bot.tables.notices import Text
from bot.tables.visit import AdminsUnknown, Visit

logger = logging.getLogger(__name__)

PRESS_BURST, PRESSES_PER_SECOND = 30, 5
COMMAND_BURST, COMMANDS_PER_SECOND = 15, 0.5
SECONDS_BETWEEN_WARNINGS = 60
ANSWER_WITHIN_SECONDS = 12
MAX_ANSWERS_IN_FLIGHT = 1000

# All that is read of a pressed message. Parsing the rest would cost more than the move.
_MESSAGE_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Intake:
    def __init__(
        self, desk: Desk, client: Client, monitor: Monitor, settings: Settings, abort: Abort
    ) -> None:
        self._desk = desk
        self._clock = clock = desk.clock
        self._client = client
        self._monitor = monitor
        self._allowed = settings.allowed_chats
        self._reader = Reader(client.username, settings.language)
        self._admins = Admins(client, clock)
        self._presses = Throttle(PRESS_BURST, PRESSES_PER_SECOND, clock.steady)
        self._commands = Throttle(COMMAND_BURST, COMMANDS_PER_SECOND, clock.steady)
        self._warnings = Throttle(1, 1 / SECONDS_BETWEEN_WARNINGS, clock.steady)
        self.answers = Background(abort)

    async def handle(self, raw: Any) -> None:
        """Once this returns the update may be acknowledged, but not if it raises Unavailable."""
        try:
            update = Update.de_json(_trimmed(raw), self._client)
            request = self._reader.read(update)
        except Exception as error:
            self._monitor.errors.labels("unreadable_update").inc()
            logger.warning("Skipped an update that could not be read (%s)", type(error).__name__)
            return
        if request is None:
            return

        sender = request.caller.sender
        throttle = self._presses if request.press_id else self._commands
        if not request.is_news and not throttle.allows(sender.id):
            self._monitor.errors.labels("throttled").inc()
            if request.press_id:
                self._answer(request, Toast(texts(sender.language).plain("slow-down")))
            elif self._warnings.allows(sender.id):
                await self._see_through(update.update_id, _refusing(request, "slow-down"))
            return
        try:
            self._answer(request, await self._see_through(update.update_id, request))
        except Unavailable:
            self._monitor.errors.labels("database").inc()
            throttle.refund(sender.id)
            raise

    async def _see_through(self, update_id: int, request: Request) -> Toast:
        try:
            return await self._commit(update_id, request)
        except AdminsUnknown:
            caller = request.caller
            admins = await self._admins.of(caller.chat_id)
            if admins is None:
                return await self._see_through(update_id, _refusing(request, "try-again"))
            caller = replace(caller, admin=caller.sender.id in admins)
            return await self._see_through(update_id, replace(request, caller=caller))
        except Mishap:
            self._monitor.errors.labels("mishap").inc()
            return Toast(texts(request.caller.sender.language).plain("mishap"))

    async def _commit(self, update_id: int, request: Request) -> Toast:
        async with self._desk.work() as work:
            if not await uptime.claim_update(work.session, update_id, work.now):
                return Toast()
            visit = Visit(work, request.caller)
            answer = await self._act(visit, request)
            if answer is None or request.is_news:
                return Toast()
            if request.press_id:
                t = texts(await visit.own_language())
                return toasts.toast(t, answer, self._client.username)
            if isinstance(answer, Say):
                await visit.reply(Text(answer.key, answer.args), personal="name" in answer.args)
            return Toast()

    async def _act(self, visit: Visit, request: Request) -> Answer:
        chat_id = request.caller.chat_id
        # News passes: it only ever changes what is already stored.
        if not request.is_news and not await groups.is_served(visit.work, chat_id, self._allowed):
            return Say("not-served", alert=True, id=str(chat_id))
        if chat_id < 0 and not request.is_news and not request.press_id:
            await visit.chat()  # a group takes the language of whoever first addresses the bot
        try:
            return await request.action(visit)
        except Refusal as refusal:
            return refusal.say

    def _answer(self, request: Request, toast: Toast) -> None:
        # Not awaited: the next update need not wait for a round trip that cannot change anything.
        if request.press_id and len(self.answers) < MAX_ANSWERS_IN_FLIGHT:
            self.answers.spawn(self._send_answer(request.press_id, toast))

    async def _send_answer(self, press_id: str, toast: Toast) -> None:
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
                if diagnose(error) is Failure.REJECTED:
                    logger.error("Telegram rejected a toast: %s", error.message)
                passing = diagnose(error) in (Failure.FLOOD, Failure.NETWORK)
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


def _refusing(request: Request, key: str) -> Request:
    async def refuse(visit: Visit) -> Answer:
        return Say(key)

    return replace(request, action=refuse)
