"""An action's answer in plain words, for the person who took it."""

from math import ceil

from bot.actions import answers
from bot.wording import play, rules
from bot.wording.games import WORDS
from bot.wording.texts import Argument, Texts

Worded = answers.Say | answers.Gist | answers.Peek | answers.Flipped | answers.NotPlayed


def in_words(t: Texts, answer: Worded) -> str:
    if isinstance(answer, answers.Say):
        return t.plain(answer.key, **localised(t, answer.args))
    if isinstance(answer, answers.Gist):
        table = answer.table
        return rules.gist(t.of(table.game_name), table.game, table.options)
    table, view = answer.scene.table, answer.scene.view
    t, names = t.of(table.game_name), t.names(table.players)
    match answer:
        case answers.Peek() if view.seat in view.finished:
            return t.plain("you-are-out")
        case answers.Peek():
            return t.plain("your-cards", cards=t.cards(view.hand))
        case answers.Flipped(_, events):
            told = [t.plain(f"event-{e.kind}", **play.details(t, e, names)) for e in events[:2]]
            if not table.is_open:
                told.append(t.plain("match-over"))
            held = max(seat.held_until for seat in table.seats) - answer.scene.moved_on
            if table.is_private and held > 0:
                told.append(t.plain("chat-held", minutes=ceil(held / 60)))
            return " · ".join(told)
        case answers.NotPlayed(scene, key):
            if key == "stale-their-turn" and not scene.awaited:
                return t.plain("stale")
            details = WORDS[table.game_name].refusal_details(t, view)
            return t.plain(key, name=", ".join(names[seat] for seat in scene.awaited), **details)


def localised(t: Texts, args: dict[str, Argument]) -> dict[str, Argument]:
    """Tables know a game only by its key."""
    return {**args, "game": t.of(str(args["game"])).plain("game")} if "game" in args else args
