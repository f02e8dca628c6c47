"""Costs, supply, entry and investment."""
