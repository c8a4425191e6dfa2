"""Everything that knows of Telegram: one of the bot's front ends."""
