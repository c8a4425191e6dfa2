"""What the program tells its owner in a terminal, in the owner's language.

One process has one owner, so the language is chosen once, at the start.
"""

import errno
import locale
import os
import shutil
import sys
import warnings
from contextlib import suppress
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

import locales

# Fluent refuses any part of a text that is over 2,500 characters.
MAX_ARGUMENT = 1000

_CAUSES = {
    errno.EACCES: "cause-denied",
    errno.ENOENT: "cause-no-folder",
    errno.EROFS: "cause-read-only-disk",
    errno.ENOSPC: "cause-disk-full",
    errno.EADDRINUSE: "cause-address-in-use",
    errno.EADDRNOTAVAIL: "cause-foreign-address",
    errno.ENETUNREACH: "cause-no-network",
}

_language = "en"


def use_language(code: str) -> None:
    """Speak the language with this code, or if it is blank the system's, where we have it."""
    global _language
    _language = locales.language_for(code or _system_language(), "en")


def language() -> str:
    return _language


def text(key: str, /, **args: object) -> str:
    """Return a text from `locales/*/console`. Only an `int` is formatted as a number."""
    bundle = _bundle(_language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    given = {
        name: value if type(value) is int else str(value)[:MAX_ARGUMENT]
        for name, value in args.items()
    }
    formatted, errors = bundle.format_pattern(pattern, given)
    if errors:
        raise LookupError(f"cannot format {key} in {_language}")
    return str(formatted)


def cause(error: OSError) -> str:
    """Return why a file or an address cannot be used. A rare reason is in the system's words."""
    key = _CAUSES.get(error.errno or 0)
    return text(key) if key else str(error.strerror)


def command(name: str = "") -> str:
    """Return what to type for a subcommand, going by how this process was started."""
    # make and uv each set their variable for whatever they run.
    if "MAKELEVEL" in os.environ:
        return f"make {name or 'run'}"
    if "UV" in os.environ:
        program = "uv run koloda"
    elif shutil.which("koloda"):
        program = "koloda"
    elif sys.argv[0].endswith(".py"):
        program = f"{sys.executable} -m bot"
    else:
        program = sys.argv[0]
    return f"{program} {name}".strip()


def _system_language() -> str:
    # No other call reads Windows' own setting too. Python 3.15 withdrew its deprecation.
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        return locale.getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))[0] or ""
    return ""


@cache
def _bundle(code: str) -> FluentBundle:
    functions: dict[str, Any] = {"COMMAND": command}
    bundle = FluentBundle([code], functions, use_isolating=False)
    for source in locales.console_sources(code):
        bundle.add_resource(FluentResource(source))
    return bundle
