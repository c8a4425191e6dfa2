"""Format 3 gives each database an id."""

import secrets

from bot.storage.database import Session


async def convert(session: Session) -> None:
    await session.run("INSERT INTO origin VALUES ($1, '')", secrets.token_hex(8))
