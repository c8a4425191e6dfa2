import pytest

# For tests in which the database plays no part worth running twice.
sqlite_only = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


def postgres_only(test):
    on_postgres = pytest.mark.parametrize("server", ["postgres"], indirect=True)
    return pytest.mark.not_a_repeat(on_postgres(test))
