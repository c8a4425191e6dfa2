"""People who play Durak, where several may press at once and a hand has no move number."""

from tests.harness.crowd import JACK_SECONDS, Crowd, button
from tests.harness.evening import legal_buttons
from tests.harness.secrecy import cards_in, table_id_of
from tests.harness.wording import says


class DurakCrowd(Crowd):
    """A hand-over lasts from the press of an attacking card until the defender can answer it."""

    def __init__(self, *arguments, **more):
        super().__init__(*arguments, **more)
        self._thinking = set()
        self._attacks = {}  # (table, card) → when it was pressed

    def _note_progress(self, table_id, message, now):
        if any(each["callback_data"].endswith(":take") for each in legal_buttons(message)):
            for card in cards_in(message):
                if at := self._attacks.pop((table_id, card), None):
                    self.handovers.append((now, now - at))
        elif says(message, "taking") or says(message, "you-take"):
            self._attacks = {key: at for key, at in self._attacks.items() if key[0] != table_id}

    def _consider(self, user, hand, legal, now):
        if user.id not in self._thinking:
            self._thinking.add(user.id)
            delay = JACK_SECONDS if button(hand, "unpick") else self._think(self.rng)
            self.world.clock.call_later(delay, lambda: self._tap(user, hand.chat))

    def _tap(self, user, chat):
        self._thinking.remove(user.id)
        hand = self.latest(chat, "m")
        if self.playing and (legal := legal_buttons(hand)):
            data = self.rng.choice(legal)["callback_data"]
            press, attack = self.press(user, hand, data), (table_id_of(hand), data.split(":")[-1])
            self._attacks[attack] = press.at
            self.world.clock.call_later(1, lambda: press.toast and self._attacks.pop(attack, None))
