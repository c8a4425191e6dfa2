"""Answering someone who types the bot's name in any chat. It takes plain reads, and no lock."""

import logging
import zlib
from contextlib import suppress
from functools import partial

import msgspec
from telegram.error import TelegramError

from bot.actions import access
from bot.storage import documents, parties
from bot.storage.database import Unavailable
from bot.tables.notices import players_of
from bot.tables.party import PARTY_SECONDS
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.transaction import decode
from bot.telegram.api.client import Client, Json, until_answered
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.incoming.game_names import games_starting
from bot.telegram.incoming.tokens import Token, Tokens
from bot.telegram.incoming.updates import InlineQuery
from bot.telegram.screens import posts
from bot.wording.play import game_title, games_in_order
from bot.wording.texts import Texts, texts
from bot.worker import Worker

logger = logging.getLogger(__name__)

ANSWER_WITHIN_SECONDS = 8
MAX_QUERY = 256
PARTIES_READ = 20
PARTIES_LISTED = 3
NAMES_LISTED = 6


class InlineQueries:
    def __init__(self, worker: Worker, client: Client) -> None:
        self._store = worker.store
        self._clock = worker.clock
        self._settings = worker.settings
        self._client = client
        self._tokens = Tokens(worker.settings.token)

    async def answer(self, query: InlineQuery) -> None:
        try:
            with suppress(Unavailable):  # The next letter that they type asks again.
                call = partial(
                    self._client.call,
                    "answerInlineQuery",
                    inline_query_id=query.id,
                    # A token names its poster, so no answer may be shown twice.
                    cache_time=0,
                    is_personal=True,
                    **await self._content(query),
                )
                await until_answered(self._clock, call, within=ANSWER_WITHIN_SECONDS)
        except TelegramError as error:
            if kind_of(error) in (ErrorKind.REJECTED, ErrorKind.UNKNOWN):
                logger.error("Telegram rejected the list of games: %s", error.message)

    async def _content(self, query: InlineQuery) -> Json:
        database = self._store.database
        sender = query.sender.as_person(self._settings.language)
        known = decode(await documents.peek(database, "people", sender.id), Person)
        t = texts(known.language if known and not known.follows_app else sender.language)
        if not await access.is_served(database, sender.id, self._settings.allowed_chats):
            return _way_to_the_bot(t.plain("inline-private"))
        if query.chat_type == "sender":  # A post in the bot's own chat would reach nobody.
            return _way_to_the_bot(t.plain("inline-choose-here"))
        results = await self._results(t, sender, query)
        return {"results": msgspec.json.encode(results).decode()}

    async def _results(self, t: Texts, sender: Person, query: InlineQuery) -> list[Json]:
        typed = query.query[:MAX_QUERY].strip()
        key = f"{zlib.crc32(query.id.encode()):x}"

        def result(game: str, code: str, title: str, description: str) -> Json:
            post = posts.invitation(t, self._client.username, sender.name, game, code, key)
            return {
                "type": "article",
                "id": code,
                "title": title,
                "description": description,
                "input_message_content": {
                    "message_text": str(post.text),
                    "parse_mode": "HTML",
                    "link_preview_options": posts.NO_PREVIEW,
                },
                "reply_markup": {"inline_keyboard": post.keyboard},
            }

        def for_party(table: Table) -> Json:
            title = t.plain("inline-own-table", game=game_title(t, table.game.name))
            names = ", ".join(t.names(players_of(table))[:NAMES_LISTED])
            return result(table.game.name, table.home.code, title, names)

        def for_game(game: str) -> Json:
            code = self._tokens.write(Token(sender.id, game, int(self._clock.now())))
            return result(game, code, game_title(t, game), t.of(game).plain("pitch"))

        own = await self._own_tables(sender.id)
        # Invite types the party's code, and means that party alone.
        if meant := [table for table in own if table.home.code == typed]:
            return [for_party(table) for table in meant]
        # An empty list would look like a broken bot, so words that name no game narrow nothing.
        wanted = games_starting(typed) or games_starting("")
        listed = [table for table in own if table.game.name in wanted and _is_going_on(table)]
        return [
            *map(for_party, listed[:PARTIES_LISTED]),
            *(for_game(game) for game in games_in_order(t) if game in wanted),
        ]

    async def _own_tables(self, user_id: int) -> list[Table]:
        """Return the latest table of each party that they could invite to, newest first."""
        since = self._clock.now() - PARTY_SECONDS
        ids = await parties.latest_tables_of(self._store.database, user_id, since)
        tables = [await self._store.peek(table_id) for table_id in reversed(ids[-PARTIES_READ:])]
        return [each for each in tables if each and each.home.code and each.party.member(user_id)]


def _is_going_on(table: Table) -> bool:
    """Return whether a party is worth listing, as a finished game against computers is not."""
    return table.is_open or len(table.party.members) > 1


def _way_to_the_bot(label: str) -> Json:
    return {"results": "[]", "button": {"text": label, "start_parameter": "games"}}
