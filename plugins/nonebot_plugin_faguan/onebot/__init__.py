"""The transport for a QQ account behind a OneBot v11 client."""
