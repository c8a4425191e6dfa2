"""A PostgreSQL URL as hosts give it out, made into one that asyncpg takes.

asyncpg would send any parameter that it does not know to the server, which would refuse it.
"""

import os
import ssl
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import certifi

from bot.runtime import console
from bot.runtime.errors import Fatal

# These only tune libpq. We keep our own time-outs and keep-alives.
_NEEDLESS = ("connect_timeout", "keepalives", "tcp_user_timeout", "sslcompression", "sslsni")
_UNSUPPORTED = ("channel_binding", "gssencmode")
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")


def for_asyncpg(url: str) -> str:
    base, _, query = url.partition("?")
    given = {name: value for name, value in parse_qsl(query) if not name.startswith(_NEEDLESS)}
    for name in _UNSUPPORTED:
        if given.pop(name, None) == "require":
            raise Fatal(console.text("postgres-unsupported", name=name))
    root = given.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    has_own_root = root or os.path.isfile(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH111, PTH113
    if root == "system" or (given.get("sslmode") == "verify-full" and not has_own_root):
        roots = ssl.get_default_verify_paths().cafile or certifi.where()
        given |= {"sslmode": "verify-full", "sslrootcert": roots}
    elif given.get("sslmode") == "verify-ca" and not has_own_root:
        raise Fatal(console.text("postgres-needs-root"))
    for name in given.keys() & _FILES:
        if not (os.access(given[name], os.R_OK) and Path(given[name]).is_file()):
            raise Fatal(console.text("postgres-file", name=name))
    return f"{base}?{urlencode(given)}" if given else base
