"""The browser transport's settings."""

from typing import Annotated

from faguan_engine.settings import Section, Setting, typed
from faguan_engine.settings import texts as wanted


class BrowserSettings(Section):
    public_url: Annotated[typed.Url, Setting("FAGUAN_PUBLIC_URL", wanted.URL, "https://example.com/faguan/")] = ""

    @property
    def public_page(self) -> str:
        """The address of the pages, whether or not the setting ends in their path. Empty if there is none."""
        base = self.public_url.partition("#")[0].partition("?")[0].rstrip("/")
        return base and base.removesuffix("/faguan") + "/faguan/"
