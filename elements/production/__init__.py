"""Production functions and their properties."""
