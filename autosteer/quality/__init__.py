"""Instruments that look for wrong keys, shortcuts and faulty elements."""
