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


_A, _P = Action, Place
_CHOICE = (int, str)  # These are a table, and what is chosen for it.
_PAIR = (int, int)

# The live table lists actions in this order.
# fmt: off
REGISTRY: dict[Action, Spec] = {
    _A.RULES: Spec("gist", house_rules.show_short_rules, rights=(_A.RULES,), emoji="📖"),
    _A.LENGTH: Spec("length", house_rules.set_length, _CHOICE, place=_P.OPTIONS),
    _A.PRESET: Spec("preset", house_rules.set_preset, _CHOICE, place=_P.OPTIONS),
    _A.FEATURED_RULE: Spec("option", house_rules.set_option, (*_CHOICE, str), place=_P.OPTIONS),
    _A.LEVEL: Spec("level", house_rules.set_level, _CHOICE, emoji="🤖", place=_P.OPTIONS),
    _A.PACE: Spec("pace", clock.set_pace, _PAIR, place=_P.OPTIONS),
    _A.RULE_VALUE: Spec("option", house_rules.set_option, (*_CHOICE, str), place=_P.OPTIONS),
    _A.RULE_SWITCH: Spec("option", house_rules.set_option, (*_CHOICE, str), place=_P.OPTIONS),
    _A.SERIES: Spec("series", house_rules.set_series, _CHOICE, place=_P.OPTIONS),
    _A.TURN_TIME: Spec("pace", clock.set_pace, _PAIR, place=_P.OPTIONS),

    _A.INVITE: Spec(emoji="📨", style="success", place=_P.MAIN),
    _A.JOIN: Spec(
        "join", opening.join, rights=(_A.JOIN,), emoji="🙋", style="success", place=_P.MAIN),
    _A.IM_IN: Spec(
        "join", opening.join, rights=(_A.JOIN,), emoji="🙋", style="success", place=_P.MAIN),
    _A.ARRIVE: Spec("arrive", seating.go_on_arriving, rights=(_A.ARRIVE,), place=_P.MAIN),
    _A.ADD_COMPUTER: Spec(
        "bot+", lobby.add_computer, rights=(_A.ADD_COMPUTER,), emoji="🤖", place=_P.BESIDE_MAIN),
    _A.CHANGE_SIDES: Spec(
        "side", lobby.change_sides, rights=(_A.CHANGE_SIDES,), emoji="🔄", place=_P.BESIDE_MAIN),
    _A.CALL: Spec("call", lobby.call_players, rights=(_A.CALL,), emoji="📣", place=_P.NOWHERE),
    _A.START: Spec(
        "start", lobby.start, rights=(_A.START,), emoji="▶️", style="primary", place=_P.MAIN),

    _A.MY_HAND: Spec("peek", play.peek, rights=(_A.MY_HAND,), emoji="👀", place=_P.NOWHERE),
    _A.AUTO: Spec("auto", play.start_auto, rights=(_A.AUTO,), emoji="⏩", place=_P.BESIDE_MAIN),
    _A.PAUSE: Spec("pause", play.pause_auto, rights=(_A.PAUSE,), emoji="⏸", place=_P.BESIDE_MAIN),
    _A.FLIP: Spec("flip", play.flip, rights=(_A.FLIP,), emoji="🎴", style="success", place=_P.MAIN),
    _A.FINISH: Spec("finish", play.finish, rights=(_A.FINISH,), emoji="🏁"),
    _A.BREAK: Spec("break", clock.call_break, rights=(_A.BREAK,), emoji="☕"),
    _A.RESUME: Spec(
        "unbreak", clock.end_break, rights=(_A.RESUME,), emoji="▶️", style="primary",
        place=_P.MAIN),
    _A.IM_BACK: Spec(
        "resume", seating.come_back, rights=(_A.IM_BACK,), emoji="👋", style="primary",
        place=_P.MAIN),
    _A.REMATCH: Spec(
        "rematch", opening.rematch, rights=(_A.REMATCH,), emoji="🔁", style="success",
        place=_P.MAIN),
    _A.ANOTHER_GAME: Spec(
        "another", opening.offer_another_game, rights=(_A.REMATCH, _A.OPTIONS), emoji="🎲",
        place=_P.BESIDE_MAIN),
    _A.REDEAL: Spec(
        "redeal", opening.deal_with_newcomers, rights=(_A.REDEAL,), emoji="🔁", style="success",
        place=_P.ANSWERS),
    _A.NEW_LINK: Spec("link", invitations.renew, rights=(_A.NEW_LINK,), emoji="🔗"),
    _A.MENU: Spec("menu", menu.show, rights=(_A.MENU,), emoji="☰", place=_P.NOWHERE),
    _A.REMIND: Spec("remind", clock.remind, rights=(_A.REMIND,), emoji="🔔"),
    _A.EXPLAIN: Spec("explain", learning.explain, rights=(_A.EXPLAIN,), emoji="❓", place=_P.HELP),
    _A.NO_TIPS: Spec("no-tips", learning.stop_tips, rights=(_A.NO_TIPS,)),
    _A.HINT: Spec("hint", learning.ask_for_hint, rights=(_A.HINT,), emoji="💡", place=_P.HELP),
    _A.ASLEEP: Spec("sleep", clock.fall_asleep, rights=(_A.ASLEEP,), emoji="😴"),
    _A.AWAKE: Spec("wake", clock.wake_up, rights=(_A.AWAKE,), emoji="☀️"),
    _A.HOW_CARDS_LAY: Spec(
        "lay", records.show_cards, rights=(_A.HOW_CARDS_LAY,), emoji="🔍", place=_P.BESIDE_MAIN),
    _A.SAME_DEAL: Spec(
        "same-deal", learning.deal_again, rights=(_A.SAME_DEAL,), emoji="🔂", place=_P.BESIDE_MAIN),
    _A.NEW_GAME: Spec("new", opening.offer_games, (), emoji="🆕", place=_P.BESIDE_MAIN),
    _A.AGREE: Spec("second", moderation.agree, _PAIR, emoji="👍", style="danger", place=_P.ANSWERS),
    _A.NO: Spec("withdraw", moderation.say_no, _PAIR, emoji="✋", place=_P.ANSWERS),
    _A.WITHDRAW: Spec("withdraw", moderation.say_no, _PAIR, place=_P.ANSWERS),
    _A.MOVE: Spec("m", play.press_move, (*_PAIR, str), place=_P.MAIN),
    _A.NO_MORE: Spec("no-more", clock.decline_ahead, (*_PAIR, int)),
    _A.REMOVE_COMPUTER: Spec("bot-", lobby.remove_computer, rights=(_A.OPTIONS,), emoji="➖"),
    _A.KICK: Spec("kick?", moderation.offer_kick, rights=(_A.KICK,), emoji="🚫"),
    _A.LET_BACK: Spec("let-back?", moderation.offer_let_back, rights=(_A.LET_BACK,), emoji="🤝"),
    _A.LEAVE: Spec("leave", seating.leave, rights=(_A.LEAVE,), emoji="🚪"),
    _A.STOP: Spec("stop?", moderation.offer_stop, rights=(_A.STOP,), emoji="⏹"),

    # These are on menus and other notices.
    _A.OPEN_GAME: Spec("open", opening.open_table, (str,)),
    _A.CHOOSE_GAME: Spec("game", opening.choose_game, _CHOICE),
    _A.RULES_OF_GAME: Spec("rules", house_rules.show_rules, (str,)),
    _A.RUN_COMMAND: Spec("which", menu.run_command, (str, int)),
    _A.RECORD: Spec("record", records.send, _CHOICE, emoji="📄"),
    _A.CONFIRM_STOP: Spec(
        "stop", moderation.confirm_stop, label=_A.STOP, emoji="⏹", style="danger"),
    _A.KICK_PERSON: Spec("kick", moderation.kick, _PAIR),
    _A.LET_PERSON_BACK: Spec("let-back", moderation.let_back, _PAIR),
    _A.SETTING: Spec("set", preferences.change, (str, str)),
    _A.LANGUAGE: Spec("language", preferences.set_language, (str,)),
    _A.TOP: Spec("top", statistics.show_top, (str, str)),
    _A.FORGET_ME: Spec("forget", privacy.offer_to_forget, (), emoji="🗑", style="danger"),
    _A.CONFIRM_FORGET: Spec(
        "erase", privacy.forget, (), label=_A.FORGET_ME, emoji="🗑", style="danger"),
    _A.CLOSE: Spec("close", messages.dismiss, emoji="✖️"),

    # Only the chat needs these, to get about.
    _A.OPTIONS: Spec("page", house_rules.turn_page, _CHOICE, emoji="⚙️"),
    _A.MORE_OPTIONS: Spec("page", house_rules.turn_page, _CHOICE, emoji="🎛"),
    _A.CLOCK: Spec("page", house_rules.turn_page, _CHOICE, emoji="⏳"),
    _A.BACK: Spec("page", house_rules.turn_page, _CHOICE, emoji="↩️"),
    _A.UNPICK: Spec("unpick", play.close_picker, _PAIR, label=_A.BACK),
    _A.GAP: Spec("gap", play.tap_gap, ()),
    _A.PLAY: Spec(emoji="🃏", style="primary"),
    _A.TO_GROUP: Spec(emoji="👥"),
    _A.OPEN_TABLE: Spec(style="primary"),  # It has no emoji, so that three buttons fit in a row.
    _A.ADD_TO_GROUP: Spec(emoji="👥"),
}
# fmt: on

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
