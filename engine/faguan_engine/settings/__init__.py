"""The host's settings, from the environment and `.env`. Each transport declares its own `Section`."""

from faguan_engine.settings.section import BadSetting, Section, Setting
from faguan_engine.settings.sources import gather
from faguan_engine.settings.values import Settings

__all__ = ["BadSetting", "Section", "Setting", "Settings", "gather"]
