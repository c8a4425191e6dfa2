"""Asking the owner something: at a terminal, or else by reading plain lines."""

import sys
from collections.abc import Callable
from typing import TypeVar

from prompt_toolkit import PromptSession
from prompt_toolkit.output import create_output

from bot.runtime import console, env_file
from bot.runtime.errors import Fatal

# These stop a pipe that never ends.
MAX_TRIES = 30
MAX_LINE = 2**16

T = TypeVar("T")


class BadAnswer(Exception):
    """An answer will not do. The message says why, and the question is asked again."""


def ask(question: str, read: Callable[[str], T], *, hidden: bool = False) -> T:
    """Ask until `read` takes the answer, which is blank after a bare Enter or the last line."""
    for _ in range(MAX_TRIES):
        answer = _answer_to(f"{question} ", hidden)
        try:
            return read((answer or "").strip(env_file.WRAPPING))
        except BadAnswer as objection:
            print(objection)
        if answer is None:
            break
    raise Fatal(console.text("nothing-changed"))


def confirm(question: str, *, default: bool) -> bool:
    def read(answer: str) -> bool:
        if not answer:
            return default
        for key, meaning in (("yes-words", True), ("no-words", False)):
            if answer.lower() in console.text(key).split():
                return meaning
        raise BadAnswer(console.text("yes-or-no"))

    choices = console.text("usually-yes" if default else "usually-no")
    return ask(f"{question} {choices}", read)


def _answer_to(question: str, hidden: bool) -> str | None:
    """Return one answer, or None if there are no lines left."""
    if not sys.stdin.isatty():
        print(question, flush=True)
        return sys.stdin.readline(MAX_LINE) or None
    sys.stdout.flush()
    # Left to choose its own output, the library would show a password on a dumb terminal.
    output = create_output(always_prefer_tty=True)
    session = PromptSession[str](output=output, eof_exception=KeyboardInterrupt)
    return session.prompt(question, is_password=hidden)
