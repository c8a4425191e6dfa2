"""Reading `.env`, as people really save it."""

import codecs
import io
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables

from bot.errors import Fatal

# Whatever an editor or a chat may have wrapped around a pasted value.
WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’«»"


class Line(NamedTuple):
    where: str
    written: str
    value: str  # with each ${NAME} expanded
    unset: tuple[str, ...]  # the names that it needs and that have no value


def read(path: Path, environment: Mapping[str, str]) -> dict[str, Line]:
    """A ${NAME} comes from the environment or, failing that, from an earlier line."""
    lines: dict[str, Line] = {}
    for binding in parse_stream(io.StringIO(_text(path), newline=None)):
        name = (binding.key or "").strip(WRAPPING).upper()
        where = f"Line {binding.original.line} of .env"
        if binding.error or (name and binding.value is None):
            raise Fatal(f"{where} cannot be read. Write it as NAME=value, and close any quote.")
        written = (binding.value or "").strip(WRAPPING)
        known = {name: line.value for name, line in lines.items() if line.value and not line.unset}
        known |= {name: value for name, value in environment.items() if value}
        atoms = list(parse_variables(written))
        needed = (
            each.name for each in atoms if isinstance(each, Variable) and each.default is None
        )
        value = "".join(atom.resolve(known) for atom in atoms).strip(WRAPPING)
        lines[name] = Line(where, written, value, tuple(n for n in needed if n not in known))
    return lines


def _text(path: Path) -> str:
    if not path.is_file():
        return ""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Fatal(f"Cannot read .env: {error.strerror}. Check its permissions.") from None
    # Windows saves UTF-8 with a mark, UTF-16, or a code page that only comments will be using.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode(
        "utf-16" if wide else "utf-8-sig", "surrogateescape" if not wide else "replace"
    )
    # No setting needs an escape, and a Windows path in double quotes must keep its backslashes.
    return re.sub(r'"[^"\n]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), text)
