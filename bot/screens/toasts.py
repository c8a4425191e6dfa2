"""The answer to a press, which only the presser sees."""

from typing import assert_never

from bot.screens import buttons, parts
from bot.screens.games import LOOKS
from bot.screens.letters import localised
from bot.screens.screen import MAX_TOAST, Toast, width
from bot.screens.texts import Texts
from bot.tables import answers


def toast(t: Texts, answer: answers.Answer, username: str) -> Toast:
    match answer:
        case None:
            return Toast()
        case answers.Say():
            return Toast(_trimmed(t.plain(answer.key, **localised(t, answer.args))), answer.alert)
        case answers.JoinLink(table_id, user_id):
            return Toast(url=buttons.start_link(username, f"join-{table_id}-{user_id}"))
        case answers.PrivacyLink():
            return Toast(url=buttons.start_link(username, "privacy"))
        case answers.Gist(table):
            gist = t.plain(f"gist-{table.game_name}")
            if parts.has_house_rules(table):
                # The last sentence, on who wins, makes room: it may be just what has changed.
                gist = f"{gist.rpartition('. ')[0]}. {t.plain('see-house-rules')}"
            return Toast(_trimmed(gist), alert=True)
        case answers.Peek(scene):
            cards = " ".join(map(t.card, scene.view.hand))
            return Toast(_trimmed(t.plain("your-cards", cards=cards)), alert=True)
        case answers.Flipped(scene, events):
            names = parts.names_at(t, scene.table)
            told = [
                t.plain(f"event-{e.kind}", **parts.event_details(t, e, names)) for e in events[:2]
            ]
            if not scene.table.is_open:
                told.append(t.plain("match-over"))
            return Toast(_trimmed(" · ".join(told)))
        case answers.NotPlayed(scene, key):
            name = parts.names_at(t, scene.table)[scene.view.turn or 0]
            details = LOOKS[scene.table.game_name].refusal_details(t, scene.view)
            return Toast(_trimmed(t.plain(key, name=name, **details)))
        case _:
            assert_never(answer)


def _trimmed(text: str) -> str:
    if width(text) <= MAX_TOAST:
        return text
    while width(text) >= MAX_TOAST:
        text = text.rpartition(" ")[0]
    return text + "…"
