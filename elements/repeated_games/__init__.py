"""Infinitely repeated games. Builds on `matrix_games`."""
