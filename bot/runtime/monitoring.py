"""`/metrics` and `/healthz`. Neither holds a name or an id."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.runtime.clock import Clock

PARTS = ("intake", "clock", "courier")
STALLED_AFTER_SECONDS = 45


class Monitor:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pulses = dict.fromkeys(PARTS, clock.steady())
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("koloda_tables", "Open tables", registry=registry)
        self.moves = Counter("koloda_moves", "Moves committed", registry=registry)
        self.backlog = Gauge("koloda_backlog", "Screens and queues waiting", registry=registry)
        self.courier = Gauge("koloda_courier", "1 if this worker is the courier", registry=registry)
        self.calls = Counter("koloda_calls", "Bot API calls", ["method"], registry=registry)
        self.errors = Counter("koloda_errors", "Errors", ["kind"], registry=registry)
        self.handover = Histogram(
            "koloda_handover_seconds",
            "From a move's commit to the next player's playable hand",
            buckets=(0.1, 0.2, 0.3, 0.5, 1, 2, 5, 15, 60),
            registry=registry,
        )

    def pulse(self, part: str) -> None:
        """Record that one of `PARTS` has just done a round of its work, and so has not stalled."""
        self._pulses[part] = self._clock.steady()

    def application(self, refresh: Callable[[], Awaitable[None]]) -> web.Application:
        """Return the application that serves both pages. `refresh` runs before each scrape."""

        async def metrics(request: web.Request) -> web.StreamResponse:
            await refresh()
            return await make_aiohttp_handler(self._registry)(request)

        async def health(request: web.Request) -> web.Response:
            cutoff = self._clock.steady() - STALLED_AFTER_SECONDS
            if stalled := [part for part, pulse in self._pulses.items() if pulse < cutoff]:
                return web.Response(status=503, text=f"stalled: {', '.join(stalled)}\n")
            return web.Response(text="ok\n")

        application = web.Application()
        application.add_routes([web.get("/metrics", metrics), web.get("/healthz", health)])
        return application
