"""Where other people's phones can reach the pages."""

import socket
from ipaddress import ip_address

import psutil

from faguan_engine.settings import Settings

_HOME_NETWORKS = ("192.168.", "10.")  # likelier than 172.…, which is mostly a container's bridge


def on_this_network(settings: Settings) -> str:
    """The pages' address for the local network. Empty if the bot listens on loopback alone."""
    listening = ip_address(settings.host)
    if listening.is_loopback:
        return ""
    if not listening.is_unspecified:
        return f"http://{settings.address}/faguan/"
    own = [each.address for card in psutil.net_if_addrs().values() for each in card if each.family == socket.AF_INET]
    usable = [each for each in own if not (ip_address(each).is_loopback or ip_address(each).is_link_local)]
    usable.sort(key=lambda each: [not each.startswith(network) for network in _HOME_NETWORKS])
    return f"http://{usable[0]}:{settings.port}/faguan/" if usable else ""
