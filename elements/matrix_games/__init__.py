"""Two-player games in normal form."""
