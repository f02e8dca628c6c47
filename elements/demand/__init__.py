"""Deriving demand, and how it moves with prices and income."""
