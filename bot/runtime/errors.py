"""The errors that stop the program."""


class Fatal(Exception):
    """Something that only the operator can mend. The message is one line: cause, then fix."""


class SecondCopy(Fatal):
    """Another copy of the bot is in the way. During a deploy, it may be about to stop."""


# A new copy waits this long for the other to stop, and then gives up.
SECOND_COPY_WAIT_SECONDS = 120
