"""Bids and revenue in auctions. Builds on `mechanisms`."""
