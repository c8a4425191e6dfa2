"""House rules. A game declares them once, as the fields of its `Options`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from msgspec import inspect

Value = bool | int | str | None
Values = Mapping[str, Value]

TrickLimit = Annotated[int, msgspec.Meta(ge=1, examples=[30, 10_000])]
NOT_IN_LOBBY = msgspec.Meta(extra={"in_lobby": False})
# Records of format 1 do not know the option, so at its default it is left out of a record.
SINCE_FORMAT_2 = msgspec.Meta(extra={"record_format": 2})
SINCE_FORMAT_3 = msgspec.Meta(extra={"record_format": 3})
FEATURED = msgspec.Meta(extra={"is_featured": True})  # The lobby shows it beside the presets.


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Each field is a `bool`, a `Literal` of its values, or a `TrickLimit`."""


@dataclass(frozen=True)
class Option:
    name: str
    default: Value
    choices: tuple[Value, ...]
    any_number: bool
    in_lobby: bool
    record_format: int = 1
    is_featured: bool = False

    def parse(self, text: str) -> Value:
        text = text.strip().lower()
        for choice in self.choices:
            if spell(choice) == text:
                return choice
        if self.any_number and text.isdecimal() and len(text) < 19 and int(text) > 0:
            return int(text)
        valid = "any number from 1" if self.any_number else ", ".join(map(spell, self.choices))
        raise ValueError(f"{self.name} cannot be {text[:20]!r}; valid values: {valid}")


def spell(value: Value) -> str:
    """Return a value as it is written on the command line, in records and in buttons."""
    return str(value).lower()


def declared(options: type[Options]) -> dict[str, Option]:
    description = inspect.type_info(options)
    assert isinstance(description, inspect.StructType)
    return {field.name: _option(field) for field in description.fields}


def parse_assignment(known: Mapping[str, Option], text: str) -> tuple[str, Value]:
    """Parse text such as `deck=36`."""
    name, _, value = text.partition("=")
    option = known.get(name.strip().lower().replace("-", "_"))
    if option is None:
        raise ValueError(f"there is no option {name[:30]!r}; valid options: {', '.join(known)}")
    return option.name, option.parse(value)


def _option(field: inspect.Field) -> Option:
    kind = field.type
    notes: dict[str, Any] = {}
    if isinstance(kind, inspect.Metadata):
        notes = (kind.extra or {}) | (kind.extra_json_schema or {})
        kind = kind.type
    choices: tuple[Value, ...]
    if isinstance(kind, inspect.LiteralType):
        choices = tuple(kind.values)
    elif isinstance(kind, inspect.UnionType):  # It is a `Literal` or None.
        choices = (None, *(value for each in kind.types for value in getattr(each, "values", ())))
    else:
        choices = tuple(notes.get("examples", (False, True)))
    any_number = isinstance(kind, inspect.IntType)
    more = notes.get("in_lobby", True), notes.get("record_format", 1), "is_featured" in notes
    return Option(field.name, field.default, choices, any_number, *more)
