"""Voting rules and the axioms of social choice."""
