"""What people read in 三国."""
