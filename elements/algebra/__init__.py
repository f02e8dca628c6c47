"""Equations, powers and derivatives."""
