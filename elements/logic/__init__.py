"""What follows from statements."""
