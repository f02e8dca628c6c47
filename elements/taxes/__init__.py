"""Who bears a tax, and what it distorts."""
