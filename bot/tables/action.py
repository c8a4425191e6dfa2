"""The one name of each thing that a person can ask for.

`bot/actions/registry.py` says what each does and how it looks, and `policy/rights.py` who may ask.
A value is also the key of its label in `locales`, after "button-". Notices store these values.
"""

from enum import StrEnum


class Action(StrEnum):
    # These open a table.
    NEW_GAME = "new-game"
    OPEN_GAME = "open-game"
    REMATCH = "rematch"
    ANOTHER_GAME = "another-game"
    CHOOSE_GAME = "choose-game"
    REDEAL = "redeal"
    SAME_DEAL = "same-deal"
    # These are for coming and going.
    JOIN = "join"
    IM_IN = "im-in"
    ARRIVE = "arrive"
    LEAVE = "leave"
    IM_BACK = "im-back"
    INVITE = "invite"
    NEW_LINK = "new-link"
    CALL = "call"
    # These set a lobby up.
    ADD_COMPUTER = "add-computer"
    REMOVE_COMPUTER = "remove-computer"
    CHANGE_SIDES = "change-sides"
    OPTIONS = "options"
    MORE_OPTIONS = "more-options"
    CLOCK = "clock"
    BACK = "back"
    LENGTH = "length"
    PRESET = "preset"
    LEVEL = "level"
    SERIES = "series"
    PACE = "pace"
    TURN_TIME = "turn"
    RULE_SWITCH = "switch"
    FEATURED_RULE = "featured"
    RULE_VALUE = "choice"
    START = "start"
    # These are for playing.
    MOVE = "move"
    ADJUST = "adjust"
    UNPICK = "unpick"
    NO_MORE = "no-more"
    MY_HAND = "my-hand"
    FLIP = "flip"
    AUTO = "auto"
    PAUSE = "pause"
    FINISH = "finish"
    # These concern the clock.
    BREAK = "break"
    RESUME = "resume"
    REMIND = "remind"
    ASLEEP = "asleep"
    AWAKE = "awake"
    # These help someone to learn.
    RULES = "rules"
    RULES_OF_GAME = "rules-of-game"
    EXPLAIN = "explain"
    NO_TIPS = "no-tips"
    HINT = "hint"
    HOW_CARDS_LAY = "how-cards-lay"
    RECORD = "record"
    # These keep order.
    STOP = "stop"
    CONFIRM_STOP = "confirm-stop"
    KICK = "kick"
    KICK_PERSON = "kick-person"
    LET_BACK = "let-back"
    LET_PERSON_BACK = "let-person-back"
    AGREE = "agree"
    NO = "no"
    WITHDRAW = "withdraw"
    # These are on menus and in the settings.
    MENU = "menu"
    RUN_COMMAND = "run-command"
    SETTING = "setting"
    LANGUAGE = "language"
    TOP = "top"
    FORGET_ME = "forget-me"
    CONFIRM_FORGET = "confirm-forget"
    CLOSE = "close"
    GAP = "gap"
    # These are links, which Telegram follows without asking the bot.
    PLAY = "play"
    TO_GROUP = "to-group"
    OPEN_TABLE = "open-table"
    ADD_TO_GROUP = "add-to-group"
