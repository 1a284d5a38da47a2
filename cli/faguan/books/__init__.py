"""A group's books as tables for a spreadsheet: what is in each, and how it is written to a file."""
