"""Commands that decide who judges in a group, and by which rules."""
