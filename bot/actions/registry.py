"""Every action in one table: its verb, its handler, its right, its label and its place.

A button's data is a verb and its arguments, with colons between them. Buttons stay in chats for
ever, so a verb may be added or dropped, but never changes its meaning.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Literal

from bot.actions.chat import messages, preferences, privacy, records, statistics
from bot.actions.context import Answer, Context, Refusal
from bot.actions.table import (
    clock,
    house_rules,
    invitations,
    learning,
    lobby,
    menu,
    moderation,
    opening,
    play,
    seating,
)
from bot.tables.action import Action

NUMBER = "[0-9]{1,18}"  # Such a number fits the database's integers.


class Place(Enum):
    """Where the live table puts an action."""

    MAIN = auto()
    BESIDE_MAIN = auto()
    ANSWERS = auto()  # These stand under a question that the others are waiting on.
    HELP = auto()
    OPTIONS = auto()
    MENU = auto()
    NOWHERE = auto()


@dataclass(frozen=True)
class Spec:
    verb: str = ""  # A link has no verb and no handler.
    handler: Callable[..., Awaitable[Answer]] | None = None
    arguments: tuple[type, ...] = (int,)  # Most verbs take just the id of a table.
    _: KW_ONLY
    # The action is offered, with its table's id, to whoever has any of these rights.
    rights: tuple[Action, ...] = ()
    label: Action | None = None  # It borrows this action's label.
    emoji: str = ""
    style: Literal["success", "primary", "danger"] | None = None
    place: Place = Place.MENU


# These are the usual types of arguments. Each begins with the id of a table.
_CHOICE = (int, str)
_PAIR = (int, int)

# The live table lists actions in this order.
REGISTRY: dict[Action, Spec] = {
    Action.RULES: Spec("gist", house_rules.show_short_rules, rights=(Action.RULES,), emoji="📖"),
    Action.LENGTH: Spec("length", house_rules.set_length, _CHOICE, place=Place.OPTIONS),
    Action.PRESET: Spec("preset", house_rules.set_preset, _CHOICE, place=Place.OPTIONS),
    Action.FEATURED_RULE: Spec(
        "option", house_rules.set_option, (*_CHOICE, str), place=Place.OPTIONS
    ),
    Action.LEVEL: Spec("level", house_rules.set_level, _CHOICE, emoji="🤖", place=Place.OPTIONS),
    Action.PACE: Spec("pace", clock.set_pace, _PAIR, place=Place.OPTIONS),
    Action.RULE_VALUE: Spec("option", house_rules.set_option, (*_CHOICE, str), place=Place.OPTIONS),
    Action.RULE_SWITCH: Spec(
        "option", house_rules.set_option, (*_CHOICE, str), place=Place.OPTIONS
    ),
    Action.SERIES: Spec("series", house_rules.set_series, _CHOICE, place=Place.OPTIONS),
    Action.TURN_TIME: Spec("pace", clock.set_pace, _PAIR, place=Place.OPTIONS),
    # These are offered at a table.
    Action.INVITE: Spec(emoji="📨", style="success", place=Place.MAIN),
    Action.JOIN: Spec(
        "join", opening.join, rights=(Action.JOIN,), emoji="🙋", style="success", place=Place.MAIN
    ),
    Action.IM_IN: Spec(
        "join", opening.join, rights=(Action.JOIN,), emoji="🙋", style="success", place=Place.MAIN
    ),
    Action.ARRIVE: Spec(
        "arrive", seating.go_on_arriving, rights=(Action.ARRIVE,), place=Place.MAIN
    ),
    Action.ADD_COMPUTER: Spec(
        "bot+",
        lobby.add_computer,
        rights=(Action.ADD_COMPUTER,),
        emoji="🤖",
        place=Place.BESIDE_MAIN,
    ),
    Action.CHANGE_SIDES: Spec(
        "side",
        lobby.change_sides,
        rights=(Action.CHANGE_SIDES,),
        emoji="🔄",
        place=Place.BESIDE_MAIN,
    ),
    Action.CALL: Spec(
        "call", lobby.call_players, rights=(Action.CALL,), emoji="📣", place=Place.BESIDE_MAIN
    ),
    Action.START: Spec(
        "start", lobby.start, rights=(Action.START,), emoji="▶️", style="primary", place=Place.MAIN
    ),
    Action.MY_HAND: Spec(
        "peek", play.peek, rights=(Action.MY_HAND,), emoji="👀", place=Place.NOWHERE
    ),
    Action.AUTO: Spec(
        "auto", play.start_auto, rights=(Action.AUTO,), emoji="⏩", place=Place.BESIDE_MAIN
    ),
    Action.PAUSE: Spec(
        "pause", play.pause_auto, rights=(Action.PAUSE,), emoji="⏸", place=Place.BESIDE_MAIN
    ),
    Action.FLIP: Spec(
        "flip", play.flip, rights=(Action.FLIP,), emoji="🎴", style="success", place=Place.MAIN
    ),
    Action.FINISH: Spec("finish", play.finish, rights=(Action.FINISH,), emoji="🏁"),
    Action.BREAK: Spec("break", clock.call_break, rights=(Action.BREAK,), emoji="☕"),
    Action.RESUME: Spec(
        "unbreak",
        clock.end_break,
        rights=(Action.RESUME,),
        emoji="▶️",
        style="primary",
        place=Place.MAIN,
    ),
    Action.IM_BACK: Spec(
        "resume",
        seating.come_back,
        rights=(Action.IM_BACK,),
        emoji="👋",
        style="primary",
        place=Place.MAIN,
    ),
    Action.REMATCH: Spec(
        "rematch",
        opening.rematch,
        rights=(Action.REMATCH,),
        emoji="🔁",
        style="success",
        place=Place.MAIN,
    ),
    Action.ANOTHER_GAME: Spec(
        "another",
        opening.offer_another_game,
        rights=(Action.REMATCH, Action.OPTIONS),
        emoji="🎲",
        place=Place.BESIDE_MAIN,
    ),
    Action.REDEAL: Spec(
        "redeal",
        opening.deal_with_newcomers,
        rights=(Action.REDEAL,),
        emoji="🔁",
        style="success",
        place=Place.ANSWERS,
    ),
    Action.NEW_LINK: Spec("link", invitations.renew, rights=(Action.NEW_LINK,), emoji="🔗"),
    Action.MENU: Spec("menu", menu.show, rights=(Action.MENU,), emoji="☰", place=Place.NOWHERE),
    Action.REMIND: Spec("remind", clock.remind, rights=(Action.REMIND,), emoji="🔔"),
    Action.EXPLAIN: Spec(
        "explain", learning.explain, rights=(Action.EXPLAIN,), emoji="❓", place=Place.HELP
    ),
    Action.NO_TIPS: Spec("no-tips", learning.stop_tips, rights=(Action.NO_TIPS,)),
    Action.HINT: Spec(
        "hint", learning.ask_for_hint, rights=(Action.HINT,), emoji="💡", place=Place.HELP
    ),
    Action.ASLEEP: Spec("sleep", clock.fall_asleep, rights=(Action.ASLEEP,), emoji="😴"),
    Action.AWAKE: Spec("wake", clock.wake_up, rights=(Action.AWAKE,), emoji="☀️"),
    Action.HOW_CARDS_LAY: Spec(
        "lay",
        records.show_cards,
        rights=(Action.HOW_CARDS_LAY,),
        emoji="🔍",
        place=Place.BESIDE_MAIN,
    ),
    Action.SAME_DEAL: Spec(
        "same-deal",
        learning.deal_again,
        rights=(Action.SAME_DEAL,),
        emoji="🔂",
        place=Place.BESIDE_MAIN,
    ),
    Action.NEW_GAME: Spec("new", opening.offer_games, (), emoji="🆕", place=Place.BESIDE_MAIN),
    Action.AGREE: Spec(
        "second", moderation.agree, _PAIR, emoji="👍", style="danger", place=Place.ANSWERS
    ),
    Action.NO: Spec("withdraw", moderation.say_no, _PAIR, emoji="✋", place=Place.ANSWERS),
    Action.WITHDRAW: Spec("withdraw", moderation.say_no, _PAIR, place=Place.ANSWERS),
    Action.ADJUST: Spec("adjust", play.adjust, (*_PAIR, str), place=Place.BESIDE_MAIN),
    Action.MOVE: Spec("m", play.press_move, (*_PAIR, str), place=Place.MAIN),
    Action.NO_MORE: Spec("no-more", clock.decline_ahead, (*_PAIR, int)),
    Action.REMOVE_COMPUTER: Spec(
        "bot-", lobby.remove_computer, rights=(Action.OPTIONS,), emoji="➖"
    ),
    Action.KICK: Spec("kick?", moderation.offer_kick, rights=(Action.KICK,), emoji="🚫"),
    Action.LET_BACK: Spec(
        "let-back?", moderation.offer_let_back, rights=(Action.LET_BACK,), emoji="🤝"
    ),
    Action.LEAVE: Spec("leave", seating.leave, rights=(Action.LEAVE,), emoji="🚪"),
    Action.STOP: Spec("stop?", moderation.offer_stop, rights=(Action.STOP,), emoji="⏹"),
    # These are on menus and other notices.
    Action.OPEN_GAME: Spec("open", opening.open_table, (str,)),
    Action.CHOOSE_GAME: Spec("game", opening.choose_game, _CHOICE),
    Action.RULES_OF_GAME: Spec("rules", house_rules.show_rules, (str,)),
    Action.RUN_COMMAND: Spec("which", menu.run_command, (str, int)),
    Action.RECORD: Spec("record", records.send, _CHOICE, emoji="📄"),
    Action.CONFIRM_STOP: Spec(
        "stop", moderation.confirm_stop, label=Action.STOP, emoji="⏹", style="danger"
    ),
    Action.KICK_PERSON: Spec("kick", moderation.kick, _PAIR),
    Action.LET_PERSON_BACK: Spec("let-back", moderation.let_back, _PAIR),
    Action.SETTING: Spec("set", preferences.change, (str, str)),
    Action.LANGUAGE: Spec("language", preferences.set_language, (str,)),
    Action.TOP: Spec("top", statistics.show_top, (str, str)),
    Action.FORGET_ME: Spec("forget", privacy.offer_to_forget, (), emoji="🗑", style="danger"),
    Action.CONFIRM_FORGET: Spec(
        "erase", privacy.forget, (), label=Action.FORGET_ME, emoji="🗑", style="danger"
    ),
    Action.CLOSE: Spec("close", messages.dismiss, emoji="✖️"),
    # Only the chat needs these, to get about.
    Action.OPTIONS: Spec("page", house_rules.turn_page, _CHOICE, emoji="⚙️"),
    Action.MORE_OPTIONS: Spec("page", house_rules.turn_page, _CHOICE, emoji="🎛"),
    Action.CLOCK: Spec("page", house_rules.turn_page, _CHOICE, emoji="⏳"),
    Action.BACK: Spec("page", house_rules.turn_page, _CHOICE, emoji="↩️"),
    Action.UNPICK: Spec("unpick", play.close_picker, _PAIR, label=Action.BACK),
    Action.GAP: Spec("gap", play.tap_gap, ()),
    Action.PLAY: Spec(emoji="🃏", style="primary"),
    Action.ADD_TO_GROUP: Spec(emoji="👥"),
    # These have no emoji, so that three buttons fit in a row.
    Action.TO_GROUP: Spec(),
    Action.OPEN_TABLE: Spec(style="primary"),
}

BY_VERB = {spec.verb: spec for spec in REGISTRY.values() if spec.verb}


def data(action: Action, *arguments: object) -> str:
    """Return the data of a button for this action."""
    return ":".join((REGISTRY[action].verb, *map(str, arguments)))


def label_key(action: Action) -> str:
    return f"button-{REGISTRY[action].label or action}"


def is_at_a_table(verb: str) -> bool:
    """Return whether a verb names its table first, so that the table's rights govern it."""
    return verb in BY_VERB and BY_VERB[verb].arguments[:1] == (int,)


async def perform(data: str, ctx: Context) -> Answer:
    """Carry out a button's data, which is untrusted: it need not come from any real button."""
    verb, *texts = data.split(":")
    spec = BY_VERB.get(verb)
    if not (spec and spec.handler and len(texts) == len(spec.arguments)):
        raise Refusal("old-button")
    fields = list(zip(spec.arguments, texts, strict=True))
    if any(kind is int and not re.fullmatch(NUMBER, text) for kind, text in fields):
        raise Refusal("old-button")
    return await spec.handler(ctx, *(kind(text) for kind, text in fields))
