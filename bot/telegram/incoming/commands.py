"""What each command does, and the menus that list them."""

import re
from collections.abc import Awaitable, Callable, Iterator

from telegram import BotCommand, BotCommandScope

from bot.actions import (
    breaks,
    groups,
    house_rules,
    lobby,
    menus,
    moderation,
    preferences,
    recall,
    seating,
    standings,
)
from bot.actions.answers import Answer, Say
from bot.actions.context import Context
from bot.tables.notices import GameMenu, LanguageMenu, Privacy, roll_of
from bot.telegram.incoming import game_names
from bot.telegram.incoming.game_names import as_typed
from bot.telegram.incoming.presses import NUMBER
from bot.wording.texts import texts
from locales import LANGUAGES

Command = Callable[[Context, str], Awaitable[Answer]]

UNLISTED = ("start", "id")
_GROUP_ONLY = ("kick", "break", "top")


async def _start(ctx: Context, payload: str) -> Answer:
    if not ctx.caller.in_private:
        await groups.greet(ctx)
    elif link := re.fullmatch(f"join-({NUMBER})-({NUMBER})", payload):
        return await seating.arrive(ctx, int(link[1]), int(link[2]))
    elif payload == "privacy":
        await ctx.reply(Privacy())
    elif await seating.arrive_without_link(ctx):
        pass
    elif payload == "hand":
        await recall.hand(ctx)
    else:
        await ctx.reply(GameMenu("welcome"))
    return None


async def _play(ctx: Context, name: str) -> Answer:
    if not name:
        return await lobby.offer_games(ctx)
    if (named := game_names.find(name)).game:
        return await lobby.open_table(ctx, named.game, named.preset)
    await ctx.reply(GameMenu("unknown-game"))
    return None


async def _rules(ctx: Context, name: str) -> None:
    game = game_names.find(name).game or None
    await (
        house_rules.ask_which_game(ctx) if name and not game else house_rules.show_rules(ctx, game)
    )


async def _kick(ctx: Context, name: str) -> Answer:
    if name and not ctx.caller.in_private:
        table = await ctx.require_table_here()
        people = (*(seat.person for seat in table.seats), *table.arriving)
        for person, shown in zip(people, texts(table.language).names(roll_of(table)), strict=True):
            if person and shown.casefold() == name.casefold():
                return await moderation.kick(ctx, table.id, person.id)
    await moderation.offer_kick(ctx)
    return None


async def _top(ctx: Context, name: str) -> None:
    await standings.show_top(ctx, game_names.find(name).game)


async def _language(ctx: Context, name: str) -> None:
    for code in LANGUAGES:
        own_names = texts(code).plain("language-aliases").split(",")
        if as_typed(name) in (code, *map(as_typed, own_names)):
            return await preferences.set_language(ctx, code)
    return await ctx.reply(LanguageMenu())


async def _help(ctx: Context, _: str) -> Answer:
    return Say("help")


async def _id(ctx: Context, _: str) -> Answer:
    return Say("chat-id", id=str(ctx.caller.chat_id))


async def unknown(ctx: Context, _: str) -> Answer:
    return Say("unknown-command")


async def too_late(ctx: Context) -> Answer:
    """Whoever sent it has long stopped waiting, and may no longer want it."""
    return Say("command-too-old")


async def talk(ctx: Context, _: str) -> None:
    await menus.point_to_group(ctx)


COMMANDS: dict[str, Command] = {
    "start": _start,
    "play": _play,
    "hand": lambda ctx, _: recall.hand(ctx),
    "table": lambda ctx, _: recall.table(ctx),
    "rules": _rules,
    "leave": lambda ctx, _: seating.leave_by_command(ctx),
    "kick": _kick,
    "stop": lambda ctx, _: moderation.stop(ctx),
    "break": lambda ctx, _: breaks.call_by_command(ctx),
    "stats": lambda ctx, _: standings.show_stats(ctx),
    "top": _top,
    "replay": lambda ctx, _: standings.send_latest_record(ctx),
    "settings": lambda ctx, _: preferences.show(ctx),
    "language": _language,
    "privacy": lambda ctx, _: ctx.reply(Privacy()),
    "help": _help,
    "id": _id,
}


def command_menus(
    default_language: str,
) -> Iterator[tuple[list[BotCommand], BotCommandScope, str | None]]:
    """Each menu with its scope and language. None is for apps in a language that we lack."""
    for language in (None, *LANGUAGES):
        t = texts(language or default_language)
        for scope, left_out in (
            (BotCommandScope.ALL_GROUP_CHATS, UNLISTED),
            (BotCommandScope.ALL_PRIVATE_CHATS, (*UNLISTED, *_GROUP_ONLY)),
        ):
            names = (name for name in COMMANDS if name not in left_out)
            menu = [BotCommand(name, t.plain(f"command-{name}")) for name in names]
            yield menu, BotCommandScope(scope), language
