"""Everything that the classic versions say to people."""
