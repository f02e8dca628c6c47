"""Productivity, cost functions and the pay of factors."""
