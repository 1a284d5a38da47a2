"""Commands for a game's judges."""
