import pytest

# For tests in which the database plays no part worth running twice.
sqlite_only = pytest.mark.parametrize("server", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("server", ["postgres"], indirect=True)
