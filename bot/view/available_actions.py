"""All that a viewer can ask for now, as one list."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.actions.registry import REGISTRY, data, label_key
from bot.tables.action import Action
from bot.tables.notices import Vote
from bot.tables.policy.choosing import CONFIRM
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Public, Scene
from bot.tables.table import Phase
from bot.wording.games import WORDS
from bot.wording.games.words import Mood
from bot.wording.texts import Texts
from games import notation
from games.cards import Card

_SWITCHES = (Action.RULE_SWITCH, Action.FEATURED_RULE, Action.NO_MORE)


class AvailableAction(NamedTuple):
    """An action with its label and its arguments, ready to be put on a button."""

    action: Action
    label: str
    data: str = ""  # A move has none: its data is `move_prefix` and then `move`.
    chosen: bool | None = None  # Only a switch, or one of several values, has this.
    move: str = ""
    mood: Mood | None = None  # A move with no mood is not legal, and asking for it says why.
    targets: tuple["AvailableAction", ...] = ()  # A card that has these must be given one.
    url: str = ""
    subject: str = ""  # This is the card, the target or the house rule that it is about.

    @property
    def is_switch(self) -> bool:
        return self.action in _SWITCHES


def labelled(t: Texts, action: Action, *arguments: object) -> AvailableAction:
    return AvailableAction(action, t.plain(label_key(action)), data(action, *arguments))


def at_table(t: Texts, action: Action, table_id: int) -> AvailableAction:
    """Return an action that needs to know no more than its table."""
    return labelled(t, action, table_id) if REGISTRY[action].arguments else labelled(t, action)


def move_prefix(public: Public) -> str:
    """Return what goes before a move to make its data. Apart from this, hands seldom change."""
    return data(Action.MOVE, public.id, public.dealt.stamp, "")


def of(t: Texts, scene: Scene) -> Iterator[AvailableAction]:
    public = scene.public
    for each in _by_right(
        t, public.id, public.phase, scene.can, scene.is_personal, scene.is_member
    ):
        if each.action is not Action.KICK or public.has_removable:
            yield each
    if public.vote and scene.may_agree:
        yield from answers_to(t, public.vote)
    if public.vote and scene.is_proposer:
        yield labelled(t, Action.WITHDRAW, public.id, public.vote.id)
    if Action.MOVE in scene.can and not public.on_break and scene.seat not in scene.view.finished:
        yield from [_confirmation(t, scene)] if scene.to_choose else _word_moves(t, scene)


def answers_to(t: Texts, vote: Vote) -> tuple[AvailableAction, ...]:
    return tuple(labelled(t, each, vote.table_id, vote.id) for each in (Action.AGREE, Action.NO))


def cards(t: Texts, scene: Scene) -> list[AvailableAction]:
    """Return a move for each card in the viewer's hand, whether or not it can be played."""
    if scene.own is None or scene.public.phase in (Phase.FINISHED, Phase.CLOSED):
        return []
    view, words = scene.own, WORDS[scene.public.settings.game]
    is_choice_full = scene.to_choose and len(scene.chosen) == scene.to_choose
    presses = {} if is_choice_full else presses_for(view.moves)
    names = t.names(scene.public.players)

    def targets_of(card: Card) -> Iterator[AvailableAction]:
        for move in view.moves:
            head, target = notation.split(move)
            if head == card:
                label = words.target_label(t, target, names) if target else t.card(card)
                yield AvailableAction(
                    Action.MOVE, label, move=move, mood=Mood.USUAL, subject=target
                )

    def held(card: Card) -> AvailableAction:
        label = words.card_label(t, view, card)
        press = presses.get(card)
        if card in scene.chosen:
            return AvailableAction(Action.MOVE, label, move=card, mood=Mood.CHOSEN, subject=card)
        if press is None:
            return AvailableAction(Action.MOVE, label, move=card, subject=card)
        mood = words.mood(view, card)
        if mood is Mood.TRANSFERS:
            press = notation.aimed(card, "")
        # A card that was picked may since have been left with one target, and still asks.
        asks = press not in view.moves or card == scene.picking
        targets = tuple(targets_of(card)) if asks else ()
        return AvailableAction(
            Action.MOVE, label, move=press, mood=mood, targets=targets, subject=card
        )

    return [held(card) for card in view.hand]


def _confirmation(t: Texts, scene: Scene) -> AvailableAction:
    if len(scene.chosen) < scene.to_choose:
        label = t.plain("chosen-so-far", count=len(scene.chosen), wanted=scene.to_choose)
        return AvailableAction(Action.MOVE, label, move=CONFIRM)
    mood = Mood.USUAL if scene.view.moves else None
    return AvailableAction(Action.MOVE, t.plain("confirm-chosen"), move=CONFIRM, mood=mood)


def _word_moves(t: Texts, scene: Scene) -> Iterator[AvailableAction]:
    """Yield the moves that are not cards, such as Draw and Take."""
    public, view, words = scene.public, scene.view, WORDS[scene.public.settings.game]
    moves = words.word_moves(view)
    picked = scene.picking
    if picked and picked in view.moves and notation.split(picked)[0] not in view.hand:
        moves = (*moves[:-1], picked)
    adjustments = words.adjustments(t, view, moves[-1] if moves else "")
    for label, move in adjustments.items():
        what = data(Action.ADJUST, public.id, public.dealt.stamp, move)
        yield AvailableAction(Action.ADJUST, label, what)
    for move in moves:
        mood = None
        if move in view.moves:
            mood = Mood.NEEDLESS if scene.moves_by_itself else words.mood(view, move)
        yield AvailableAction(Action.MOVE, words.move_label(t, view, move), move=move, mood=mood)
    if Action.NO_MORE in scene.can and words.may_be_offered(view):
        switch = data(Action.NO_MORE, public.id, public.dealt.stamp, int(not scene.is_declining))
        yield AvailableAction(Action.NO_MORE, t.plain("no-more"), switch, scene.is_declining)


@lru_cache(maxsize=8192)  # These actions seldom change from one move to the next.
def _by_right(
    t: Texts,
    table_id: int,
    phase: Phase,
    can: frozenset[Action],
    is_personal: bool,
    is_member: bool,
) -> list[AvailableAction]:
    """Return the actions that follow from a viewer's rights alone."""
    actions = [action for action, spec in REGISTRY.items() if not can.isdisjoint(spec.rights)]
    # One way to sit down is enough.
    needless = {Action.JOIN if is_member else Action.IM_IN}
    if is_personal and not can.isdisjoint((Action.IM_BACK, Action.ARRIVE)):
        needless = {Action.JOIN, Action.IM_IN}
    has_ended = phase in (Phase.FINISHED, Phase.CLOSED)
    if phase is Phase.PAUSED or (has_ended and Action.REMATCH not in can):
        actions.append(Action.NEW_GAME)

    def available(action: Action) -> AvailableAction:
        usual = at_table(t, action, table_id)
        if action is Action.FLIP:
            return usual._replace(move="flip")
        if action is Action.JOIN and phase is not Phase.LOBBY:
            return usual._replace(label=t.plain("button-join-late"))
        if action is Action.IM_BACK and not is_personal:
            return usual._replace(label=t.plain(label_key(Action.RESUME)))
        return usual

    return [available(action) for action in actions if action not in needless]
