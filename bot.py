"""Starts the bot, as `faguan run` does."""

from faguan.launcher import launch

if __name__ == "__main__":
    raise SystemExit(launch())
