"""People's names, made short, harmless and distinguishable."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import regex
from markupsafe import Markup, escape

from bot.tables.people import lookalike_key

# These are in UTF-16 units, as Telegram counts. A name may have half as many letters.
MAX_NAME = 32
MAX_TITLE = 56
# One letter may have this many marks. Burmese and Tibetan spell a syllable as a stack of them.
MAX_ACCENTS = 2
MAX_STACK = 6

_PICTURE = r"\p{Extended_Pictographic}[\ufe0e\ufe0f]?\p{Emoji_Modifier}?"
_JOINERS = "\u200c\u200d\u180e"
# Whatever is no part of a sign draws nothing, or is a mark with nothing to sit on.
_SIGN = regex.compile(
    rf"""(?P<emoji> 🏴[\U000e0030-\U000e007a]{{3,6}}\U000e007f | {_PICTURE}(?:\u200d{_PICTURE})* )
    | (?P<base> [^\p{{M}}\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}\p{{DI}}\u2800\ufffc\U0001d159] )
      (?P<marks> [\p{{M}}{_JOINERS}]* )""",
    regex.VERBOSE,
)
_ACCENT = regex.compile(
    r"[\p{Script=Cyrillic}\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
)
# Unicode starts a new grapheme at some Burmese vowels, which cannot stand alone.
_GRAPHEME = regex.compile(r"\X(?:(?=\p{M})\X)*")
_WIDE = regex.compile(r"[\p{Emoji_Presentation}\ufe0f]")
_INVISIBLE = regex.compile(r"\p{DI}")
_BADGES = set("🤖👑👉💤🚪🔕⏰")  # Screens mark players with these, so no name may.
# Telegram turns mentions, commands, tags, links and long numbers into taps, except inside code.
_TAPPABLE = regex.compile(r"[@/#$]|\w\.\w|\d{5}")


@lru_cache(maxsize=4096)  # Every press brings the same name again.
def clean(raw: str, limit: int = MAX_NAME) -> str:
    """Return a name on one line, without what is invisible or too long. It may be empty."""
    signs = (
        sign["emoji"] or _marked(sign["base"], sign["marks"])
        for sign in _SIGN.finditer(" ".join(raw.split()))
        if _BADGES.isdisjoint(sign[0])
    )
    name = regex.sub(r"^[ \p{M}]+", "", " ".join("".join(signs).split()))
    graphemes, ending = _GRAPHEME.findall(name), ""
    while not _fits([*graphemes, *ending], limit):
        graphemes, ending = graphemes[:-1], "…"
    return "".join(graphemes).rstrip() + ending


def told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """Number any name that looks like an earlier one."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        while seen[look := lookalike_key(name)]:
            seen[look] += 1
            name = f"{name} {seen[look]}"
        seen[look] += 1
        distinct.append(name)
    return tuple(distinct)


def isolated(text: str) -> str:
    """Keep right-to-left text from turning the line around it backwards."""
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return f"\u2068{text}\u2069"
    return text


def as_html(text: str) -> Markup:
    safe = escape(isolated(text))
    return Markup("<code>{}</code>").format(safe) if _TAPPABLE.search(text) else safe


def _marked(base: str, marks: str) -> str:
    """Return a character with the marks and joiners that spelling can need, each only once."""
    stacks, kept = unicodedata.category(base) == "Lo", ""  # Such a script has no case.
    for mark in dict.fromkeys(marks):
        if mark in _JOINERS:
            room = MAX_STACK if stacks else 0
        elif _INVISIBLE.match(mark):
            room = 0 if base == " " else 1  # It picks a variant of the character just before it.
        else:
            room = MAX_STACK if stacks and not _ACCENT.match(mark) else MAX_ACCENTS
        if len(kept) < room:
            kept += mark
    return base + kept


def _fits(graphemes: list[str], limit: int) -> bool:
    letters = sum(2 if _WIDE.search(each) else 1 for each in graphemes)
    return max(2 * letters, len("".join(graphemes).encode("utf-16-le")) // 2) <= limit
