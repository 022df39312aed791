"""The real editor, and what a parent does to it in a browser."""

import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import yaml
from playwright.sync_api import expect

PATIENCE = 60_000  # milliseconds
SLOW_PARTS = ("*/preview?*", "*/chance?*")


class Site:
    """`printgen serve`, in a process of its own. Started again, it takes the same port."""

    def __init__(self, folder, **popen):
        self.folder, self.port, self._popen = folder, "0", popen

    def __enter__(self):
        words = [sys.executable, "-m", "printgen", "serve", self.folder, "--port", self.port]
        self._process = subprocess.Popen(words, stdout=subprocess.PIPE, text=True, **self._popen)
        self.address, self.port = re.search(r"(http://\S+:(\d+)/)", self._process.stdout.readline()).groups()
        self.pid = self._process.pid
        return self

    def __exit__(self, *trouble):
        with self._process:
            self._process.terminate()

    @contextmanager
    def stopped(self):
        self.__exit__()
        yield
        self.__enter__()


class Night(NamedTuple):
    path: object
    page: object

    def on_disk(self):
        return yaml.load(self.path.read_bytes(), yaml.BaseLoader)

    def saved(self, page=None):
        (page or self.page).locator("#save").click()
        settle(page or self.page)
        return self.on_disk()


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def leave_out(page, *addresses):
    """For speed, the page loads none of these."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.setBlockedURLs", {"urls": addresses})


def settle(page):
    """Waits until the server has answered everything that the page has to send."""
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")


@contextmanager
def slow_replies(page):
    """No request of the page's own reaches the server until the end."""
    held, is_over, steps = [], [], re.compile(r"/\w+\?file=")
    page.route(steps, lambda route: route.continue_() if is_over else held.append(route))
    yield
    is_over.append(True)
    for route in held:
        route.continue_()
    settle(page)
