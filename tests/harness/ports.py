"""Loopback ports for the tests' own servers."""

import atexit
import itertools
import random
import socket
from contextlib import suppress

# Below the ports that the system hands out, or another socket could take one while its server
# is starting or has been killed.
_candidates = itertools.count(random.SystemRandom().randrange(15_000, 32_000))


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port := next(_candidates)))
            return port


# Bound and never listened on, so a connection is refused and cannot reach another program.
_held = socket.socket()
_held.bind(("127.0.0.1", 0))
atexit.register(_held.close)
DEAD_PORT = _held.getsockname()[1]
DEAD_URL = f"http://127.0.0.1:{DEAD_PORT}"
