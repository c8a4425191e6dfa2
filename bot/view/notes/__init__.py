"""All that a table has to say, as one list of notes by topic."""

from collections.abc import Callable
from enum import IntEnum, auto

from markupsafe import Markup

from bot.tables.scene import Public, Scene
from bot.view import lobby_summary
from bot.view.notes import coaching, news, players, prompts
from bot.wording.texts import Texts


class Topic(IntEnum):
    TITLE = auto()
    WHERE = auto()
    PLAYERS = auto()
    PLAYERS_IN_BRIEF = auto()
    SIDES = auto()
    WAITING = auto()
    SETTINGS = auto()
    SETTINGS_ADVICE = auto()
    # This says how the match follows from the last.
    SERIES = auto()
    INTRO = auto()
    # Advice is on a turn that is more than playing a card. It is also part of the intro.
    ADVICE = auto()
    # Tips say what the special cards would do.
    TIPS = auto()
    # The recap says how the last round ended.
    RECAP = auto()
    # News is what the cards on a real table would show by themselves.
    NEWS = auto()
    # An alert is what they would not show.
    ALERT = auto()
    VOTE = auto()
    # An aside says why the viewer has no part in what is going on.
    ASIDE = auto()
    PROMPT = auto()
    CLOCK = auto()
    CENTRE = auto()


# Under each topic, a viewer's own notes come before those that everyone shares.
OWN: dict[Topic, tuple[Callable[[Texts, Scene], Markup | None], ...]] = {
    Topic.SIDES: (players.sides,),
    Topic.INTRO: (coaching.intro,),
    Topic.ADVICE: (coaching.advice,),
    Topic.TIPS: (coaching.tips,),
    Topic.RECAP: (news.recap,),
    Topic.NEWS: (news.cards_gained, news.out_of_reach, prompts.vote_elsewhere),
    Topic.ALERT: (news.misses, prompts.sleeping, coaching.computers_hint),
    Topic.ASIDE: (prompts.aside,),
    Topic.PROMPT: (prompts.prompt,),
    Topic.CLOCK: (prompts.clock,),
}
SHARED: dict[Topic, Callable[[Texts, Public], Markup | None]] = {
    Topic.TITLE: players.table_heading,
    Topic.WHERE: players.where,
    Topic.PLAYERS: players.in_full,
    Topic.PLAYERS_IN_BRIEF: players.in_brief,
    Topic.WAITING: players.waiting_list,
    Topic.SETTINGS: lobby_summary.promised,
    Topic.SETTINGS_ADVICE: lobby_summary.hint,
    Topic.SERIES: news.follow_on,
    Topic.NEWS: news.game_news,
    Topic.ALERT: news.announcement,
    Topic.VOTE: prompts.open_vote,
    Topic.CENTRE: news.centre_text,
}
