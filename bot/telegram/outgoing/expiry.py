"""Which of the bot's own messages are spent, and may be deleted."""

from bot.tables import notices
from bot.tables.notices import Letter, Notice
from bot.tables.policy import votes
from bot.tables.store import Store

MENU_SECONDS = 5 * 60
CALL_SECONDS = 15 * 60
_MENUS = (
    *(notices.KickMenu, notices.LanguageMenu, notices.GroupSettings, notices.Confirm),
    *(notices.WhichTable, notices.TableMenu, notices.NextGame, notices.LetBackMenu),
)


def will_be_spent(notice: Notice) -> bool:
    if isinstance(notice, notices.GameMenu):
        return notice.key not in ("greeting", "welcome")
    is_menu = isinstance(notice, _MENUS) or notice == notices.Rules(None)
    return is_menu or isinstance(notice, notices.Mention | notices.Vote)


async def is_spent(store: Store, letter: Letter) -> bool:
    now = store.play_clock.now()
    match letter.notice:
        case notices.Mention(wait_ids=(table_id, wait_id)):
            table = await store.peek(table_id)
            return table is None or all(wait.id != wait_id for wait in table.waits)
        case notices.Vote(table_id, vote_id):
            table = await store.peek(table_id)
            return table is None or not votes.is_open(table, vote_id)
    lasts = CALL_SECONDS if isinstance(letter.notice, notices.Mention) else MENU_SECONDS
    return bool(letter.sent_at) and now - letter.sent_at >= lasts
