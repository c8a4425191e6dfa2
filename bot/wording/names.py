"""People's names, made short, harmless and distinguishable."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

MAX_NAME = 16
MAX_TITLE = 28
MAX_ACCENTS = 2

# Letters that draw nothing, and the marks that screens use to say who is who.
_UNWANTED = set("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5🤖👑👉💤🚪🔕⏰")
_LOOKALIKES = str.maketrans("авекмнорстухіё0i1", "abekmhopctyxleoll")
# Telegram turns mentions, commands, tags, links and long numbers into taps, except inside code.
_TAPPABLE = re.compile(r"[@/#$]|\w\.\w|\d{5}")


@lru_cache(maxsize=4096)  # every press brings the same name again
def clean(raw: str, limit: int = MAX_NAME) -> str:
    """Visible characters only, on one line. The result may be empty."""
    kept: list[str] = []
    accents = 0
    for character in unicodedata.normalize("NFC", " ".join(raw.split())):
        category = unicodedata.category(character)
        accents = accents + 1 if category.startswith("M") else 0
        hidden = category in ("Cc", "Cf", "Cs", "Co") or character in _UNWANTED
        if not hidden and accents <= MAX_ACCENTS and (kept or not accents):
            kept.append(character)
    name = " ".join("".join(kept).split())
    # An emoji takes the room of two letters, both on screen and against Telegram's limits.
    units = name.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return name
    return units[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"


def told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """Number any name that looks like an earlier one."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        while seen[look := _look(name)]:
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


def _look(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
