"""Bayesian and signaling games. Builds on `matrix_games` and `game_trees`."""
