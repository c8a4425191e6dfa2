import os

import pytest

# For tests in which the database plays no part worth running twice.
sqlite_only = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


def postgres_only(test):
    on_postgres = pytest.mark.parametrize("server", ["postgres"], indirect=True)
    return pytest.mark.not_a_repeat(on_postgres(test))


def unix_only(needs):
    return pytest.mark.skipif(os.name != "posix", reason=f"needs Unix's {needs}")


def first_quick(*cases):
    """Return cases for `parametrize`, of which all but the first run only with --thorough."""
    rows = (case if isinstance(case, tuple) else (case,) for case in cases[1:])
    return [cases[0], *(pytest.param(*row, marks=pytest.mark.long) for row in rows)]


def tricks_long(games):
    """Return games for `parametrize`, of which those with tricks run only with --thorough."""
    return [
        pytest.param(game, marks=pytest.mark.long) if game in ("thousand", "hearts") else game
        for game in games
    ]
