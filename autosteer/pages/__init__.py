"""The site and the report."""
