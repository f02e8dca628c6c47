"""The choice between work and leisure."""
