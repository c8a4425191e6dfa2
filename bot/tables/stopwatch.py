"""The clock of a turn."""

from msgspec import Struct


class Stopwatch(Struct, frozen=True, omit_defaults=True):
    used: float = 0  # seconds, up to the last stop
    started_at: float | None = None  # None while it is stopped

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
