import mimetypes
import socket
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from printgen.core.problems import PrintgenError
from printgen.scenario.load import load
from printgen.web import lan
from printgen.web.editor.app import editor_app
from printgen.web.editor.folder import Folder
from printgen.web.editor.workspace import Workspace
from printgen.web.servers import Servers
from printgen.web.site import site_files
from tests.pdfs import Pdf

NIGHT = "title: Snack time\ntables: [{name: Snacks, rows: [Toast, Jam]}]\n"


def fetch(address, data=None):
    try:
        with build_opener(ProxyHandler({})).open(address, data) as answer:
            return answer.read()
    except HTTPError as refusal:
        return refusal.code


@pytest.fixture
def adapters(monkeypatch):
    def have(addresses, down=()):
        def listed(address):
            return [SimpleNamespace(family=socket.AF_INET6 if ":" in address else socket.AF_INET, address=address)]

        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: listed(one) for name, one in addresses.items()})
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return have


@pytest.fixture
def loopback_as_home(monkeypatch):
    monkeypatch.setattr(lan, "lan_address", lambda wanted: "127.0.0.1")


def test_the_home_address_is_preferred_to_those_of_virtual_networks(adapters):
    adapters(
        dict(
            zip(
                "abcdef",
                ["127.0.0.1", "172.17.0.1", "192.168.56.1", "10.8.0.6", "192.168.1.20", "fe80::1"],
                strict=True,
            )
        )
    )
    assert lan.lan_address() == "192.168.1.20"


def test_an_unplugged_adapter_and_a_vpn_are_passed_over_unless_named(adapters):
    adapters({"Ethernet": "192.168.1.5", "ProtonVPN": "10.2.0.2", "Wi-Fi": "172.20.10.4"}, down=["Ethernet"])
    assert lan.lan_address() == lan.lan_address("wifi") == "172.20.10.4"
    assert lan.lan_address("10.2.0.2") == "10.2.0.2"
    with pytest.raises(PrintgenError, match=r'Choose "Wi-Fi" \(172.20.10.4\) or "ProtonVPN"'):
        lan.lan_address("Ethernet")


def test_styles_keep_their_type_whatever_the_registry_says(write):
    night = load([write(NIGHT)])
    apps = {
        "/site.css": lambda: lan.phones_app(lambda: night),
        "/static/base.css": lambda: editor_app(Workspace(Folder(write("").parent))),
    }
    for address, app in apps.items():
        mimetypes.add_type("application/x-css", ".css")
        assert app().test_client().get(address).mimetype == "text/css"


def test_with_no_home_network_lan_is_refused(adapters, command):
    adapters({"lo": "127.0.0.1"})
    result = command("serve", "--lan", "--port", "0")
    assert (result.exit_code, "not on a home network" in result.output) == (1, True)


def test_phones_get_the_site_and_nothing_else_and_the_kits_codes_lead_there(loopback_as_home, write, tmp_path):
    servers = Servers(write(NIGHT), port=0, for_phones=True)
    servers.start()
    editor, phones = servers.editor.split("heroes")[0], servers.workspace.phones
    for name, data in site_files(servers.workspace.playable).items():
        assert fetch(phones + name) == data
    assert {fetch(phones + name) for name in ("night.yaml", "heroes?file=night.yaml", "static/editor.js")} == {404}
    assert fetch(phones, b"") == 405
    assert b"last only as long as that address" in fetch(f"{editor}print?file=night.yaml")
    (code,) = Pdf(write(fetch(f"{editor}kit?file=night.yaml"), "kit.pdf")).pages[0].codes()
    assert code.startswith(phones)
    assert b"Toast" in fetch(code)
    servers.stop()
    assert (tmp_path / "night.yaml").read_text() == NIGHT


def test_a_port_that_is_taken_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(PrintgenError, match="is in use"):
        Servers(tmp_path, port=taken.getsockname()[1])


def test_the_command_prints_a_loopback_address_that_opens_the_file(serve, write):
    address = serve(write(NIGHT))
    assert address.startswith("http://127.0.0.1:")
    assert b'value="Snack time"' in fetch(address)
