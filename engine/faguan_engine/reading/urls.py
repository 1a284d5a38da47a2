"""Chat services have stopped accounts for sending links, and the bot passes on what players type."""

import re

_ENDINGS = "com|cn|net|org|cc|io|me|tv|co|top|xyz|vip|app|info|site|club|link|fun|online|shop"
_LINK = re.compile(
    rf"://[!-~]+|www\.[a-z0-9.-]+|(?<![a-z0-9.-])[a-z0-9.-]+\.(?:{_ENDINGS})(?![a-z0-9])",
    re.IGNORECASE | re.ASCII,
)


def defused(text: str) -> str:
    """Each link with full-width dots and colons: still readable, but no link."""
    return _LINK.sub(lambda link: link[0].replace(".", "．").replace(":", "："), text) if "." in text else text
