"""All that a viewer can ask for now, as one list of actions."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from bot.actions.table.house_rules import STANDARD
from bot.tables.model import (
    DAYTIME_SECONDS,
    LEVELS,
    NO_CLOCK,
    QUICK_SECONDS,
    TURN_SECONDS,
    Phase,
    is_slow,
)
from bot.tables.notices import Vote
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Public, Scene
from bot.view.links import share_link, start_link
from bot.wording import rules
from bot.wording.games import WORDS
from bot.wording.games.words import Mood
from bot.wording.texts import Texts
from games import notation
from games.options import Option, Value, spell

# The name of each action that needs only its table, which is also its label's key; and its verb.
PLAIN = {
    "join": "join",
    "im-in": "join",
    "arrive": "arrive",
    "leave": "leave",
    "add-computer": "bot+",
    "change-sides": "side",
    "call": "call",
    "start": "start",
    "rules": "gist",
    "my-hand": "peek",
    "auto": "auto",
    "pause": "pause",
    "flip": "flip",
    "finish": "finish",
    "break": "break",
    "resume": "unbreak",
    "im-back": "resume",
    "kick": "kick?",
    "stop": "stop?",
    "let-back": "let-back?",
    "rematch": "rematch",
    "another-game": "another",
    "redeal": "redeal",
    "new-link": "link",
    "menu": "menu",
    "remind": "remind",
    "explain": "explain",
    "no-tips": "no-tips",
    "hint": "hint",
    "asleep": "sleep",
    "awake": "wake",
    "how-cards-lay": "lay",
    "same-deal": "same-deal",
}
# The rights, any of which will do, for each verb that has none of its own name.
_RIGHTS = {
    "kick?": {"remove"},
    "let-back?": {"let-back"},
    "stop?": {"stop"},
    "another": {"rematch", "options"},
}


class Action(NamedTuple):
    name: str  # several of one kind share it
    label: str
    data: str  # a verb and its arguments, for `actions/verbs.py`; for a move, see `moving`
    chosen: bool | None = None  # of one of several values, or of a switch
    move: str = ""
    mood: Mood | None = None  # a move with none is not legal, and asking for it says why
    targets: tuple["Action", ...] = ()  # that a card must be given one of
    url: str = ""  # in place of data

    @property
    def is_switch(self) -> bool:
        return self.name in ("switch", "featured", "no-more")


def data(verb: str, *args: object) -> str:
    return ":".join((verb, *map(str, args)))


def moving(public: Public) -> str:
    """What goes before a move to make its data. Apart from this, most hands stay the same."""
    return data("m", public.id, public.dealt.stamp, "")


def invitation(t: Texts, username: str, code: str, game: str) -> str:
    text = t.plain("invitation", game=t.of(game).plain("game"))
    return share_link(start_link(username, code), text)


def actions(t: Texts, scene: Scene) -> Iterator[Action]:
    public = scene.public
    plain = _plain(t, public.id, public.phase, scene.can, scene.is_personal, scene.is_member)
    yield from (each for each in plain if each.name != "kick" or public.has_removable)
    if public.vote and scene.may_agree:
        yield from answers_to(t, public.vote)
    if public.vote and scene.is_proposer:
        yield named(t, "withdraw", "withdraw", public.id, public.vote.id)
    if "m" in scene.can and not public.on_break and scene.seat not in scene.view.finished:
        view, words = scene.view, WORDS[public.settings.game]
        for move in words.word_moves(view):
            mood = None
            if move in view.moves:
                mood = Mood.NEEDLESS if scene.moves_by_itself else Mood.USUAL
            yield Action("move", words.move_label(t, view, move), "", None, move, mood)
        if "no-more" in scene.can and words.may_be_offered(view):
            what = data("no-more", public.id, public.dealt.stamp, int(not scene.is_declining))
            yield Action("no-more", t.plain("no-more"), what, scene.is_declining)
    if "options" in scene.can:
        yield named(t, "remove-computer", "bot-", public.id)
        yield from _choices(t, public)
        yield from _paces(t, public)


def answers_to(t: Texts, vote: Vote) -> tuple[Action, ...]:
    return (
        named(t, "agree", "second", vote.table_id, vote.id),
        named(t, "no", "withdraw", vote.table_id, vote.id),
    )


def simple(t: Texts, name: str, table_id: int) -> Action:
    """Return the action of that name, which needs no more than its table."""
    return named(t, name, "new") if name == "new-game" else named(t, name, PLAIN[name], table_id)


def cards(t: Texts, scene: Scene) -> list[Action]:
    """The viewer's hand, each card named by itself."""
    if scene.own is None or scene.public.phase in (Phase.FINISHED, Phase.CLOSED):
        return []
    view, words, presses = (
        scene.own,
        WORDS[scene.public.settings.game],
        presses_for(scene.own.moves),
    )

    def held(card: str) -> Action:
        label, press = words.card_label(t, view, card), presses.get(card)
        if press is None:
            return Action(card, label, "", None, card)
        if (mood := words.mood(view, card)) is Mood.TRANSFERS:
            press = notation.aimed(card, "")
        # A card that was picked may since have been left with one target, and still asks.
        asks = press not in view.moves or card == scene.picking
        targets = tuple(
            Action(
                to, words.target_label(t, to) if to else t.card(card), "", None, move, Mood.USUAL
            )
            for move in (view.moves if asks else ())
            for head, to in [notation.split(move)]
            if head == card
        )
        return Action(card, label, "", None, press, mood, targets)

    return [held(card) for card in view.hand]


@lru_cache(maxsize=8192)  # they seldom change from one move to the next
def _plain(
    t: Texts,
    table_id: int,
    phase: Phase,
    can: frozenset[str],
    is_personal: bool,
    is_member: bool,
) -> list[Action]:
    names = [name for name, verb in PLAIN.items() if can & _RIGHTS.get(verb, {verb})]
    is_open = phase not in (Phase.FINISHED, Phase.CLOSED)
    # One way to sit down is enough.
    has_other_way = is_personal and not can.isdisjoint(("resume", "arrive"))
    way_in = "" if has_other_way else "im-in" if is_member else "join"
    names = [name for name in names if name == way_in or name not in ("join", "im-in")]
    if phase is Phase.PAUSED or not (is_open or "rematch" in can):
        names.append("new-game")
    changes: dict[str, dict[str, Any]] = {
        "flip": {"move": "flip"},
        "join": {} if phase is Phase.LOBBY else {"label": t.plain("button-join-late")},
        "im-back": {} if is_personal else {"label": t.plain("button-resume")},
    }
    return [simple(t, name, table_id)._replace(**changes.get(name, {})) for name in names]


def named(t: Texts, name: str, verb: str, /, *args: object, **arguments: str) -> Action:
    return Action(name, t.plain(f"button-{name}", **arguments), data(verb, *args))


def _choices(t: Texts, public: Public) -> Iterator[Action]:
    game, settings = public.game, public.settings
    usual = {name: option.default for name, option in game.house_rules.items()}
    chosen, standard = usual | settings.options, {name: usual[name] for name in game.rule_options}
    presets = dict(game.presets)
    if presets and not any(values.items() <= standard.items() for values in presets.values()):
        presets = {STANDARD: standard, **presets}
    for verb, offered in {"length": game.lengths, "preset": presets}.items():
        for name, values in offered.items():
            is_chosen = values.items() <= chosen.items()
            yield Action(verb, t.plain(f"{verb}-{name}"), data(verb, public.id, name), is_chosen)
    for level in () if game.only_move else LEVELS:
        label = t.plain(f"level-{level}")
        yield Action("level", label, data("level", public.id, level), level == settings.level)
    for way in game.series.ways if game.series else ():
        label = t.plain(f"series-{way}")
        yield Action("series", label, data("series", public.id, way), way == settings.series)
    idle = WORDS[game.name].idle_options(chosen)
    for name, option in game.house_rules.items():
        # Not what the lengths can already set in every way.
        is_new = set(option.choices) - {each.get(name) for each in game.lengths.values()}
        if option.in_lobby and name not in idle and is_new:
            yield from _values(t, public, option, chosen[name])


def _paces(t: Texts, public: Public) -> Iterator[Action]:
    usual, chosen = public.settings.usual_seconds, public.settings.turn_seconds
    now = QUICK_SECONDS if is_slow(usual) else usual
    paces = {"clock-now": now, "clock-daytime": DAYTIME_SECONDS, "clock-none": NO_CLOCK}
    for key, seconds in paces.items():
        is_like = (is_slow(seconds), not seconds) == (is_slow(chosen), not chosen)
        yield Action("pace", t.plain(key), data("pace", public.id, seconds), is_like)
    for seconds in TURN_SECONDS:
        yield Action(
            "turn", t.duration(seconds), data("pace", public.id, seconds), seconds == chosen
        )


def _values(t: Texts, public: Public, option: Option, current: Value) -> Iterator[Action]:
    key, is_switch = f"choice-{option.name}", isinstance(current, bool)
    # The value to set, not "the next one", so that a double tap does no harm.
    for value in (not current,) if is_switch else option.choices:
        what = data("option", public.id, option.name, spell(value))
        if is_switch:
            arguments = rules.arguments(public.game, public.settings.options)
            label = t.plain(key, **arguments, seats=len(public.seats))
            yield Action("featured" if option.is_featured else "switch", label, what, bool(current))
        else:
            yield Action(key, t.plain(key, value=value), what, value == current)
