"""Dividing and exchanging goods without money."""
