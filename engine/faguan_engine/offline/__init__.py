"""The same step with no database or network: scripts and simulations."""
