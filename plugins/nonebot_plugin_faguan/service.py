"""What the transports share."""

from dataclasses import dataclass, field

from faguan_engine.runtime import Runtime
from faguan_engine.settings import Settings
from nonebot_plugin_faguan.pictures import Painter
from nonebot_plugin_faguan.transports import Transport


@dataclass(frozen=True, kw_only=True)
class Service:
    settings: Settings
    runtime: Runtime
    painter: Painter | None
    standalone: bool  # `faguan run` started this process, so no other plugin depends on it
    transports: list[Transport] = field(default_factory=list)
