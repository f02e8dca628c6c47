"""Packs and their benchmarks, stories, seeded draws, filling one question, and the plan."""
