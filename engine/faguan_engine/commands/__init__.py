"""The commands that every version has. Each is declared beside its handler with `catalog.command`; `table` runs it."""
