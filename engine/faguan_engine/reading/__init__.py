"""Reads what people type: commands, names, lengths, options and files."""
