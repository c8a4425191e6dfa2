"""The Bot API client."""

import os
from typing import Any

import msgspec
from telegram import Bot, InputFile
from telegram.error import TelegramError

from bot.delivery.failures import diagnose
from bot.delivery.transport import Transport
from bot.monitoring import Monitor
from bot.screens.screen import Keyboard, Screen
from bot.settings import Settings

# Opts in to `RetryAfter.retry_after` as a timedelta; without it every 429 prints a warning.
os.environ["PTB_TIMEDELTA"] = "1"

Json = dict[str, Any]
# A picture's bytes, or the `file_id` under which Telegram already has it.
Photo = bytes | str


class Client(Bot):
    def __init__(self, settings: Settings, monitor: Monitor) -> None:
        transport = Transport(settings.proxy)
        base_url = f"{settings.api_url.rstrip('/')}/bot"
        super().__init__(settings.token, base_url, request=transport, get_updates_request=transport)
        self._monitor = monitor

    def __repr__(self) -> str:
        return "Client()"  # the library's holds the token

    async def call(self, method: str, **parameters: object) -> Any:
        """JSON in and out: the library's own objects would cost more CPU than the call."""
        self._monitor.calls.labels(method).inc()
        given = {name: value for name, value in parameters.items() if value is not None}
        try:
            return await self._do_post(method, given)
        except TelegramError as error:
            self._monitor.errors.labels(diagnose(error)).inc()
            raise

    async def send(
        self, chat_id: int, topic: int, screen: Screen, photo: Photo | None, *, silent: bool
    ) -> Json:
        content: dict[str, object]
        if photo:
            method, content = "sendPhoto", {"photo": _upload(photo), "caption": str(screen.text)}
        elif screen.attachment:
            document = InputFile(screen.attachment.content, screen.attachment.name)
            method, content = "sendDocument", {"document": document, "caption": str(screen.text)}
        else:
            method, content = "sendMessage", {"text": str(screen.text)}
        message: Json = await self.call(
            method,
            chat_id=chat_id,
            message_thread_id=topic or None,
            disable_notification=silent or None,
            parse_mode="HTML",
            reply_markup=_markup(screen.keyboard),
            **content,
        )
        return message

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, photo: Photo | None
    ) -> Json:
        """With no `photo`, a screen that has a picture keeps the one already there."""
        content: dict[str, object] = {"parse_mode": "HTML"}
        if photo:
            source = photo if isinstance(photo, str) else "attach://picture"
            media = {"type": "photo", "media": source, "caption": str(screen.text), **content}
            method, content = "editMessageMedia", {"media": _json(media)}
            if isinstance(photo, bytes):
                content["picture"] = _upload(photo)
        elif screen.picture:
            method, content["caption"] = "editMessageCaption", str(screen.text)
        else:
            method, content["text"] = "editMessageText", str(screen.text)
        markup = _markup(screen.keyboard)
        message: Json = await self.call(
            method, chat_id=chat_id, message_id=message_id, reply_markup=markup, **content
        )
        return message


def _upload(photo: Photo) -> InputFile | str:
    return photo if isinstance(photo, str) else InputFile(photo, "table.jpg")


class _WireButton(msgspec.Struct, omit_defaults=True):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None


def _markup(keyboard: Keyboard) -> str:
    return _json(
        {"inline_keyboard": [[_WireButton(*button) for button in row] for row in keyboard]}
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
