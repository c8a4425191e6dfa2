"""What each command does, and the menus that list them."""

import re
from collections.abc import Awaitable, Callable, Iterator
from functools import cache

from telegram import BotCommand, BotCommandScope

from bot.chat.presses import NUMBER
from bot.screens.texts import texts
from bot.tables import (
    groups,
    house_rules,
    lobby,
    moderation,
    preferences,
    recall,
    seating,
    standings,
)
from bot.tables.answers import Answer, Say
from bot.tables.notices import GameMenu, LanguageMenu, Privacy
from bot.tables.visit import Visit
from games.registry import GAMES
from locales import LANGUAGES

Command = Callable[[Visit, str], Awaitable[Answer]]

_GROUP_ONLY = ("kick", "top")


async def _start(visit: Visit, payload: str) -> Answer:
    if not visit.caller.in_private:
        await groups.greet(visit)
    elif link := re.fullmatch(f"join-({NUMBER})-({NUMBER})", payload):
        return await seating.arrive(visit, int(link[1]), int(link[2]))
    elif payload == "privacy":
        await visit.reply(Privacy())
    elif answer := await seating.arrive_without_link(visit):
        return answer
    elif payload == "hand":
        await recall.hand(visit)
    else:
        await visit.reply(GameMenu("welcome"))
    return None


async def _play(visit: Visit, name: str) -> Answer:
    if not name:
        return await lobby.offer_games(visit)
    if game := _game_names().get(_as_typed(name)):
        return await lobby.open_table(visit, game)
    await visit.reply(GameMenu("unknown-game"))
    return None


async def _rules(visit: Visit, name: str) -> None:
    game = _game_names().get(_as_typed(name))
    await (
        house_rules.ask_which_game(visit)
        if name and not game
        else house_rules.show_rules(visit, game)
    )


async def _top(visit: Visit, name: str) -> None:
    await standings.show_top(visit, _game_names().get(_as_typed(name), ""))


async def _language(visit: Visit, name: str) -> None:
    for code in LANGUAGES:
        own_names = texts(code).plain("language-aliases").split(",")
        if _as_typed(name) in (code, *map(_as_typed, own_names)):
            return await preferences.set_language(visit, code)
    return await visit.reply(LanguageMenu())


async def _help(visit: Visit, _: str) -> Answer:
    return Say("help")


async def unknown(visit: Visit, _: str) -> Answer:
    return Say("unknown-command")


COMMANDS: dict[str, Command] = {
    "start": _start,
    "play": _play,
    "hand": lambda visit, _: recall.hand(visit),
    "table": lambda visit, _: recall.table(visit),
    "rules": _rules,
    "leave": lambda visit, _: seating.leave_by_command(visit),
    "kick": lambda visit, _: moderation.offer_kick(visit),
    "stop": lambda visit, _: moderation.stop(visit),
    "stats": lambda visit, _: standings.show_stats(visit),
    "top": _top,
    "replay": lambda visit, _: standings.send_latest_record(visit),
    "settings": lambda visit, _: preferences.show(visit),
    "language": _language,
    "privacy": lambda visit, _: visit.reply(Privacy()),
    "help": _help,
}


def menus(default_language: str) -> Iterator[tuple[list[BotCommand], BotCommandScope, str | None]]:
    """Each menu with its scope and language. None is for apps in a language that we lack."""
    for language in (None, *LANGUAGES):
        t = texts(language or default_language)
        for scope, left_out in (
            (BotCommandScope.ALL_GROUP_CHATS, ("start",)),
            (BotCommandScope.ALL_PRIVATE_CHATS, ("start", *_GROUP_ONLY)),
        ):
            names = (name for name in COMMANDS if name not in left_out)
            menu = [BotCommand(name, t.plain(f"command-{name}")) for name in names]
            yield menu, BotCommandScope(scope), language


@cache
def _game_names() -> dict[str, str]:
    known: dict[str, str] = {}
    for game in GAMES:
        for t in map(texts, LANGUAGES):
            names = (game, t.plain(f"game-{game}"), *t.plain(f"alias-{game}").split(","))
            known |= dict.fromkeys(map(_as_typed, names), game)
    return known


def _as_typed(name: str) -> str:
    """Whatever the case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))
