"""The pure step that QQ, scripts, the browser and simulations all go through. Start at `run`."""
