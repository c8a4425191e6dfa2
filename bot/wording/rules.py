"""The rules in words, with the options in force."""

from markupsafe import Markup

from bot.wording.play import game_title
from bot.wording.texts import Texts, lines, paragraphs
from games.core import AnyGame
from games.options import Option, Value, Values, spell


def rules(t: Texts, game: AnyGame, values: Values) -> Markup:
    options = [option for option in game.house_rules.values() if option.in_lobby]
    # A switch that is off, as it is by default, would only list a rule that does not apply.
    settings = (option for option in options if not isinstance(option.default, bool))
    usual = (
        option for option in settings if values.get(option.name, option.default) == option.default
    )
    return paragraphs(
        t.html("title", game=game_title(t, game.name)),
        t.html("rules"),
        lines(t.html("rules-in-force"), *(_line(t, option, option.default) for option in usual)),
        house_rules(t, game, values),
    )


def house_rules(t: Texts, game: AnyGame, values: Values) -> Markup:
    changed = [
        _line(t, option, values[name])
        for name, option in game.house_rules.items()
        if option.in_lobby and values.get(name, option.default) != option.default
    ]
    return lines(t.html("house-rules"), *changed) if changed else t.html("no-house-rules")


def _line(t: Texts, option: Option, value: Value) -> Markup:
    argument = spell(value) if isinstance(value, bool) else value
    return Markup("• ") + t.html(f"option-{option.name}", value=argument)
