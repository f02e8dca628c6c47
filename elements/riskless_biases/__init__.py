"""Biases in choice without risk. Builds on `preferences`."""
