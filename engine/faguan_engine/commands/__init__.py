"""The commands that every version has: `catalog` declares them, and `table` runs them."""
