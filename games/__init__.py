"""The rules of the games. Nothing here knows of Telegram, storage, time or language."""
