"""Loopback ports for the tests' own servers."""

import atexit
import socket


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


# Bound and never listened on, so a connection is refused and cannot reach another program.
_held = socket.socket()
_held.bind(("127.0.0.1", 0))
atexit.register(_held.close)
DEAD_PORT = _held.getsockname()[1]
DEAD_URL = f"http://127.0.0.1:{DEAD_PORT}"
