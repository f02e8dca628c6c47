"""Games that take long reasoning: mixing, entry, picking and bargaining."""
