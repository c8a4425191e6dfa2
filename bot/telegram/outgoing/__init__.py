"""Telegram out: the only sender of messages, at a pace that Telegram accepts."""
