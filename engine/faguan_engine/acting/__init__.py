"""Acts on what a message means."""
