"""A party: the people who are playing together, from one match to the next.

It is stored as one JSON document. A new field needs a default, so that older rows still load.
"""

from typing import ClassVar

from msgspec import Struct

from bot.tables.blocks import Block, is_reachable
from bot.tables.people import Person

NO_CHAT = 0
# A party ends once this long has passed with no lobby or match, and so does a group's tally.
PARTY_SECONDS = 6 * 3600
MAX_POSTS = 5


class Group(Struct, tag="group", omit_defaults=True):
    """The home of a party that plays in a group or a topic. Anyone in that chat may join."""

    chat_id: int
    topic: int = 0
    # Replying to this message keeps the table among a channel post's comments.
    thread: int = 0
    title: str = ""
    block: Block | None = None
    number: int = 1
    # Other tables are open there too.
    several: bool = False
    # This is Telegram's `chat_instance`, by which a post is known to be in this group.
    instance: str = ""

    has_shared_message: ClassVar[bool] = True
    code: ClassVar[str] = ""
    poster: ClassVar[int] = 0
    posts: ClassVar[tuple["Post", ...]] = ()

    @property
    def reachable(self) -> bool:
        return is_reachable(self.block)

    @property
    def has_room_for_news(self) -> bool:
        """Return whether the chat can take this table's news without crowding out another's."""
        return not self.several

    @property
    def shown_number(self) -> int:
        return self.number if self.several else 0

    def stats_scope(self, party_id: int) -> int:
        return self.chat_id


class Post(Struct, frozen=True):
    """A message that someone has sent through the bot, in a chat where the bot need not be."""

    # Two people may know one post by different addresses, so this is what tells posts apart.
    key: str
    # These are Telegram's `inline_message_id` and `chat_instance`.
    address: str
    instance: str
    language: str
    # The post was sent with this code, and must never show a later one.
    code: str


class Link(Struct, tag="link", omit_defaults=True):
    """The home of a party that plays in private chats. Whoever holds its code may join."""

    code: str = ""
    # This person's post started the party, and they have yet to take their seat as its host.
    poster: int = 0
    # The game never depends on these, so they do not count as a shared message.
    posts: tuple[Post, ...] = ()
    # While this table is the latest, the posts list the games that could follow it.
    choosing_after: int = 0

    has_shared_message: ClassVar[bool] = False
    has_room_for_news: ClassVar[bool] = False
    chat_id: ClassVar[int] = NO_CHAT
    topic: ClassVar[int] = 0
    title: ClassVar[str] = ""
    reachable: ClassVar[bool] = True
    shown_number: ClassVar[int] = 0

    def stats_scope(self, party_id: int) -> int:
        return party_id

    def add_post(self, new: Post) -> None:
        others = (old for old in self.posts if old.key != new.key and old.address != new.address)
        self.posts = (*others, new)[-MAX_POSTS:]

    def drop_post(self, gone: Post) -> None:
        self.posts = tuple(post for post in self.posts if post != gone)


Home = Group | Link


class Member(Struct, omit_defaults=True):
    person: Person
    # A member who is ready will be dealt in. Someone who may have gone home is not ready.
    is_ready: bool = True
    # They have had a seat in a match of this party.
    has_played: bool = False
    # They have been asked whether they are in, since they were last ready.
    was_asked: bool = False


class Party(Struct, omit_defaults=True):
    # A party takes the id of its first table.
    id: int
    home: Home
    # This is the party's latest table.
    table_id: int = 0
    # Members are in order of joining, so the first is the host.
    members: list[Member] = []
    removed: list[int] = []
    # These people will be removed when the match ends.
    to_remove: list[int] = []

    @property
    def host_id(self) -> int | None:
        return self.members[0].person.id if self.members else None

    def member(self, user_id: int) -> Member | None:
        return next((each for each in self.members if each.person.id == user_id), None)

    def make_poster_host(self) -> None:
        """Put the poster first, but only once, so that leaving costs them the party as usual."""
        assert isinstance(self.home, Link)
        poster, self.home.poster = self.home.poster, 0
        self.members.sort(key=lambda member: member.person.id != poster)

    def drop(self, user_id: int) -> None:
        self.members = [each for each in self.members if each.person.id != user_id]
