"""Scripts: a game written down as text, read, played and exported."""
