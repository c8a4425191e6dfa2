"""The one record of a chat that the bot cannot write to, be it a person's or a group's."""

from msgspec import Struct


class Block(Struct, frozen=True, omit_defaults=True):
    """A time during which Telegram passes on none of the bot's messages. Both ends are dates."""

    since: float = 0
    # A flood wait has an end. Any other block lasts until the bot hears from that chat again.
    until: float | None = None


NEVER_STARTED = Block()


def is_reachable(block: Block | None) -> bool:
    """Return whether a message will get through, even if it must wait."""
    return block is None or block.until is not None
