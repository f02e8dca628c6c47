"""From many buyers or sellers to a market's curve."""
