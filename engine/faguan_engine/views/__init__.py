"""A game in words, as JSON and as a replay."""
