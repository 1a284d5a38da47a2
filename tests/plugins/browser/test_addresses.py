import socket
from types import SimpleNamespace

import psutil
import pytest

from faguan_engine.settings import Settings
from nonebot_plugin_faguan.browser import addresses
from nonebot_plugin_faguan.browser.settings import BrowserSettings


@pytest.mark.parametrize(
    ("host", "page"),
    [("127.0.0.1", ""), ("0.0.0.0", "http://192.168.1.5:8080/faguan/"), ("10.0.0.2", "http://10.0.0.2:8080/faguan/")],
)
def test_phones_are_sent_to_the_home_network(monkeypatch, host, page):
    own = ("127.0.0.1", "169.254.0.9", "172.17.0.1", "192.168.1.5")
    cards = {address: [SimpleNamespace(family=socket.AF_INET, address=address)] for address in own}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    assert addresses.on_this_network(Settings.parse({"HOST": host})) == page


@pytest.mark.parametrize("end", ["", "/", "/faguan", "/faguan/", "/faguan/#key=pasted"])
def test_the_public_address_may_be_written_with_or_without_its_path(end):
    settings = BrowserSettings.parse({"FAGUAN_PUBLIC_URL": f"https://example.com{end}"})
    assert settings.public_page == "https://example.com/faguan/"
