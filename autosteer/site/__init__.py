"""A static site on which visitors browse the elements and try their questions."""
