"""Pairs who play Durak from their own chats, and note how far behind each post falls."""

from collections import defaultdict

from tests.harness.durak_crowd import DurakCrowd


class PostCrowd(DurakCrowd):
    def __init__(self, world, *arguments, **more):
        super().__init__(world, *arguments, **more)
        world.inline.is_on = True
        self._unshown = defaultdict(list)  # person's id → their presses that no post shows yet
        world.watchers.append(self._see_post)

    def press(self, user, message, data):
        press = super().press(user, message, data)
        if not data.endswith(">"):  # That only opens the picker, which no post shows.
            self._unshown[user.id].append(press)
        return press

    def lags_until(self, kind, start, end):
        lags = super().lags_until(kind, start, end)
        waiting = (press for presses in self._unshown.values() for press in presses)
        return lags + [end - press.at for press in waiting if kind == "post" and not press.toast]

    def _see_post(self, what, message):
        """A post is drawn from the newest state just before it is sent."""
        now = self.world.clock.now()
        for user_id in message.chat.members if message.via_bot else ():
            presses = self._unshown[user_id]
            shown = [press for press in presses if press.at < now - self._trip]
            self._unshown[user_id] = [press for press in presses if press not in shown]
            # A move that gets a toast was refused, and so changed nothing.
            self.lags["post"] += [(now, now - press.at) for press in shown if not press.toast]
