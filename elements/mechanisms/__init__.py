"""Incentives, participation and budgets in mechanisms with payments."""
