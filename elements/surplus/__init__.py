"""The gains from trade, and what a monopoly loses."""
