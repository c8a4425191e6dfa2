"""What is said and offered at a table, worded once for the chat and the page.

A front end lays a view out and may leave some of it out, but decides nothing.
"""

from typing import NamedTuple

from markupsafe import Markup

from bot.tables.action import Action
from bot.tables.policy.rights import Who
from bot.tables.scene import Public, Scene, scene_of
from bot.tables.table import Table
from bot.view import available_actions, lobby_choices, notes, results
from bot.view.available_actions import AvailableAction
from bot.view.notes import Topic as Topic
from bot.view.notes import news
from bot.wording.texts import Texts, lines, texts

_NOTHING = Markup()


class Tricks(NamedTuple):
    """The trick on a screen in a game without choices, and how many were skipped to get there."""

    shown: int | None = None
    unseen: int = 0

    def then(self, public: Public) -> "Tricks":
        """Return what the screen will have shown once it shows this state."""
        number = public.play.stamp if public.play and public.game.only_move else None
        if number is None or self.shown is None:
            return Tricks(number)
        return self if number == self.shown else Tricks(number, number - self.shown - 1)


NO_TRICKS = Tricks()


class Shared:
    """What everyone who reads one language sees alike."""

    def __init__(self, t: Texts, public: Public) -> None:
        self.t = t
        self.public = public
        self._said: dict[Topic, Markup] = {}

    def say(self, topic: Topic) -> Markup:
        if topic not in self._said:
            self._said[topic] = notes.SHARED[topic](self.t, self.public) or _NOTHING
        return self._said[topic]

    @property
    def standings(self) -> results.Result | None:
        play = self.public.play
        return results.standings(self.t, play.standings) if play and play.standings else None

    @property
    def last_round(self) -> results.Result | None:
        play = self.public.play
        result = play.view.last_round if play else None
        if not result:
            return None
        return results.round_over(self.t, self.public.settings.game, result, self.public.players)


class View:
    """What one viewer reads and can ask for."""

    def __init__(self, shared: Shared, scene: Scene) -> None:
        self.shared = shared
        self.scene = scene
        self.t = shared.t
        self.public = scene.public
        self.actions: list[AvailableAction] = list(available_actions.of(shared.t, scene))
        if Action.OPTIONS in scene.can:
            self.actions += lobby_choices.of(shared.t, scene.public)
        self.cards = available_actions.cards(shared.t, scene)

    def say(self, *topics: Topic) -> Markup:
        """Return the notes on these topics, one to a line."""
        said = []
        for topic in topics:
            for note in notes.OWN.get(topic, ()):
                said.append(note(self.t, self.scene))
            if topic in notes.SHARED:
                said.append(self.shared.say(topic))
        return lines(*said)

    def skipped_tricks(self, tricks: Tricks) -> Markup | None:
        return self.t.html("tricks-unseen", count=tricks.unseen) if tricks.unseen > 0 else None

    def story(self, most: int | None = None, *, hits_first: bool = False) -> Markup:
        """Return what has happened since the viewer last moved, or as much as there is room for.

        With `hits_first` it begins with what was done to them, however much has happened since.
        """
        return news.story(self.t, self.scene, most, hits_first)


class Views:
    """One state of a table, for each of its viewers. Front ends are shown nothing else of it."""

    def __init__(self, table: Table, *, bare: bool = False) -> None:
        self._table = table
        self._bare = bare
        self._publics: dict[bool, Public] = {}
        self._shared: dict[tuple[str, int], Shared] = {}

    def of(self, who: Who | None, language: str = "") -> View:
        """Return a person's view, or with None the group's. A player reads their own language."""
        table = self._table
        seat = table.seat_of(who.id) if who else None
        if seat and seat.person:
            language = seat.person.language
        language = language or table.settings.language
        scene = scene_of(table, who, self._publics)
        key = (language, id(scene.public))
        if key not in self._shared:
            t = texts(language, table.settings.game, self._bare)
            self._shared[key] = Shared(t, scene.public)
        return View(self._shared[key], scene)
