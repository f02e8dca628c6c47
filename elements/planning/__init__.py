"""Decisions over time and under uncertainty, and shared costs."""
