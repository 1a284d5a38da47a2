"""What people read in a game of 狼人."""
