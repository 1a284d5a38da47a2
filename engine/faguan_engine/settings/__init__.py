"""The host's settings, from the environment and `.env`."""

from faguan_engine.settings.sources import gather
from faguan_engine.settings.values import NAMES, BadSetting, Settings, check_exposure, parse

__all__ = ["NAMES", "BadSetting", "Settings", "check_exposure", "gather", "load", "parse"]


def load() -> Settings:
    """The settings in force in the working directory. Raises `BadSetting`."""
    return parse(gather())
