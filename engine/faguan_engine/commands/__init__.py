"""The commands that every version has. Each is declared at its handler by `catalog.command`."""
