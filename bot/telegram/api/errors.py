"""Every error from Telegram, sorted by what is to be done about it."""

from datetime import timedelta
from enum import StrEnum

from telegram import error as errors

from bot.runtime import console
from bot.runtime.errors import Fatal

MAX_BACKOFF_SECONDS = 5


class ErrorKind(StrEnum):
    # Wait as long as told, in that chat only.
    FLOOD = "flood"
    # Wait and retry. The call may have been carried out.
    NETWORK = "network"
    # Count the call as done.
    ALREADY_SO = "already_so"
    # Send the message anew.
    MESSAGE_GONE = "message_gone"
    # Take the message's buttons off instead.
    UNDELETABLE = "undeletable"
    # Send text instead.
    NO_PHOTOS = "no_photos"
    # Follow the chat to its new id.
    MIGRATED = "migrated"
    # Give up on that chat until we hear from it.
    SHUT_OUT = "shut_out"
    # Give up on that topic until we hear from it.
    TOPIC_SHUT = "topic_shut"
    # Go on in the main chat.
    TOPIC_GONE = "topic_gone"
    # Another copy of the bot has the token.
    CONFLICT = "conflict"
    # Stop the bot.
    BAD_TOKEN = "bad_token"
    # What was sent will not do. Log it, and do not send the same again.
    REJECTED = "rejected"
    # No list of errors is complete. Try another way, and then give up.
    UNKNOWN = "unknown"


# The library strips the prefix and changes the case, so these are lower-case substrings.
_BAD_REQUESTS = {
    ErrorKind.ALREADY_SO: (
        "message is not modified",
        "message to delete not found",
        "query is too old",
    ),
    ErrorKind.UNDELETABLE: ("message can't be deleted", "message_delete_forbidden"),
    ErrorKind.MESSAGE_GONE: (
        "message to edit not found",
        "message can't be edited",
        "in the message to edit",
        "message to be replied not found",
        "message not found",
        "message_id_invalid",
    ),
    ErrorKind.NO_PHOTOS: (
        "not enough rights to send photos",
        "send_photos_forbidden",
        "send_media_forbidden",
    ),
    ErrorKind.SHUT_OUT: (
        "chat not found",
        "not enough rights to send text",
        "have no write access",
        *("chat_restricted", "chat_write_forbidden", "send_plain_forbidden"),
        *("peer_id_invalid", "channel_private"),
    ),
    ErrorKind.TOPIC_SHUT: ("topic_closed",),
    ErrorKind.TOPIC_GONE: ("message thread not found", "topic_deleted"),
    ErrorKind.REJECTED: (
        "can't parse",
        "too long",
        "too_long",
        "button_",
        "keyboard button",
        "rights to send documents",
    ),
}
_BY_TYPE = {
    errors.RetryAfter: ErrorKind.FLOOD,
    errors.ChatMigrated: ErrorKind.MIGRATED,
    errors.Forbidden: ErrorKind.SHUT_OUT,
    errors.Conflict: ErrorKind.CONFLICT,
    errors.InvalidToken: ErrorKind.BAD_TOKEN,
}


def kind_of(error: errors.TelegramError) -> ErrorKind:
    if not isinstance(error, errors.BadRequest):
        return _BY_TYPE.get(type(error), ErrorKind.NETWORK)
    message = error.message.lower()
    for kind, phrases in _BAD_REQUESTS.items():
        if any(phrase in message for phrase in phrases):
            return kind
    return ErrorKind.UNKNOWN


def unreachable(error: errors.TelegramError) -> str:
    """Return what to tell the operator about a call that did not get through."""
    if isinstance(error, errors.RetryAfter):
        return console.text("telegram-asks-to-wait", said=error.message)
    return console.text("telegram-unreachable", cause=error.message)


def will_retry(error: errors.TelegramError) -> str:
    return console.text("will-retry", trouble=unreachable(error))


def blames_a_link(error: errors.TelegramError) -> bool:
    """Return whether a message was refused for the address on one of its buttons."""
    message = error.message.lower()
    return kind_of(error) is ErrorKind.REJECTED and "button" in message and "url" in message


def may_have_landed(error: errors.TelegramError) -> bool:
    """Return whether Telegram may have carried the call out, though no answer came."""
    return isinstance(error, errors.TimedOut)


def seconds_to_wait(error: errors.TelegramError, failures_in_a_row: int) -> float:
    """Return how long to wait before trying again. A rejected token raises Fatal instead."""
    if isinstance(error, errors.InvalidToken):
        raise Fatal(console.text("bad-token")) from None
    if isinstance(error, errors.RetryAfter):
        assert isinstance(error.retry_after, timedelta)
        return error.retry_after.total_seconds()
    return min(MAX_BACKOFF_SECONDS, failures_in_a_row)
