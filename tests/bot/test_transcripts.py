"""A match of each game in each language, with each kind of screen shown once.

After a change of wording, run pytest with --rewrite-transcripts and read the diff.
"""

import re
from pathlib import Path

import pytest

import locales
from bot.wording.texts import texts
from games.registry import GAMES
from tests.harness.marks import sqlite_only


class Script:
    """Notes what the guests do, and how the group and the first guest's chat change."""

    def __init__(self, evening, room):
        self.evening, self.room, self.lines, self._seen = evening, room, [], {}
        self._kinds = set()

    async def tap(self, guest, label):
        _, button = self.room.find(label)
        press = await guest.tap(self.room, label)
        answer = press.toast or re.sub(r"\d+", "…", press.url or "")
        await self.note(f"{guest.name} taps [{button['text']}]" + f" → {answer}" * bool(answer))
        return press

    async def note(self, action):
        self.lines += [f">>> {action}", ""]
        length = len(self.lines)
        await self.evening.wait()
        for room in (self.room, self.room.guests[0].private):
            for message in room.messages:
                key = (room.chat.id, message.id)
                if self._seen.get(key) is not message and self._is_new_kind(message):
                    self._write(message, "edited" if key in self._seen else "new")
                self._seen[key] = message
        if len(self.lines) == length and "→" not in action.rpartition("]")[2]:
            del self.lines[-2:]

    def _is_new_kind(self, message):
        """By its chat, what can be done on it, and in play, the sign that opens its prompt."""
        verbs = {
            (b.get("callback_data", "").split(":")[0], b.get("style")) for b in message.buttons
        }
        signs = tuple(re.match(r"\W*", line)[0][:1] for line in message.text.splitlines()[-3:-1])
        is_play = ("m", None) in verbs or ("m", "success") in verbs or ("peek", None) in verbs
        kind = message.chat.id, frozenset(verbs), signs[-1:] if is_play else message.text
        return kind not in self._kinds and not self._kinds.add(kind)

    def _write(self, message, how):
        extras = ", with a picture" * bool(message.file) + ", with sound" * (
            how == "new" and not message.silent
        )
        self.lines.append(f"--- {message.chat.title}: {how}{extras}")
        self.lines += [f"    {line}".rstrip() for line in message.text.splitlines()]
        self.lines += ["    " + " ".join(f"[{b['text']}]" for b in row) for row in message.keyboard]
        self.lines.append("")


@sqlite_only
@pytest.mark.parametrize("language", locales.LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_a_match_reads_as_recorded(evening, request, game, language):
    title, names = (
        texts(language).plain("demo-group"),
        texts(language).plain("demo-players").split(", "),
    )
    ann = await evening.guest(names[0], language)
    bob = await evening.guest(names[1], language, known=False)
    # With a person as the third, these long transcripts do not depend on the computer's strategy.
    third = [await evening.guest(names[2], language)] if game in ("thousand", "hearts") else []
    room = await evening.group(ann, bob, *third, title=title)
    script = Script(evening, room)

    await script.note("The bot is added to the group")
    await script.tap(ann, texts(language, game).plain("game"))
    if link := (await script.tap(bob, "join:")).url:
        await bob.follow(link)
        await script.note(f"{bob.name} presses Start in the private chat")
    if third:
        await script.tap(*third, "join:")
    elif GAMES[game].min_seats > 2:
        await script.tap(ann, "bot+:")
    if game in ("maumau", "101", "hearts", "eights"):
        await script.tap(ann, "length:")
    if game == "thousand":
        await ann.press(room.board, f"option:{(await room.stored()).id}:rounds:1")
    await script.tap(ann, "start:")
    while GAMES[game].has_hands and not room.find("rematch:"):
        guest = await room.on_turn()
        label = guest.offered[0]["text"]
        await guest.move()
        await script.note(f"{guest.name} taps [{label}]")
    if not GAMES[game].has_hands:
        await script.tap(ann, "flip:")
        await script.tap(bob, "flip:")
        await script.tap(ann, "finish:")
    await script.tap(bob, "rematch:")

    path = Path(__file__).parent / "transcripts" / f"{game}.{language}.txt"
    if request.config.getoption("--rewrite-transcripts"):
        path.write_text("\n".join(script.lines), "utf-8")
    assert "\n".join(script.lines) == path.read_text("utf-8")
