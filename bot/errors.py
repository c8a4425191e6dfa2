"""The one error that stops the program."""


class Fatal(Exception):
    """Something that only the operator can mend. The message is one line: cause, then fix."""
