"""What each command does, and the menus that list them."""

import re
from collections.abc import Awaitable, Callable, Iterator

from telegram import BotCommand, BotCommandScope

from bot.actions import which_table
from bot.actions.chat import groups, messages, preferences, records, statistics
from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.registry import NUMBER
from bot.actions.table import house_rules, invitations, learning, menu, moderation, opening, seating
from bot.tables.notices import GameMenu, Greeting, LanguageMenu, LiveTable, Privacy, RulesMenu
from bot.telegram.incoming.game_names import find_game, normalised
from bot.view import links
from bot.wording.texts import texts
from locales import LANGUAGES

Command = Callable[[Context, str], Awaitable[Answer]]

UNLISTED = ("start", "id")
_GROUP_ONLY = ("top",)


async def _start(ctx: Context, payload: str) -> Answer:
    """Answer /start, whose payload says which link, if any, the person has followed."""
    if not ctx.caller.in_private:
        await groups.greet(ctx)
    elif link := re.fullmatch(f"join-({NUMBER})-({NUMBER})", payload):
        return await seating.arrive(ctx, int(link[1]), int(link[2]))
    elif link := re.fullmatch(rf"lay-({NUMBER})-(\w+)", payload):
        return await records.show_cards_by_key(ctx, int(link[1]), link[2])
    elif table_link := links.link_in(payload):
        await ctx.reply(LiveTable(table_link))
    elif payload == "privacy":
        await ctx.reply(Privacy())
    elif payload == "games":
        return await opening.offer_games(ctx)
    elif payload not in ("", "hand"):
        return await invitations.follow(ctx, payload)
    elif not any([await seating.greet_the_seated(ctx), await messages.resend_hands(ctx)]):
        if payload == "hand":
            raise Refusal("no-hand")
        await ctx.reply(Greeting("welcome"))
    return None


async def _play(ctx: Context, name: str) -> Answer:
    if not name:
        return await opening.offer_games(ctx)
    named = find_game(name)
    if named.game:
        return await opening.open_table(ctx, named.game, named.preset)
    await ctx.reply(GameMenu("unknown-game"))
    return None


async def _rules(ctx: Context, name: str) -> None:
    game = find_game(name).game or None
    if name and not game:
        await ctx.reply(RulesMenu())
    else:
        await house_rules.show_rules(ctx, game)


def _at_a_table(name: str) -> Command:
    """Return a command that finds which table is meant, and runs the menu's entry there."""

    async def command(ctx: Context, person: str) -> Answer:
        found = await which_table.find(ctx, name, person)
        return await menu.COMMANDS[name](ctx, found.table.id)

    return command


async def _table(ctx: Context, person: str) -> Answer:
    if ctx.caller.in_private and await which_table.own_tables(ctx):
        await messages.show_hand(ctx)
        return None
    return await _at_a_table("table")(ctx, person)


async def _leave(ctx: Context, person: str) -> Answer:
    if ctx.caller.anonymous:
        raise Refusal("anonymous")
    return await _at_a_table("leave")(ctx, person)


async def _kick(ctx: Context, name: str) -> Answer:
    table, person = await which_table.find(ctx, "kick", name)
    if person:
        return await moderation.kick(ctx, table.id, person.id)
    await moderation.offer_kick(ctx, table.id)
    return None


async def _top(ctx: Context, name: str) -> None:
    await statistics.show_top(ctx, find_game(name).game)


async def _language(ctx: Context, name: str) -> None:
    for code in LANGUAGES:
        own_names = texts(code).plain("language-aliases").split(",")
        if normalised(name) in (code, *map(normalised, own_names)):
            return await preferences.set_language(ctx, code)
    return await ctx.reply(LanguageMenu())


async def _help(ctx: Context, _: str) -> Answer:
    return Say("help")


async def _id(ctx: Context, _: str) -> Answer:
    return Say("chat-id", id=str(ctx.caller.chat_id))


async def unknown(ctx: Context, _: str) -> Answer:
    return Say("unknown-command")


async def too_late(ctx: Context) -> Answer:
    """Refuse an old command, whose sender has stopped waiting and may no longer want it."""
    return Say("command-too-old")


async def talk(ctx: Context, _: str) -> None:
    """Answer a private message that is not a command."""
    await learning.answer_talk(ctx)


COMMANDS: dict[str, Command] = {
    "start": _start,
    "play": _play,
    "hand": lambda ctx, _: messages.show_hand(ctx),
    "table": _table,
    "rules": _rules,
    "leave": _leave,
    "kick": _kick,
    "stop": _at_a_table("stop"),
    "break": _at_a_table("break"),
    "stats": statistics.show_stats,
    "top": _top,
    "replay": lambda ctx, _: records.send_latest(ctx),
    "settings": lambda ctx, _: preferences.show(ctx),
    "language": _language,
    "privacy": lambda ctx, _: ctx.reply(Privacy()),
    "help": _help,
    "id": _id,
}


def command_menus(
    default_language: str,
) -> Iterator[tuple[list[BotCommand], BotCommandScope, str | None]]:
    """Yield each menu with its scope and language. None is for apps in a language that we lack."""
    for language in (None, *LANGUAGES):
        t = texts(language or default_language)
        for scope, left_out in (
            (BotCommandScope.ALL_GROUP_CHATS, UNLISTED),
            (BotCommandScope.ALL_PRIVATE_CHATS, (*UNLISTED, *_GROUP_ONLY)),
        ):
            names = (name for name in COMMANDS if name not in left_out)
            listed = [BotCommand(name, t.plain(f"command-{name}")) for name in names]
            yield listed, BotCommandScope(scope), language
