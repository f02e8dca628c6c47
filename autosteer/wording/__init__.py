"""Templates, people and pronouns, numbers and tables: everything that turns a problem into text."""
