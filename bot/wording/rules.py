"""The rules in words, as they are under the options in force."""

from markupsafe import Markup

from bot.wording.games import WORDS
from bot.wording.texts import Argument, Texts, lines
from games.core import AnyGame
from games.options import Value, Values, spell

MAX_POP_UP = 200  # Telegram's pop-up holds this many characters.


def in_force(game: AnyGame, values: Values) -> dict[str, Value]:
    """Return every option, with the default for any that the others leave without effect."""
    usual = {name: option.default for name, option in game.house_rules.items()}
    chosen = {name: values.get(name, default) for name, default in usual.items()}
    return chosen | {name: usual[name] for name in WORDS[game.name].options_without_effect(chosen)}


def arguments(game: AnyGame, values: Values) -> dict[str, Argument]:
    """Return the options as arguments, since any of a game's texts may depend on any of them."""
    chosen = in_force(game, values)
    return {name: spell(v) if v is None or isinstance(v, bool) else v for name, v in chosen.items()}


def in_full(t: Texts, game: AnyGame, values: Values) -> Markup:
    sentences = t.html("rules", **arguments(game, values)).splitlines()
    return Markup("\n\n").join(filter(None, (sentence.strip() for sentence in sentences)))


def in_short(t: Texts, game: AnyGame, values: Values) -> str:
    """Return as much of the short rules as fits a pop-up, with a pointer to the rest."""
    sentences = [
        line.strip() for line in t.plain("short-rules", **arguments(game, values)).splitlines()
    ]
    sentences, more = list(filter(None, sentences)), ""
    while len(text := " ".join([*sentences, more]).strip()) > MAX_POP_UP:
        sentences, more = sentences[:-1], t.plain("see-rules")
    return text


def level(t: Texts, name: str) -> Markup:
    return t.html("lobby-level", level=t.plain(f"level-{name}").lower())


def house_rules(t: Texts, game: AnyGame, values: Values) -> Markup | None:
    """List the options that differ from their defaults."""
    args, chosen = arguments(game, values), in_force(game, values)
    changed = [
        Markup("• ") + t.html(f"option-{name}", **args, value=args[name])
        for name, option in game.house_rules.items()
        if option.in_lobby and not option.is_featured and chosen[name] != option.default
    ]
    return lines(t.html("house-rules"), *changed) if changed else None
