"""What spares the quick suite work that few scenarios are about. `--thorough` takes no shortcut."""

import io
import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache

from PIL import Image

from bot.storage.connect import open_database

_migrated = []


async def make_database(path):
    """Put an empty SQLite database there, without running the migrations more than once."""
    if not _migrated:
        await (await open_database(str(path))).close()
        _migrated.append(path.read_bytes())
    path.write_bytes(_migrated[0])
    path.chmod(0o600)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE origin SET id = ?", [secrets.token_hex(8)])


def threads(size, *_):
    """Stand in for the thinking processes, each of which would import the bot again."""
    return ThreadPoolExecutor(size)


def blank_picture(picture):
    """Stand in for drawing. Different pictures still give different files."""
    return _blank() + repr(picture).encode()


@cache
def _blank():
    Image.new("1", (8, 4)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
