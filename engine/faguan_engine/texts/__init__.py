"""What people read, apart from the logic that chooses it."""
