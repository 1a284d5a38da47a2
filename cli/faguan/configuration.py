"""All the settings in force in the working directory: the engine's, and each transport's."""

from dataclasses import dataclass, field

from faguan_engine.settings import Settings, gather
from nonebot_plugin_faguan.browser.settings import BrowserSettings
from nonebot_plugin_faguan.official.settings import OfficialSettings
from nonebot_plugin_faguan.onebot.settings import OneBotSettings

NAMES = frozenset({*Settings.names(), *OneBotSettings.names(), *OfficialSettings.names(), *BrowserSettings.names()})


@dataclass(frozen=True)
class Configuration:
    settings: Settings
    onebot: OneBotSettings
    official: OfficialSettings
    given: dict[str, str] = field(default_factory=dict, repr=False, compare=False)  # as they were written


def load() -> Configuration:
    """Raises `BadSetting`."""
    given = gather(NAMES)
    BrowserSettings.parse(given)  # no command needs them, but a bad one is to stop the start with a line
    return Configuration(Settings.parse(given), OneBotSettings.parse(given), OfficialSettings.parse(given), given)
