"""Texts, names and each game's words, for every front end."""
