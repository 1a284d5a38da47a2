"""Commands from opening a game to its deal."""
