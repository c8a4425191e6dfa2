"""`/settings` and `/language`, for a group and for a person."""

from msgspec.structs import replace

from bot.tables import profiles
from bot.tables.answers import Answer, Refusal, Say
from bot.tables.model import Table
from bot.tables.notices import GroupSettings, PersonalSettings, Text
from bot.tables.people import Chat
from bot.tables.visit import Visit
from bot.tables.work import Work
from locales import LANGUAGES

TURN_SECONDS = (30, 60, 120, 300, 3600, 24 * 3600)


async def show(visit: Visit) -> None:
    notice: PersonalSettings | GroupSettings
    if visit.caller.in_private:
        person = await visit.person()
        notice = PersonalSettings(person.silent, person.auto_draw)
    else:
        chat = await visit.chat()
        notice = GroupSettings(chat.turn_seconds or visit.work.defaults.turn_seconds, chat.pictures)
    await visit.reply(notice, in_place=True)


async def change(visit: Visit, name: str, value: str) -> Answer:
    await _change(visit, name, value)
    await show(visit)
    return Say("saved")


async def set_language(visit: Visit, language: str) -> None:
    await _change(visit, "language", language)
    await visit.reply(Text("language-set"), in_place=True)


def apply_to(table: Table, chat: Chat, work: Work) -> None:
    table.language, table.pictures = chat.language, chat.pictures
    table.turn_seconds = chat.turn_seconds or work.defaults.turn_seconds


async def _change(visit: Visit, name: str, text: str) -> None:
    switch: dict[str, object] = {"on": True, "off": False}
    choices: dict[str, dict[str, object]] = {"language": {code: code for code in LANGUAGES}}
    if visit.caller.in_private:
        choices |= {"silent": switch, "auto_draw": switch}
    else:
        choices |= {"pictures": switch, "turn_seconds": {str(n): n for n in TURN_SECONDS}}
    if text not in choices.get(name, ()):
        raise Refusal("old-button")
    value = choices[name][text]

    if visit.caller.in_private:
        await profiles.save(visit.work, replace(await visit.person(), **{name: value}))
        return
    chat = await visit.chat()
    tables = await visit.work.tables_in(chat.id)
    if tables and all(table.host_id != visit.user_id for table in tables) and not visit.is_admin:
        raise Refusal("settings-are-for-host")
    setattr(chat, name, value)
    for table in tables:
        apply_to(table, chat, visit.work)
