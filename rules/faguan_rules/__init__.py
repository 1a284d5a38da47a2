"""The built-in versions and the league."""
