"""Formatting the texts in `locales/`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial

import regex
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource
from markupsafe import Markup

import locales
from bot.tables.notices import Player
from bot.wording import names
from bot.wording.names import as_html
from games.cards import JOKER, RANK, SUIT, Card

SUIT_SIGNS = {"S": "♠️", "H": "♥️", "D": "♦️", "C": "♣️"}
NO_BREAK = "\u00a0"

Argument = str | int
Names = tuple[str, ...]  # They are in the order of the seats.


class Texts:
    """These are one language's texts. If a game is named, its own texts override the shared ones.

    A screen's lines repeat from one paint to the next, so they are cached.
    """

    def __init__(self, language: str, game: str, bare: bool) -> None:
        self.language = language
        self.is_bare = bare  # Bare texts have no emoji, since the page draws its own icons.
        self._bundle = FluentBundle([language], use_isolating=False)
        own = [locales.game_source(language, game)] if game else []
        for source in (*own, *locales.sources(language)):
            self._bundle.add_resource(_parsed(source, bare))
        self.html = lru_cache(maxsize=8192, typed=True)(self._html)
        self.plain = lru_cache(maxsize=1024)(self._plain)
        self.card = cache(self._card)
        self.names = lru_cache(maxsize=1024)(self._names)

    def of(self, game: str) -> "Texts":
        return texts(self.language, game, self.is_bare)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def robot(self, number: int) -> str:
        given = self.plain("robot-names").split(", ")
        lap, index = divmod(number - 1, len(given))
        return f"🤖 {given[index]} {lap + 1}" if lap else f"🤖 {given[index]}"

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def joined(self, people: Sequence[str], most: int = 8) -> Markup:
        """Join names as a sentence does, with an "and" before the last."""
        if len(people) > most:
            return listed(people, most)
        return Markup(format_list([as_html(name) for name in people], locale=self.language))

    def duration(self, seconds: float) -> str:
        """Word a duration in its largest whole unit."""
        for key, size in (("hours", 3600), ("minutes", 60)):
            if seconds >= size and seconds % size == 0:
                return self.plain(key, count=int(seconds // size))
        return self.plain("seconds", count=int(seconds))

    def suit(self, suit: str) -> str:
        return self.plain(f"suit-{suit}")

    def rank(self, card: Card) -> str:
        rank = RANK[card]
        return rank if rank.isdecimal() else self.plain(f"rank-{rank}")

    def _html(self, key: str, /, **args: Argument) -> Markup:
        """Format a text for a message, escaping every argument but `Markup`, as Fluent does not."""
        safe = {
            name: names.as_html(value) if type(value) is str else value
            for name, value in args.items()
        }
        return Markup(self._format(key, safe))

    def _plain(self, key: str, /, **args: Argument) -> str:
        """Format a text for a button or a toast, which take no markup."""
        isolated = {
            name: names.isolated(value) if isinstance(value, str) else value
            for name, value in args.items()
        }
        return self._format(key, isolated)

    def _card(self, card: Card) -> str:
        return "🃏" if card == JOKER else self.rank(card) + SUIT_SIGNS[SUIT[card]]

    def _names(self, players: tuple[Player, ...]) -> tuple[str, ...]:
        return names.told_apart(
            self.robot(player.robot) if player.robot else player.name or self.plain("nameless")
            for player in players
        )

    def _format(self, key: str, args: dict[str, Argument]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:  # Fluent would carry on and print the gap
            raise LookupError(f"cannot format {key} in {self.language}")
        return str(text)


def texts(language: str, game: str = "", bare: bool = False) -> Texts:
    return _texts(language if language in locales.LANGUAGES else "en", game, bare)


@cache
def _parsed(source: str, bare: bool) -> Resource:
    return FluentResource(_EMOJI.sub("", source) if bare else source)


_texts = cache(Texts)
_EMOJI = regex.compile(r"(?![♠♥♦♣])\p{Extended_Pictographic}\uFE0F? ?")
# Text that is joined from markup is safe already, so this skips Markup's slower constructor.
_markup: Callable[[str], Markup] = partial(str.__new__, Markup)


def texts_starting(*prefixes: str) -> dict[str, dict[str, str]]:
    """Return a page's texts by language and key. They take no arguments."""
    keys = re.findall(r"^([\w-]+) =", "\n".join(locales.sources("en")), re.M)
    wanted = [key for key in keys if key.startswith(prefixes)]
    return {code: {key: texts(code).plain(key) for key in wanted} for code in locales.LANGUAGES}


def signed(number: int) -> str:
    """Write a number with a true minus sign."""
    return str(number).replace("-", "−")


def lines(*parts: Markup | None) -> Markup:
    """Join the parts that are not empty, one to a line."""
    return _markup("\n".join(filter(None, parts)))


def listed(names: Sequence[str], most: int = 8) -> Markup:
    shown = Markup(", ").join(map(as_html, names[:most]))
    return shown + "…" if len(names) > most else shown


def paragraphs(*parts: Markup | None) -> Markup:
    return _markup("\n\n".join(filter(None, parts)))
