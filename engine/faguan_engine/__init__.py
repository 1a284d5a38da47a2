"""What any game needs: the rule contract, the command reader, the judge's controls, storage and the outbox."""
