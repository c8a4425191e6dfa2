"""Play time: seconds that pass only while the bot can hear its players.

Every wait is measured in it. It owes nothing to the system clock, and runs only a little past the
last heartbeat, so neither a wrong date nor an outage can cost anyone a turn.
"""

from bot.clock import Clock

BEAT_SECONDS = 5
RUNS_ON_SECONDS = 7


class PlayClock:
    def __init__(self, clock: Clock, stored: float) -> None:
        self._clock = clock
        self._beat = stored
        self._beat_steady = clock.steady()

    def now(self) -> float:
        return self._beat + min(self._clock.steady() - self._beat_steady, RUNS_ON_SECONDS)

    def beat(self, stored: float) -> None:
        """Run on, catching up first with any worker that is ahead."""
        self._beat, self._beat_steady = max(self.now(), stored), self._clock.steady()
