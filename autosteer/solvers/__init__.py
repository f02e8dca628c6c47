"""Exact mathematics that elements share. No text and no randomness."""
