"""The clock of a turn."""

from msgspec import Struct


class Stopwatch(Struct, frozen=True, omit_defaults=True):
    # It had run for this many seconds at its last stop.
    used: float = 0
    # This is None while it is stopped.
    started_at: float | None = None

    def elapsed(self, now: float) -> float:
        return self.used if self.started_at is None else self.used + now - self.started_at

    def start(self, now: float) -> "Stopwatch":
        return Stopwatch(self.used, now) if self.started_at is None else self

    def stop(self, now: float) -> "Stopwatch":
        return Stopwatch(self.elapsed(now))

    def wind_back(self, most: float, now: float) -> "Stopwatch":
        """Return a stopwatch that shows no more than `most` seconds."""
        if self.elapsed(now) <= most:
            return self
        return Stopwatch(float(most), None if self.started_at is None else now)

    def reaches(self, seconds: float) -> float | None:
        """Return the moment at which it shows that many seconds, or None while it is stopped."""
        return None if self.started_at is None else self.started_at + seconds - self.used
