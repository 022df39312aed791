"""The real editor, and what a parent does to it in a browser."""

import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import yaml
from playwright.sync_api import expect

PATIENCE = 60_000  # milliseconds
SLOW_PARTS = {"preview": "*/preview?*", "chance": "*/chance?*"}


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
        try:
            yield
        finally:
            self.__enter__()


class Window:
    """Its tabs are handed on from test to test. For speed, no tab loads icons or slow parts unasked."""

    def __init__(self, context):
        self._context, self._spare, self._networks, self._faults = context, [], {}, []
        context.set_default_timeout(PATIENCE)

    def open_tab(self, address, width=820):
        page = self._spare.pop(0) if self._spare else self._new_tab()
        page.set_viewport_size({"width": width, "height": 900})
        self.let_in(page)
        page.bring_to_front()
        page.goto(address)
        return page

    def _new_tab(self):
        page, faults = self._context.new_page(), self._faults
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url))
        page.on("response", lambda answer: answer.status in (200, 204, 303, 304, 409) or faults.append(answer.url))
        self._networks[page] = self._context.new_cdp_session(page)
        self._networks[page].send("Network.enable")
        return page

    def let_in(self, page, part=None):
        """From the next change on, this is the only slow part that the page loads."""
        others = [address for name, address in SLOW_PARTS.items() if name != part]
        self._networks[page].send("Network.setBlockedURLs", {"urls": ["*.svg*", *others]})

    def tidy(self):
        """Gets ready for the next test, and says what went wrong in this one."""
        used, self._spare = [page for page in self._context.pages if page not in self._spare], self._context.pages[:]
        for page in used:
            page.unroute_all()
            page.evaluate("localStorage.clear()")
        for page in used[1:]:
            page.goto("about:blank")  # or it would follow the first tab's every edit
        faults, self._faults[:] = list(self._faults), []
        return faults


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
