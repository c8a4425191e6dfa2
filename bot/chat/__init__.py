"""Telegram in: an update becomes one transaction in bot/tables/."""
