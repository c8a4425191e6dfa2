"""What a page asks for goes through the same entry point as a press, and is answered in words."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.actions import registry
from bot.actions.context import About, Caller, Say, StartLink
from bot.actions.entry import Admission, Entry, Handler, Reply, Request, Via
from bot.actions.table import invitations
from bot.storage import service
from bot.tables.action import Action
from bot.tables.table import Table
from bot.view import dialogs
from bot.view.links import invitation, start_link
from bot.view.toasts import in_words
from bot.web import controls
from bot.web.auth import Auth
from bot.web.protocol import Act, Dialog, Done
from bot.web.viewer import Viewer
from bot.wording.texts import texts

# Only home sends these. Both open a table with no group, and the second goes on to the share sheet.
PLAY, INVITE = "open", "open-and-invite"
# These point to the private chat, or say what the page shows anyway.
_NEEDLESS = {
    *("dealt", "dealt-here", "hand-held", "seated", "seated-here", "computers-now", "saved"),
    *("auto-started", "auto-paused", "trick", "sides-changed", "done"),
}


class Requests:
    def __init__(self, entry: Entry, auth: Auth, username: Callable[[], str]) -> None:
        self._entry = entry
        self._auth = auth
        self._username = username

    async def perform(self, viewer: Viewer, act: Act) -> tuple[Done, str]:
        """Return the answer, and the name of the game if a new table of it was asked for."""
        verb, _, game = act.data.partition(":")
        if verb in (PLAY, INVITE):
            opening = partial(registry.perform, registry.data(Action.OPEN_GAME, game))
            return await self._ask(viewer, act.id, opening, None), game
        action = partial(registry.perform, act.data if registry.is_at_a_table(verb) else "")
        is_call = verb == registry.REGISTRY[Action.CALL].verb
        return await self._ask(viewer, act.id, action, viewer.table, as_member=is_call), ""

    async def accept(self, viewer: Viewer, code: str) -> Done:
        """An invitation seats whoever holds it."""
        return await self._ask(
            viewer, secrets.token_hex(8), partial(invitations.follow, code=code), None
        )

    def at_new_table(self, viewer: Viewer, act: Act, done: Done, table: Table) -> Done:
        t, code = texts(viewer.person.language), table.home.code
        if done.url or not (code and act.data.startswith(INVITE)):
            return done
        return replace(done, url=invitation(t, self._username(), code, table.game.name))

    async def _ask(
        self,
        viewer: Viewer,
        key: str,
        action: Handler,
        table: Table | None,
        *,
        as_member: bool = False,
    ) -> Done:
        person, launch = viewer.person, viewer.launch
        if self._entry.admit(person.id, Via.PRESS) is not Admission.SERVE:
            return Done(key, texts(person.language).plain("slow-down"))
        id_ = service.id_to_claim(f"{person.id} {key}")
        chat_id = table.home.chat_id if table and table.group else person.id
        caller = Caller(
            person,
            chat_id,
            0,
            "",
            admin=False,
            is_chatless=True,
            reachable_on=launch.date if launch.may_write else 0,
            is_member=(as_member or viewer.is_member)
            and bool(await self._auth.is_member(chat_id, person.id)),
        )
        return self._answer(key, await self._entry.perform(Request(caller, action, Via.PRESS, id_)))

    def _answer(self, key: str, reply: Reply) -> Done:
        answer, t = reply.answer, texts(reply.language, bare=True)
        if isinstance(reply.notice, dialogs.Worded):
            return Done(key, "", controls.dialog(t, dialogs.of(t, reply.notice)))
        if isinstance(answer, StartLink):
            return Done(key, "", None, start_link(self._username(), answer.payload), True)
        if not isinstance(answer, Say | About) or answer.key in _NEEDLESS:
            return Done(key, "")
        if answer.key == "explain":
            return Done(
                key, "", Dialog((t.plain("button-explain"), *in_words(t, answer).split("\n")))
            )
        return Done(key, in_words(t, answer))
