"""Serves the phone pages to the home network, and nothing else."""

import mimetypes
from collections.abc import Callable, Mapping
from http import HTTPStatus
from ipaddress import IPv4Address

import ifaddr
from flask import Flask, Response, abort

from printgen.core.problems import PrintgenError
from printgen.scenario.game_night import GameNight


def lan_address() -> str:
    """Read from the network adapters, so nothing is sent.

    Homes mostly use 192.168, and an address that ends in .1 is usually that of a virtual machine's private network.
    """
    found = [IPv4Address(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if one.is_IPv4]
    homely = [one for one in found if one.is_private and not (one.is_loopback or one.is_link_local)]
    if not homely:
        raise PrintgenError("This computer is not on a home network. Connect it to the Wi-Fi, or leave out --lan.")
    return str(min(homely, key=lambda one: (one.packed[-1] == 1, one.packed[0] != 192, one)))


def phones_app(night: Callable[[], GameNight | None]) -> Flask:
    """`night` gives the game night whose pages to serve, if there is one yet."""
    from printgen.web.site import site_files

    app = Flask(__name__, static_folder=None)

    @app.get("/")
    @app.get("/<path:name>")
    def page(name: str = "index.html") -> Response:
        files: Mapping[str, bytes] = site_files(current) if (current := night()) else {}
        if name not in files:
            abort(HTTPStatus.NOT_FOUND, "There is no such page. Is its game night open in the editor?")
        headers = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
        return Response(files[name], headers=headers, mimetype=mimetypes.guess_type(name)[0])

    return app
