"""Things going wrong on purpose."""

import random
from dataclasses import dataclass, field

from bot.sandbox.errors import ApiError


@dataclass
class Fault:
    """One way for calls to go wrong, and which calls it strikes."""

    error: ApiError | None = None
    # The call is carried out, and then the connection drops.
    lose_reply: bool = False
    # The call is carried out after this delay, even if the bot has stopped waiting.
    delay: float = 0
    # Something between the bot and Telegram answers instead, with this status and body.
    page: tuple[int, str] | None = None
    # The fault strikes calls whose method starts with `method`, in that chat, with that chance, and
    # at most that many times.
    method: str = ""
    chat_id: int | None = None
    chance: float = 1
    times: float = 1


@dataclass
class Faults:
    planned: list[Fault] = field(default_factory=list)
    offline: bool = False
    # An update that the bot has acknowledged is delivered once more with this chance.
    repeat_chance: float = 0
    dice: random.Random = field(default_factory=lambda: random.Random(0))

    def add(self, fault: Fault) -> None:
        self.planned.append(fault)

    def clear(self) -> None:
        self.planned.clear()
        self.offline = False
        self.repeat_chance = 0

    def strike(self, method: str, chat_id: int | None) -> Fault | None:
        """Return the fault that strikes this call, if any, and use up one of its times."""
        for fault in self.planned:
            matches = method.startswith(fault.method) and fault.chat_id in (None, chat_id)
            if matches and fault.times > 0 and self.dice.random() < fault.chance:
                fault.times -= 1
                return fault
        return None

    def repeats(self) -> bool:
        return self.dice.random() < self.repeat_chance
