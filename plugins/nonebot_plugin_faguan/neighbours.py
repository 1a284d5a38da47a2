"""Whether Faguan shares its process with other plugins that answer chat."""

from nonebot.matcher import matchers


def alone() -> bool:
    """Faguan has no matcher of its own, so any that exists is another plugin's."""
    return not any(matchers.values())
