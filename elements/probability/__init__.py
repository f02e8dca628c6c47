"""Chances, expectations and updating."""
