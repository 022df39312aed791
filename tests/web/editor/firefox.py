"""Drives real Firefox through Marionette, its built-in remote control, which needs no driver program."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from printgen import system

_PATIENCE = 120  # seconds
_PREFERENCES = {
    "marionette.port": 0,
    "browser.download.folderList": 2,
    "browser.download.open_pdf_attachments_inline": False,
    "pdfjs.disabled": True,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    # Nothing is drawn or started that the test has no use for.
    "ui.prefersReducedMotion": 1,
    "layout.frame_rate": 10,
    "browser.startup.page": 0,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "browser.download.alwaysOpenPanel": False,
    "extensions.webextensions.remote": False,
    "network.process.enabled": False,
    # It is to reach nothing but the editor, which has no name to look up.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class MarionetteError(Exception):
    pass


class Firefox:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._read()
        self._ask("NewSession", timeouts={"implicit": _PATIENCE * 1000})

    def open(self, address):
        self._ask("Navigate", url=address)

    def click(self, selector):
        self._ask("ElementClick", id=self._find(selector))

    def type(self, selector, keys):
        self._ask("ElementSendKeys", id=self._find(selector), text=keys)

    def wait_for(self, selector):
        self._find(selector)

    def run(self, script):
        return self._ask("ExecuteScript", script=script, args=[], sandbox=None)["value"]

    def _find(self, selector):
        return next(iter(self._ask("FindElement", using="css selector", value=selector)["value"].values()))

    def _ask(self, command, **values):
        message = json.dumps([0, 1, f"WebDriver:{command}", values]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._read()
        if error:
            raise MarionetteError(f"{command} {values}: {error['message']}")
        return result

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))


def eventually(find):
    """What `find` gives, once it gives something."""
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(FileNotFoundError):
            if found := find():
                return found
        time.sleep(0.1)
    raise TimeoutError


@contextmanager
def firefox(profile, downloads, more_preferences=None):
    program = os.environ.get("PRINTGEN_FIREFOX") or next(filter(None, map(shutil.which, system.FIREFOXES)), None)
    if not program:
        pytest.fail(f"This test needs Firefox. Run: {system.install_command('firefox')}")
    profile.mkdir()
    preferences = _PREFERENCES | {"browser.download.dir": str(downloads)} | (more_preferences or {})
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    words = [program, "--headless", "--marionette", "--no-remote", "--profile", profile, "--window-size", "820,700"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, env=os.environ | {"HOME": str(profile)}, **quiet) as process:
        try:
            port = int(eventually((profile / "MarionetteActivePort").read_text))
            with socket.create_connection(("127.0.0.1", port), timeout=2 * _PATIENCE) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
