"""Many games against the real process while it is killed, cut off and failed. Run `python -m tests.soak`."""
