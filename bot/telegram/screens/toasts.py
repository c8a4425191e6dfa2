"""The answer to a press, which only the presser sees."""

from bot.actions import answers
from bot.telegram.screens import buttons
from bot.telegram.screens.screen import MAX_TOAST, Toast, width
from bot.wording.answers import in_words
from bot.wording.texts import Texts


def toast(t: Texts, answer: answers.Answer, username: str) -> Toast:
    match answer:
        case None:
            return Toast()
        case answers.JoinLink(table_id, user_id):
            return Toast(url=buttons.start_link(username, f"join-{table_id}-{user_id}"))
        case answers.PrivacyLink():
            return Toast(url=buttons.start_link(username, "privacy"))
    read_slowly = isinstance(answer, answers.Gist | answers.Peek)
    alert = answer.alert if isinstance(answer, answers.Say) else read_slowly
    return Toast(_trimmed(in_words(t, answer)), alert)


def _trimmed(text: str) -> str:
    if width(text) <= MAX_TOAST:
        return text
    while width(text) >= MAX_TOAST:
        text = text.rpartition(" ")[0]
    return text + "…"
