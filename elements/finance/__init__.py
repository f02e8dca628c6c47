"""Consumption and portfolios over time and under risk."""
