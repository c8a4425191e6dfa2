"""Lobbies, play, the turn clock and standings: the only writer of games."""
