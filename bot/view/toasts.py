"""An action's answer in plain words, for the person who took it."""

from math import ceil

from bot.actions.context import About, Say
from bot.tables.table import Phase
from bot.view.notes import coaching
from bot.wording import play, rules
from bot.wording.games import WORDS
from bot.wording.texts import Texts


def in_words(t: Texts, answer: Say | About) -> str:
    if isinstance(answer, Say):
        return t.plain(answer.key, **play.localised(t, answer.args))
    public, key = answer.scene.public, answer.key
    t = t.of(public.settings.game)
    if key == "short-rules":
        return rules.in_short(t, public.game, public.settings.options)
    if key == "explain":
        return "\n".join(
            line.striptags() for line in coaching.explanation(t, answer.scene).splitlines()
        )
    dealt, view = public.dealt, answer.scene.view
    names = t.names(public.players)
    if key == "cards":
        is_out = view.seat in view.finished
        return t.plain("you-are-out") if is_out else t.plain("your-cards", cards=t.cards(view.hand))
    if key == "trick":
        told = [
            t.plain(f"event-{e.kind}", **play.details(t, e, names)) for e in dealt.this_round[:2]
        ]
        if public.phase is Phase.FINISHED:
            told.append(t.plain("match-over"))
        held = public.seats[answer.scene.seat or 0].flood_wait_until - dealt.moved_on
        if held > 0 and not public.has_shared_message:
            told.append(t.plain("chat-held", minutes=ceil(held / 60)))
        return " · ".join(told)
    if key == "stale-their-turn" and not dealt.awaited:
        return t.plain("stale")
    details = WORDS[public.settings.game].refusal_details(t, view)
    return t.plain(key, name=names[dealt.awaited[0]] if dealt.awaited else "", **details)
