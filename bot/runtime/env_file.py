"""Reading `.env` as people really save it, and changing it."""

import io
import logging
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes
from dotenv import dotenv_values

from bot.runtime import console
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
            raise Fatal(console.text("env-expands", where=where, limit=MAX_BYTES))
        return value or ""

    for where, name, written in _assignments(_text(path)):
        unset: list[str] = []
        value = _REFERENCE.sub(expand, written).strip(WRAPPING)
        earlier[name] = "" if unset else value
        yield Line(where, name, written, value, unset)


def write(path: Path, changes: Mapping[str, str]) -> None:
    """Give each name its new value where it stands, or else at the end, and keep all other lines.

    The file becomes private UTF-8, and is replaced whole or not at all.
    """
    missing = {name: value for name, value in changes.items() if value}

    def changed(statement: re.Match[str]) -> str:
        name, _ = _parse(statement[0]) or ("", "")
        if name not in changes:
            return statement[0]
        missing.pop(name, None)
        return f"{name}={changes[name]}"

    kept = _STATEMENT.sub(changed, _text(path)).rstrip("\n")
    lines = filter(None, [kept, *(f"{name}={value}" for name, value in missing.items())])
    try:
        # On Windows the mode means nothing, but the file keeps its temporary folder's privacy.
        with tempfile.TemporaryDirectory(dir=path.resolve().parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            draft.write_text("".join(f"{line}\n" for line in lines), "utf-8")
            draft.replace(path.resolve())
    except OSError as error:
        raise Fatal(console.text("env-unwritable", cause=console.cause(error))) from None


def _assignments(text: str) -> Iterator[tuple[str, str, str]]:
    """Yield the place, name and value of each statement."""
    number = 1
    position = 0
    for found in _STATEMENT.finditer(text):
        number += text.count("\n", position, found.start())
        position = found.start()
        if assignment := _parse(found[0]):
            yield console.text("env-line", number=str(number)), *assignment


def _parse(statement: str) -> tuple[str, str] | None:
    """Return a statement's name and value, which are blank if it is bad, or None for a comment.

    dotenv is given one at a time, since it would pass over a bad line, and keep only the last value
    of a name.
    """
    statement = statement.lstrip(WRAPPING)
    if not statement or statement.startswith("#"):
        return None
    # No setting needs an escape, and a Windows path in quotes must keep its backslashes.
    statement = re.sub(r'"[^"]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), statement)
    match list(dotenv_values(stream=io.StringIO(statement), interpolate=False).items()):
        case [(name, str(written))]:
            return name.strip(WRAPPING).upper(), written.strip(WRAPPING)
    return "", ""


def _is_broken_link(path: Path) -> bool:
    return os.path.lexists(path) and not path.exists()


def _is_empty_folder(path: Path) -> bool:
    return os.path.lexists(path) and path.is_dir() and not any(path.iterdir())


def _text(path: Path) -> str:
    # Docker makes an empty folder of a file that it is to mount and cannot find.
    if _is_broken_link(path) or _is_empty_folder(path):
        raise Fatal(console.text("env-missing"))
    if not path.is_file():
        return ""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Fatal(console.text("env-unreadable", cause=console.cause(error))) from None
    if len(data) > MAX_BYTES:
        raise Fatal(console.text("env-too-big", limit=MAX_BYTES))
    # The threshold accepts text however untidy, since a token is not prose.
    readings = from_bytes(data, threshold=100, cp_isolation=["utf_8", "utf_16", "cp1251"])
    if not readings:
        raise Fatal(console.text("env-not-text"))
    # Any bytes pass for Windows-1251, so that reading is the last resort.
    best = min(readings, key=lambda each: each.encoding == "cp1251")
    # UTF-16 that was read as anything else has a NUL beside each Latin letter.
    if "\0" in str(best):
        raise Fatal(console.text("env-utf-16"))
    return re.sub(r"\r\n?", "\n", str(best))
