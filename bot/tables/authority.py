"""Who may run a table."""

from bot.tables.answers import Refusal
from bot.tables.model import Table
from bot.tables.visit import Visit


def require_host(visit: Visit, table: Table, refusal: str = "host-only") -> None:
    if visit.user_id != table.host_id and not visit.is_admin:
        raise Refusal(refusal)
