"""Choice under risk, and its biases. Builds on `probability`."""
