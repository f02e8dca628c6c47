"""What people believe after seeing only part of what happened."""
