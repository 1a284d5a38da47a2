"""Starts the bot, as `faguan run` does."""

from faguan.main import main

if __name__ == "__main__":
    raise SystemExit(main(["run"]))
