"""The editor's private addresses. When they change, change this file and no other here."""

import html
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener


class Editor:
    def __init__(self, address):
        self.address = address.rstrip("/")

    def first_page(self):
        return self._ask("/")

    def heroes_page(self, name):
        return self._ask(f"/heroes?file={name}")

    def save(self, name):
        self._send(name, {"do": "save"})

    def undo(self, name):
        self._send(name, {"do": "undo", "since": 10**15})

    def _send(self, name, edit):
        self._ask(f"/heroes?file={name}", urlencode({"edit": json.dumps(edit)}).encode())

    def _ask(self, path, form=None):
        request = Request(self.address + path, form, {"Origin": self.address})
        with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
            return html.unescape(answer.read().decode())


@contextmanager
def editor_in(folder):
    words = [sys.executable, "-m", "printgen", "serve", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Editor(re.search(r"http://\S+", process.stdout.readline())[0])
        finally:
            process.terminate()
