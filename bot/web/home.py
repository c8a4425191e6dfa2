"""Home: a person's own tables, the games that they can open, and their results."""

import asyncio
import logging
from functools import cache

from bot.actions.chat import statistics
from bot.tables.feed import Changes
from bot.tables.policy.rights import Who
from bot.tables.table import Table
from bot.view import Topic, Views, dialogs
from bot.view.links import Links, link_to
from bot.web import frames, requests
from bot.web.controls import plain
from bot.web.protocol import Control, Home, Tile
from bot.web.rooms import awaits, tables_of
from bot.web.viewer import Viewer
from bot.wording.games import WORDS
from bot.wording.play import games_in_order, table_title
from bot.wording.texts import Texts, texts
from bot.worker import Worker

logger = logging.getLogger(__name__)

NAMES_LISTED = 4


class Homes:
    def __init__(self, worker: Worker, links: Links) -> None:
        self._store = worker.store
        self._links = links
        self._listed: dict[Viewer, set[int]] = {}  # Each viewer was last shown these tables.
        self._stale: dict[Viewer, None] = {}
        self._wake = asyncio.Event()

    def enter(self, viewer: Viewer) -> None:
        viewer.forget_table()
        self._listed[viewer], self._stale[viewer] = set(), None
        self._wake.set()

    def leave(self, viewer: Viewer) -> None:
        self._listed.pop(viewer, None)

    async def run(self) -> None:
        self._store.feed.subscribe(self._on_commit, lambda _: bool(self._listed))
        while await self._wake.wait():
            self._wake.clear()
            while self._stale:
                del self._stale[viewer := next(iter(self._stale))]
                try:
                    await self._show(viewer)
                except Exception:
                    logger.exception("A home could not be drawn")
                    viewer.transport.abort()

    def _on_commit(self, changes: Changes) -> None:
        if not self._listed:
            return
        ids = {*changes.dropped, *(table.id for table in changes.tables)}
        people = {user_id for table in changes.tables for user_id in table.participants()}
        for viewer, listed in self._listed.items():
            if changes.missed or viewer.person.id in people or not listed.isdisjoint(ids):
                self._stale[viewer] = None
                self._wake.set()

    async def _show(self, viewer: Viewer) -> None:
        user_id, t = viewer.person.id, texts(viewer.person.language, bare=True)
        tables = await tables_of(self._store, user_id)
        results = dialogs.results(t, await statistics.results_of(self._store.database, user_id))
        if viewer in self._listed:
            self._listed[viewer] = {table.id for table in tables}
            home = Home(
                t.language,
                tuple(self._tile(t, table, user_id) for table in tables),
                _games(t, requests.INVITE),
                _games(t, requests.PLAY),
                tuple(map(frames.sheet, results)),
            )
            await viewer.show(home)

    def _tile(self, t: Texts, table: Table, user_id: int) -> Tile:
        view = Views(table, bare=True).of(Who(user_id), t.language)
        public, is_awaited = view.public, awaits(table, user_id)
        others = [n for seat, n in enumerate(t.names(public.players)) if seat != view.scene.seat]
        company = ", ".join(others[:NAMES_LISTED]) + ("…" if len(others) > NAMES_LISTED else "")
        title = table_title(t, public.settings.game, public.number)
        state = (
            plain(view.say(Topic.ASIDE, Topic.PROMPT))[0]
            if public.play
            else t.plain("live-gathering")
        )
        return Tile(
            Control(title, go=self._links.write(link_to(table)), minor=not is_awaited),
            WORDS[public.settings.game].faces(t),
            (" · ".join(filter(None, (public.title, company))), state),
        )


@cache
def _games(t: Texts, verb: str) -> tuple[Tile, ...]:
    return tuple(
        Tile(
            Control(t.of(game).plain("game"), data=f"{verb}:{game}"),
            WORDS[game].faces(t),
            (t.of(game).plain("pitch"),),
        )
        for game in games_in_order(t)
    )
