"""Marginal utility, and how one good stands in for another."""
