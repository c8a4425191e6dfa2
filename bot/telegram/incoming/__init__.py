"""Telegram in: an update becomes one request to bot/actions/."""
