"""What 血堂's versions share: ballots, PK, 爆匪, prizes, conduct, surrender, and their verbs and options."""
