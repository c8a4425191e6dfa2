"""Whom a notice is for. Each function returns an audience for `Outbox.send`."""

from typing import NamedTuple

from bot.tables.people import Person
from bot.tables.table import Table


class Recipient(NamedTuple):
    """One chat, and how a notice is to be put there."""

    chat_id: int
    language: str
    topic: int = 0
    thread: int = 0
    about: Table | None = None
    rings: bool = False
    reachable: bool = True
    # A reply has the id of whoever asked, or 0 if they are anonymous.
    asker: int | None = None
    # A reply may be edited into the menu that has this id.
    replaces: int | None = None


Audience = list[Recipient]


def person(reader: Person, *, about: Table | None = None, rings: bool = False) -> Audience:
    """Address someone's private chat. It does not ring if they are asleep or have muted the bot."""
    seat = about.seat_of(reader.id) if about else None
    is_quiet = reader.silent or (seat is not None and seat.sleep.is_on)
    recipient = Recipient(
        reader.id,
        reader.language,
        topic=seat.topic if seat else 0,
        about=about,
        rings=rings and not is_quiet,
        reachable=reader.reachable,
    )
    return [recipient]


def players(table: Table) -> Audience:
    """Address the private chat of everyone who has a seat."""
    return [recipient for owner in table.owners for recipient in person(owner, about=table)]


def everyone(table: Table, *, rings: bool = False) -> Audience:
    """Address the table's group, or its players if it has no group."""
    if (group := table.group) is None:
        return players(table)
    recipient = Recipient(
        group.chat_id,
        table.settings.language,
        group.topic,
        group.thread,
        about=table,
        rings=rings,
        reachable=group.reachable,
    )
    return [recipient]
