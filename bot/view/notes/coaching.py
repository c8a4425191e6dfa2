"""What is said to someone who is learning the game."""

from markupsafe import Markup

from bot.tables.action import Action
from bot.tables.policy.turns import presses_for
from bot.tables.scene import Scene
from bot.view.notes import prompts
from bot.wording import play, rules
from bot.wording.games import WORDS
from bot.wording.texts import Texts, lines
from games import notation


def explanation(t: Texts, scene: Scene) -> Markup:
    """Return what is being asked, why those cards are allowed, and what the game is for."""
    public, view = scene.public, scene.view
    aside = t.html("on-a-break") if public.on_break else prompts.aside(t, scene)
    asked = aside or WORDS[public.settings.game].explain(t, view)
    return lines(asked, t.html("goal", **rules.arguments(public.game, public.settings.options)))


def intro(t: Texts, scene: Scene) -> Markup | None:
    if scene.is_asking:
        return Markup("❓ ") + explanation(t, scene)
    if scene.has_moved or not scene.explain or scene.seat in scene.view.finished:
        return advice(t, scene)
    settings = scene.public.settings
    first_move = advice(t, scene) or WORDS[settings.game].intro(t, scene.view)
    return lines(first_move, play.variant(t, scene.public.game, settings.options))


def advice(t: Texts, scene: Scene) -> Markup | None:
    # Until a later round's first move, the last round's result needs the room.
    has_room = scene.explain or scene.public.dealt.this_round
    if Action.NO_TIPS not in scene.can or not has_room:
        return None
    told = WORDS[scene.public.settings.game].advice(t, scene.view)
    return t.html("advice", advice=told) if told else None


def tips(t: Texts, scene: Scene) -> Markup | None:
    if Action.NO_TIPS not in scene.can or scene.is_asking:
        return None
    view = scene.view
    words = WORDS[scene.public.settings.game]
    names = t.names(scene.public.players)
    playable = presses_for(view.moves)
    alike: dict[Markup, list[str]] = {}
    for card in dict.fromkeys(view.hand):
        effect = words.effect(t, view, card, names) if card in playable else None
        if effect:
            alike.setdefault(effect, []).append(card)
    return lines(*(t.html("tip", cards=t.cards(cards), effect=it) for it, cards in alike.items()))


def computers_hint(t: Texts, scene: Scene) -> Markup | None:
    if not scene.hint:
        return None
    words = WORDS[scene.public.settings.game]
    head, target = notation.split(scene.hint)
    if head not in scene.view.hand:
        return t.html("hint", move=words.move_label(t, scene.view, scene.hint))
    aim = target and words.target_label(t, target, t.names(scene.public.players))
    return t.html("hint", move=" → ".join(filter(None, (t.card(head), aim))))
