"""From committed notices to a chat service: the outbox, and the link that it sends through."""
