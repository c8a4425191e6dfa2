"""From a button's data, in the chat or on the page, to its action.

The data is untrusted: it need not come from any real button.
"""

import re
from collections.abc import Awaitable, Callable

from bot.actions.chat import messages, preferences, privacy, records, statistics
from bot.actions.context import Answer, Context, Refusal
from bot.actions.table import (
    clock,
    house_rules,
    invitations,
    learning,
    lobby,
    moderation,
    opening,
    play,
    seating,
)
from bot.tables.notices import TableMenu
from bot.tables.policy import rights

# The commands that are about one table, which can also be chosen from a menu.
AT_A_TABLE: dict[str, Callable[[Context, int], Awaitable[Answer]]] = {
    "table": messages.show_table,
    "rules": house_rules.show_table_rules,
    "leave": seating.leave,
    "break": clock.call_break,
    "kick": moderation.offer_kick,
    "stop": moderation.stop,
    "stop?": moderation.offer_stop,
    "let-back": moderation.offer_let_back,
    "new-link": invitations.renew,
    "how-cards-lay": records.show_cards,
}
# Those that a table's own menu has, each with the right that it takes.
_IN_THE_MENU = {
    "how-cards-lay": "lay",
    "break": "break",
    "new-link": "link",
    "kick": "remove",
    "let-back": "let-back",
    "stop?": "stop",
    "leave": "leave",
}


async def _show_menu(ctx: Context, table_id: int) -> None:
    table = await ctx.party_table(table_id, "menu")
    who = await ctx.who(table)
    if ctx.is_inside(table) and ctx.is_admin:
        who = who._replace(role=rights.Role.ADMIN)
    commands = (
        name for name, right in _IN_THE_MENU.items() if not rights.objection(right, table, who)
    )
    menu = TableMenu(table.id, table.game.name, tuple(commands), table.home.code)
    await ctx.reply(menu, about=table)


async def _choose(ctx: Context, command: str, table_id: int) -> Answer:
    """As if they had typed the command. The menu is then spent."""
    if command not in AT_A_TABLE:
        raise Refusal("old-button")
    answer = await AT_A_TABLE[command](ctx.as_typed(), table_id)
    await ctx.tx.spend(ctx.caller.chat_id, ctx.caller.pressed_message or 0)
    return answer


# Each verb's handler, and the types of its arguments. Buttons stay in chats for ever, so a verb
# may be added or dropped, but never changes its meaning.
ROUTES: dict[str, tuple[Callable[..., Awaitable[Answer]], tuple[type, ...]]] = {
    "new": (opening.offer_games, ()),
    "open": (opening.open_table, (str,)),
    "rematch": (opening.rematch, (int,)),
    "another": (opening.offer_another_game, (int,)),
    "game": (opening.choose_game, (int, str)),
    "redeal": (opening.deal_with_newcomers, (int,)),
    "menu": (_show_menu, (int,)),
    "which": (_choose, (str, int)),
    "link": (invitations.renew, (int,)),
    "pace": (clock.set_pace, (int, int)),
    "remind": (clock.remind, (int,)),
    "bot+": (lobby.add_computer, (int,)),
    "bot-": (lobby.remove_computer, (int,)),
    "side": (lobby.change_sides, (int,)),
    "start": (lobby.start, (int,)),
    "page": (house_rules.turn_page, (int, str)),
    "option": (house_rules.set_option, (int, str, str)),
    "length": (house_rules.set_length, (int, str)),
    "preset": (house_rules.set_preset, (int, str)),
    "level": (house_rules.set_level, (int, str)),
    "series": (house_rules.set_series, (int, str)),
    "gist": (house_rules.gist, (int,)),
    "rules": (house_rules.show_rules, (str,)),
    "join": (opening.join, (int,)),
    "arrive": (seating.go_on_arriving, (int,)),
    "leave": (seating.leave, (int,)),
    "resume": (seating.resume, (int,)),
    "m": (play.press_move, (int, int, str)),
    "unpick": (play.close_picker, (int, int)),
    "gap": (play.tap_gap, ()),
    "peek": (play.peek, (int,)),
    "explain": (learning.explain, (int,)),
    "no-tips": (learning.stop_tips, (int,)),
    "hint": (learning.ask_for_hint, (int,)),
    "same-deal": (learning.deal_again, (int,)),
    "lay": (records.show_cards, (int,)),
    "record": (records.send, (int, str)),
    "sleep": (clock.fall_asleep, (int,)),
    "wake": (clock.wake_up, (int,)),
    "no-more": (clock.decline_ahead, (int, int, int)),
    "flip": (play.flip, (int,)),
    "auto": (play.start_auto, (int,)),
    "pause": (play.pause_auto, (int,)),
    "finish": (play.finish, (int,)),
    "kick?": (moderation.offer_kick, (int,)),
    "kick": (moderation.kick, (int, int)),
    "second": (moderation.agree, (int, int)),
    "let-back?": (moderation.offer_let_back, (int,)),
    "let-back": (moderation.let_back, (int, int)),
    "set": (preferences.change, (str, str)),
    "language": (preferences.set_language, (str,)),
    "top": (statistics.show_top, (str, str)),
    "forget": (privacy.offer_to_forget, ()),
    "erase": (privacy.forget, ()),
    "call": (lobby.call_players, (int,)),
    "break": (clock.call_break, (int,)),
    "unbreak": (clock.end_break, (int,)),
    "stop?": (moderation.offer_stop, (int,)),
    "stop": (moderation.confirm_stop, (int,)),
    "withdraw": (moderation.say_no, (int, int)),
    "close": (messages.dismiss, (int,)),
}


NUMBER = "[0-9]{1,18}"  # fits the database's integers


def is_at_a_table(verb: str) -> bool:
    """Such a verb names its table first, and asks for nothing that `rights` does not allow."""
    return verb in ROUTES and ROUTES[verb][1][:1] == (int,)


async def perform(data: str, ctx: Context) -> Answer:
    verb, *texts = data.split(":")
    if verb not in ROUTES:
        raise Refusal("old-button")
    handler, kinds = ROUTES[verb]
    fields = list(zip(kinds, texts, strict=False))
    if len(texts) != len(kinds) or any(k is int and not re.fullmatch(NUMBER, t) for k, t in fields):
        raise Refusal("old-button")
    return await handler(ctx, *(kind(text) for kind, text in fields))
