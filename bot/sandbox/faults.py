"""Things going wrong on purpose."""

import random
from dataclasses import dataclass, field

from bot.sandbox.errors import ApiError


@dataclass
class Fault:
    error: ApiError | None = None
    # The call is carried out, and then the connection drops.
    lose_reply: bool = False
    delay: float = 0  # it is carried out after this, even if the bot has stopped waiting
    # Something between the bot and Telegram answers instead, with this status and body.
    page: tuple[int, str] | None = None
    # Which calls: those whose method starts so, in that chat, with that probability.
    method: str = ""
    chat_id: int | None = None
    chance: float = 1
    times: float = 1


@dataclass
class Faults:
    planned: list[Fault] = field(default_factory=list)
    offline: bool = False
    # How often an update that the bot has acknowledged is delivered once more.
    repeat_chance: float = 0
    dice: random.Random = field(default_factory=lambda: random.Random(0))

    def add(self, fault: Fault) -> None:
        self.planned.append(fault)

    def clear(self) -> None:
        self.planned.clear()
        self.offline, self.repeat_chance = False, 0

    def strike(self, method: str, chat_id: int | None) -> Fault | None:
        for fault in self.planned:
            matches = method.startswith(fault.method) and fault.chat_id in (None, chat_id)
            if matches and fault.times > 0 and self.dice.random() < fault.chance:
                fault.times -= 1
                return fault
        return None

    def repeats(self) -> bool:
        return self.dice.random() < self.repeat_chance
