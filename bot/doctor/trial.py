"""Trying, in one chat, each kind of call that the bot relies on."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import TelegramError

from bot.doctor.findings import Finding, fail, note, ok
from bot.runtime import console
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import ErrorKind, blames_a_link, kind_of, seconds_to_wait
from bot.telegram.outgoing import wire
from bot.telegram.screens import buttons, pictures
from bot.telegram.screens.screen import Attachment, Button, Screen
from bot.wording.centre import Pile
from bot.wording.games.words import face
from bot.wording.play import moment
from bot.wording.texts import texts

# This pace is under half of what a group allows, since a running bot may be using the rest.
PAUSE_SECONDS = 7
COUNTDOWN_SECONDS = 120

_REMEDIES = {
    ErrorKind.SHUT_OUT: "remedy-shut-out",
    ErrorKind.TOPIC_SHUT: "remedy-topic-shut",
    ErrorKind.MIGRATED: "remedy-migrated",
    ErrorKind.NO_PHOTOS: "remedy-no-photos",
    ErrorKind.FLOOD: "remedy-flood",
    ErrorKind.NETWORK: "remedy-network",
}


class Trial:
    def __init__(self, client: Client, clock: Clock, chat_id: int, settings: Settings) -> None:
        self._client = client
        self._clock = clock
        self._chat_id = chat_id
        self._t = texts(settings.language)
        self._web_url = settings.web_url
        self._sent: list[Json] = []
        self._pause: float = 0

    async def run(self) -> AsyncIterator[Finding]:
        try:
            async for finding in self._send_and_edit():
                yield finding
            while self._sent:
                yield await self._try("try-delete", self._delete)
        # Messages are left only if the trial was cut short, as by Ctrl-C.
        finally:
            while self._sent:
                with suppress(TelegramError):
                    await self._delete()

    async def _send_and_edit(self) -> AsyncIterator[Finding]:
        yield await self._send("try-hand", self._hand())
        if not self._sent:
            return
        yield await self._edit("try-edit", self._step(1))
        if not pictures.why_unavailable():
            async for finding in self._pictures():
                yield finding
        file = self._step(5)._replace(attachment=Attachment("koloda.txt", b"koloda doctor\n"))
        yield await self._send("try-file", file)
        if self._web_url and self._chat_id < 0:
            yield note("not-tried")
        elif self._web_url:
            keyboard = (buttons.open_table(self._t, self._web_url),)
            yield await self._send("try-open-table", self._step(6)._replace(keyboard=keyboard))

    async def _pictures(self) -> AsyncIterator[Finding]:
        first, second = (Pile(face(self._t, card), None, "", 0) for card in ("QH", "KS"))
        table = self._step(2)._replace(picture=first)
        yield await self._send("try-picture", table, pictures.draw(first))
        if sizes := self._sent[-1].get("photo"):
            yield await self._edit("try-new-picture", table, pictures.draw(second))
            table = self._step(3)._replace(picture=first)
            yield await self._edit("try-old-picture", table, sizes[-1]["file_id"])
            yield await self._edit("try-caption", self._step(4)._replace(picture=first))

    async def _delete(self) -> object:
        message_id = self._sent.pop(0)["message_id"]
        return await self._client.call(
            "deleteMessage", chat_id=self._chat_id, message_id=message_id
        )

    async def _try(self, subject: str, call: Callable[[], Awaitable[Any]]) -> Finding:
        await self._clock.sleep(self._pause)
        self._pause = PAUSE_SECONDS
        try:
            return _accepted(console.text(subject), await call())
        except TelegramError as error:
            self._pause = max(PAUSE_SECONDS, seconds_to_wait(error, 1))
            return _refused(console.text(subject), error)

    async def _send(self, subject: str, screen: Screen, photo: wire.Photo | None = None) -> Finding:
        async def call() -> Json:
            to = wire.Address(self._chat_id)
            self._sent.append(await wire.send(self._client, to, screen, photo, silent=True))
            return self._sent[-1]

        return await self._try(subject, call)

    async def _edit(self, subject: str, screen: Screen, photo: wire.Photo | None = None) -> Finding:
        message_id = self._sent[-1]["message_id"]
        call = partial(wire.edit, self._client, self._chat_id, message_id, screen, photo)
        return await self._try(subject, call)

    def _hand(self) -> Screen:
        now = self._clock.now()
        styles = {"7H": "success", "AS": "danger", "QD": "primary"}
        when = moment(self._t, now + COUNTDOWN_SECONDS, now)
        row = tuple(
            Button(self._t.card(card), "trial", style=each) for card, each in styles.items()
        )
        return Screen(self._t.html("trial-hand", when=when), (row,))

    def _step(self, number: int) -> Screen:
        hand = self._hand()
        return hand._replace(text=self._t.html("trial-step", step=number) + "\n" + hand.text)


def _accepted(subject: str, answer: Json | bool) -> Finding:
    """Report what Telegram kept of a message, since it may drop what it does not know."""
    if not isinstance(answer, dict):
        return ok("accepted", subject=subject)
    rows = answer.get("reply_markup", {}).get("inline_keyboard", ())
    entities = (*answer.get("entities", ()), *answer.get("caption_entities", ()))
    return ok(
        "accepted-as",
        subject=subject,
        id=str(answer["message_id"]),
        colours=any("style" in button for row in rows for button in row),
        countdown=any(entity["type"] == "date_time" for entity in entities),
    )


def _refused(subject: str, error: TelegramError) -> Finding:
    key = "remedy-web-url" if blames_a_link(error) else _REMEDIES.get(kind_of(error))
    remedy = console.text(key or "remedy-rights")
    return fail("refused", subject=subject, said=error.message, remedy=remedy)
