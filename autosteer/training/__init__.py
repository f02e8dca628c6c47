"""Questions for training."""
