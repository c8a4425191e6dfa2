"""Reading `.env`, as people really save it."""

import io
import logging
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes
from dotenv import dotenv_values

from bot.runtime.errors import Fatal

# This limits the file, and also its values taken together once they are expanded.
MAX_BYTES = 2**16
# An editor or a chat may have wrapped any of these around a pasted value.
WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’«»"

# A statement is a line, or several if a quoted value runs on. An unclosed quote must not swallow
# the next setting.
_STATEMENT = re.compile(r"""[^\n=#]*= *(["'])(?:(?!\1|\nBOT_).)*\1[^\n]*|[^\n]+""", re.DOTALL)
_REFERENCE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")

# `settings.py` reports a bad line in its own words.
logging.getLogger("dotenv.main").disabled = True


class Line(NamedTuple):
    """One assignment in `.env`. Its `name` is empty if the line cannot be read.

    `value` is what was `written`, with each ${NAME} expanded. `unset` lists the names that it
    refers to and that have no value.
    """

    where: str
    name: str
    written: str
    value: str
    unset: list[str]


def read(path: Path, environment: Mapping[str, str]) -> Iterator[Line]:
    """Yield each assignment. A ${NAME} comes from the environment, or else an earlier line."""
    earlier: dict[str, str] = {}
    room = MAX_BYTES

    def expand(reference: re.Match[str]) -> str:
        nonlocal room
        name, default = reference.groups()
        value = environment.get(name) or earlier.get(name) or default
        if value is None:
            unset.append(name)
        room -= len(value or "")
        if room < 0:
            raise Fatal(f"{where} expands past {MAX_BYTES:,} characters. Use fewer ${{NAME}}s.")
        return value or ""

    for where, name, written in _assignments(_text(path)):
        unset: list[str] = []
        value = _REFERENCE.sub(expand, written).strip(WRAPPING)
        earlier[name] = "" if unset else value
        yield Line(where, name, written, value, unset)


def _assignments(text: str) -> Iterator[tuple[str, str, str]]:
    """Yield the place, name and value of each statement.

    dotenv is given one at a time, since it would pass over a bad line, and keep only the last value
    of a name.
    """
    number = 1
    position = 0
    for found in _STATEMENT.finditer(text):
        number += text.count("\n", position, found.start())
        position = found.start()
        where = f"Line {number} of .env"
        statement = found[0].lstrip(WRAPPING)
        if not statement or statement.startswith("#"):
            continue
        # No setting needs an escape, and a Windows path in quotes must keep its backslashes.
        statement = re.sub(r'"[^"]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), statement)
        match list(dotenv_values(stream=io.StringIO(statement), interpolate=False).items()):
            case [(name, str(written))]:
                yield where, name.strip(WRAPPING).upper(), written.strip(WRAPPING)
            case _:
                yield where, "", ""


def _is_broken_link(path: Path) -> bool:
    return os.path.lexists(path) and not path.exists()


def _is_empty_folder(path: Path) -> bool:
    return os.path.lexists(path) and path.is_dir() and not any(path.iterdir())


def _text(path: Path) -> str:
    # Docker makes an empty folder of a file that it is to mount and cannot find.
    if _is_broken_link(path) or _is_empty_folder(path):
        raise Fatal(".env is a broken link or an empty folder. Put the file there, or remove it.")
    if not path.is_file():
        return ""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Fatal(f"Cannot read .env: {error.strerror}. Check its permissions.") from None
    if len(data) > MAX_BYTES:
        raise Fatal(f".env is over {MAX_BYTES:,} bytes. Keep only settings in it.")
    # The threshold accepts text however untidy, since a token is not prose.
    readings = from_bytes(data, threshold=100, cp_isolation=["utf_8", "utf_16", "cp1251"])
    if not readings:
        raise Fatal(".env is not text that can be read. Save it as UTF-8.")
    # Any bytes pass for Windows-1251, so that reading is the last resort.
    best = min(readings, key=lambda each: each.encoding == "cp1251")
    return re.sub(r"\r\n?", "\n", str(best))
