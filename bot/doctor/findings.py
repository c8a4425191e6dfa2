"""What a check has found, and the line that says so."""

from enum import StrEnum
from typing import NamedTuple

from bot.runtime import console, logs


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "fail"


class Finding(NamedTuple):
    verdict: Verdict
    # This begins with its subject. A failure then gives the cause and the remedy.
    text: str

    def show(self) -> None:
        labels = {each: console.text(f"verdict-{each}") for each in Verdict}
        width = max(map(len, labels.values()))
        print(logs.redact(f"{labels[self.verdict]:<{width}}  {self.text}"), flush=True)


def ok(key: str, /, **args: object) -> Finding:
    return Finding(Verdict.OK, console.text(key, **args))


def note(key: str, /, **args: object) -> Finding:
    return Finding(Verdict.NOTE, console.text(key, **args))


def fail(key: str, /, **args: object) -> Finding:
    return Finding(Verdict.FAIL, console.text(key, **args))
