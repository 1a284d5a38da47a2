"""Computer players. They move inside the step, so a restart or a replay finds them doing the same."""
