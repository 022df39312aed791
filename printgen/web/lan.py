"""Serves the phone pages to the home network, and nothing else."""

import mimetypes
import re
import socket
from collections.abc import Callable, Mapping
from http import HTTPStatus
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil
from flask import Flask, Response, abort

from printgen.core.findings import listed
from printgen.core.model import plain
from printgen.core.problems import PrintgenError
from printgen.scenario.game_night import GameNight
from printgen.web.media_types import pin_media_types

_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge)|vpn|lynx|tailscale|zerotier|wireguard"
    r"|docker|veth|vir(br|tual)|vm(net|ware)|vbox",
    re.IGNORECASE,
)
"""What the adapters of VPNs and virtual machines are usually called."""


class Adapter(NamedTuple):
    """A connection to a private network."""

    name: str
    address: IPv4Address


def lan_address(wanted: str | None = None) -> str:
    """This computer's address at home, or that of the adapter with the wanted name or address."""
    adapters = sorted(_connected(), key=_unlikeliness)
    if not adapters:
        fix = "Connect it to the Wi-Fi, or leave out --lan."
        raise PrintgenError(f"This computer is not on a home network. {fix}")
    for name, address in adapters:
        if wanted is None or plain(wanted) in (plain(name), str(address)):
            return str(address)
    choices = listed((f'"{name}" ({address})' for name, address in adapters), "or")
    raise PrintgenError(f'"{wanted}" is not connected to a home network. Choose {choices}.')


def _connected() -> list[Adapter]:
    """The adapters that are up and have a private address. Nothing is sent to find them."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    adapters = []
    for name, addresses in psutil.net_if_addrs().items():
        for one in addresses:
            if name in up and one.family == socket.AF_INET and _is_homely(IPv4Address(one.address)):
                adapters.append(Adapter(name, IPv4Address(one.address)))
    return adapters


def _is_homely(address: IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def _unlikeliness(adapter: Adapter) -> tuple[bool, bool, bool, IPv4Address]:
    """Homes mostly use 192.168, and an address that ends in .1 is usually a virtual network's."""
    first, *_, last = adapter.address.packed
    return bool(_VIRTUAL.search(adapter.name)), last == 1, first != 192, adapter.address


def phones_app(night: Callable[[], GameNight | None]) -> Flask:
    """The phones' site. `night` gives the game night whose pages to serve, if there is one yet."""
    from printgen.web.site import site_files

    pin_media_types()
    app = Flask(__name__, static_folder=None)

    @app.get("/")
    @app.get("/<path:name>")
    def page(name: str = "index.html") -> Response:
        files: Mapping[str, bytes] = site_files(current) if (current := night()) else {}
        if name not in files:
            message = "No such page. Is its game night open in the editor?"
            abort(HTTPStatus.NOT_FOUND, message)
        headers = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
        return Response(files[name], headers=headers, mimetype=mimetypes.guess_type(name)[0])

    return app
