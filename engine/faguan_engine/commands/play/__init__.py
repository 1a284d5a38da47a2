"""Commands for players and onlookers."""
