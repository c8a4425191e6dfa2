"""Trying, in one chat, each kind of call that the bot relies on."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import TelegramError

from bot.doctor.checks import Finding, Verdict
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import ErrorKind, kind_of, seconds_to_wait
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
    ErrorKind.SHUT_OUT: "Add the bot to that chat and let it write; /id there gives the id.",
    ErrorKind.TOPIC_SHUT: "Open the group's General topic, or try another chat.",
    ErrorKind.MIGRATED: "The group has a new id, which /id there gives.",
    ErrorKind.NO_PHOTOS: "Let the bot send photos there, or its tables will be text.",
    ErrorKind.FLOOD: "Turn slow mode off, or try again when the chat is quiet.",
    ErrorKind.NETWORK: "Check the network and try again.",
}
_DEFAULT_REMEDY = (
    "Check the bot's rights in that chat. If they are in order, please report this line."
)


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
                yield await self._try("A delete", self._delete)
        # Messages are left only if the trial was cut short, as by Ctrl-C.
        finally:
            while self._sent:
                with suppress(TelegramError):
                    await self._delete()

    async def _send_and_edit(self) -> AsyncIterator[Finding]:
        yield await self._send("A hand with coloured buttons and a countdown", self._hand())
        if not self._sent:
            return
        yield await self._edit("An edit", self._step(1))
        first, second = (Pile(face(self._t, card), None, "", 0) for card in ("QH", "KS"))
        table = self._step(2)._replace(picture=first)
        yield await self._send("A picture", table, pictures.draw(first))
        if sizes := self._sent[-1].get("photo"):
            yield await self._edit("A new picture in its place", table, pictures.draw(second))
            table = self._step(3)._replace(picture=first)
            yield await self._edit("The first picture reused", table, sizes[-1]["file_id"])
            yield await self._edit("A new caption", self._step(4)._replace(picture=first))
        file = self._step(5)._replace(attachment=Attachment("koloda.txt", b"koloda doctor\n"))
        yield await self._send("A file", file)
        if self._web_url:
            yield await self._open_table()

    async def _open_table(self) -> Finding:
        subject = "The Open table button"
        if self._chat_id < 0:
            text = "not tried, since it works only in a private chat. Give --send your own id."
            return Finding(Verdict.NOTE, subject, text)
        screen = self._step(6)._replace(keyboard=(buttons.open_table(self._t, self._web_url),))
        found = await self._send(subject, screen)
        return found._replace(text=found.text.replace(_DEFAULT_REMEDY, "Check BOT_WEB_URL."))

    async def _delete(self) -> object:
        message_id = self._sent.pop(0)["message_id"]
        return await self._client.call(
            "deleteMessage", chat_id=self._chat_id, message_id=message_id
        )

    async def _try(self, subject: str, call: Callable[[], Awaitable[Any]]) -> Finding:
        await self._clock.sleep(self._pause)
        self._pause = PAUSE_SECONDS
        try:
            return Finding(Verdict.OK, subject, _describe_answer(await call()))
        except TelegramError as error:
            self._pause = max(PAUSE_SECONDS, seconds_to_wait(error, 1))
            remedy = _REMEDIES.get(kind_of(error), _DEFAULT_REMEDY)
            return Finding(Verdict.FAIL, subject, f"Telegram said: {error.message}. {remedy}")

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


def _describe_answer(answer: Json | bool) -> str:
    """Return what Telegram kept of a message, since it may drop what it does not know."""
    if not isinstance(answer, dict):
        return "accepted"
    rows = answer.get("reply_markup", {}).get("inline_keyboard", ())
    entities = (*answer.get("entities", ()), *answer.get("caption_entities", ()))
    kept = {
        "colours": any("style" in button for row in rows for button in row),
        "countdown": any(entity["type"] == "date_time" for entity in entities),
    }
    details = ", ".join(
        f"{name} {'kept' if is_kept else 'dropped'}" for name, is_kept in kept.items()
    )
    return f"accepted as message {answer['message_id']}; {details}"
