"""What a page may ask for: some of what buttons do, through the same entry point."""

import hashlib
from collections.abc import Awaitable, Callable

from bot.actions import answers, breaks, flips, lobby, play, seating
from bot.actions.answers import Answer, Refusal
from bot.actions.context import Caller, Context
from bot.actions.entry import Admission, Entry, Request, Via
from bot.storage import inbox
from bot.tables.people import Person
from bot.tables.transaction import Transaction
from bot.web.protocol import Act, Done
from bot.wording.answers import in_words
from bot.wording.texts import Texts, texts

_VERBS: dict[str, Callable[[Context, int], Awaitable[Answer]]] = {
    "start": lobby.start,
    "bot+": lobby.add_computer,
    "rematch": lobby.rematch,
    "resume": seating.resume,
    "unbreak": breaks.end,
    "flip": flips.flip,
    "auto": flips.start_auto,
    "pause": flips.pause_auto,
}
# These point to the private chat, or say what the page shows anyway.
_NEEDLESS = {
    *("dealt", "dealt-here", "hand-held", "seated", "seated-here", "computers-now"),
    *("auto-started", "auto-paused"),
}


async def perform(entry: Entry, person: Person, act: Act) -> Done:
    async def action(ctx: Context) -> Answer:
        if act.verb == "m":
            return await play.press_move(ctx, int(act.table), act.stamp, act.move)
        if act.verb not in _VERBS:
            raise Refusal("old-button")
        return await _VERBS[act.verb](ctx, int(act.table))

    async def claim(tx: Transaction) -> bool:
        # Among the ids of updates, which are never negative.
        digest = hashlib.sha256(f"{person.id} {act.id}".encode()).digest()
        return await inbox.claim(tx.session, -1 - (int.from_bytes(digest[:8]) >> 1), tx.date)

    if entry.admit(person.id, Via.PRESS) is not Admission.SERVE:
        return Done(act.id, texts(person.language).plain("slow-down"))
    # As from their private chat: a link proves no membership of the group, only a seat does.
    caller = Caller(person, person.id, 0, "", admin=False, on_page=True)
    answer, language = await entry.perform(Request(caller, action, Via.PRESS, claim))
    return Done(act.id, _in_words(texts(language), answer))


def _in_words(t: Texts, answer: Answer) -> str:
    match answer:
        case answers.Say() if answer.key not in _NEEDLESS:
            return in_words(t, answer)
        case answers.NotPlayed():
            return in_words(t, answer)
        case answers.JoinLink():
            return t.plain("live-join")
    return ""
