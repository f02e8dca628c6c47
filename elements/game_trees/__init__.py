"""Games of perfect information, played in turns. Builds on `matrix_games`."""
