"""What 血堂's versions share: ballots, conduct, surrender, and their verbs and options."""
