"""The platform's ids are opaque, so the engine gets them with a prefix that no OneBot id has."""

PREFIX = "qq:"


def ours(openid: str) -> str:
    return PREFIX + openid


def theirs(name: str) -> str:
    return name.removeprefix(PREFIX)
