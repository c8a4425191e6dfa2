"""A stand-in for Telegram on loopback: the Bot API on one side, people on the other."""
