"""Equilibrium prices, and the welfare theorems."""
