"""From a button's data, in the chat or on the page, to its action.

The data is untrusted: it need not come from any real button.
"""

import re
from collections.abc import Awaitable, Callable

from bot.actions.chat import preferences, privacy, recall, standings
from bot.actions.context import Answer, Context, Refusal
from bot.actions.table import house_rules, lobby, moderation, play, seating

# Each verb's handler, and the types of its arguments. Buttons stay in chats for ever, so a verb
# may be added or dropped, but never changes its meaning.
ROUTES: dict[str, tuple[Callable[..., Awaitable[Answer]], tuple[type, ...]]] = {
    "new": (lobby.offer_games, ()),
    "open": (lobby.open_table, (str,)),
    "rematch": (lobby.rematch, (int,)),
    "bot+": (lobby.add_computer, (int,)),
    "bot-": (lobby.remove_computer, (int,)),
    "start": (lobby.start, (int,)),
    "page": (house_rules.turn_page, (int, str)),
    "option": (house_rules.set_option, (int, str, str)),
    "length": (house_rules.set_length, (int, str)),
    "preset": (house_rules.set_preset, (int, str)),
    "level": (house_rules.set_level, (int, str)),
    "gist": (house_rules.gist, (int,)),
    "rules": (house_rules.show_rules, (str,)),
    "join": (seating.join, (int,)),
    "leave": (seating.leave, (int,)),
    "resume": (seating.resume, (int,)),
    "m": (play.press_move, (int, int, str)),
    "unpick": (play.close_picker, (int, int)),
    "gap": (play.tap_gap, ()),
    "peek": (play.peek, (int,)),
    "flip": (play.flip, (int,)),
    "auto": (play.start_auto, (int,)),
    "pause": (play.pause_auto, (int,)),
    "finish": (play.finish, (int,)),
    "kick": (moderation.kick, (int, int)),
    "second": (moderation.second, (int, int)),
    "appeals": (moderation.show_appeals, (int,)),
    "readmit": (moderation.readmit, (int, int, str)),
    "set": (preferences.change, (str, str)),
    "language": (preferences.set_language, (str,)),
    "top": (standings.show_top, (str, str)),
    "forget": (privacy.offer_to_forget, ()),
    "erase": (privacy.forget, ()),
    "call": (lobby.call_players, (int,)),
    "break": (moderation.call_break, (int,)),
    "unbreak": (moderation.end_break, (int,)),
    "stop?": (moderation.offer_stop, (int,)),
    "stop": (moderation.confirm_stop, (int,)),
    "withdraw": (moderation.withdraw, (int, int)),
    "close": (recall.dismiss, (int,)),
}


NUMBER = "[0-9]{1,18}"  # fits the database's integers


async def perform(data: str, ctx: Context) -> Answer:
    verb, *texts = data.split(":")
    if verb not in ROUTES:
        raise Refusal("old-button")
    handler, kinds = ROUTES[verb]
    fields = list(zip(kinds, texts, strict=False))
    if len(texts) != len(kinds) or any(k is int and not re.fullmatch(NUMBER, t) for k, t in fields):
        raise Refusal("old-button")
    return await handler(ctx, *(kind(text) for kind, text in fields))
