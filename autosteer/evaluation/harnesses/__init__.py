"""Inspect and lm-eval."""
