"""Sums, differences, products and quotients in a story."""
