"""Has Edge, Chrome or Chromium print pages of HTML, trying each browser that the computer has.

One that works is kept for later pages and later builds, since starting it is slow and, on Windows,
may count as a failed sign-in.
"""

import atexit
import os
import threading
from base64 import b64decode

from printgen import system
from printgen.render.budget import Budget
from printgen.render.flow.browser_process import BrowserError, BrowserProcess

_WHEN_LOADED = """
new Promise(done => document.readyState == "complete" ? done() : addEventListener("load", done))
    .then(() => Promise.allSettled([...document.fonts].map(font => font.load())))
    .then(() => true)
"""
_PRINT_OPTIONS = {"preferCSSPageSize": True, "printBackground": True, "generateTaggedPDF": False}


class Browsers:
    """The computer's browsers. Safe to use from several threads, whose pages take turns."""

    def __init__(self) -> None:
        self._forget()
        atexit.register(self.stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        self._turn = threading.Lock()
        self._running: BrowserProcess | None = None
        self._have_printed: set[str] = set()
        self._failures: dict[str, str] = {}

    @property
    def program(self) -> str | None:
        """The browser that is running, if one is."""
        return self._running.program if self._running else None

    def print_html(self, html: str, budget: Budget | None = None) -> bytes:
        """The PDF of a page. Raises OverLimitError, or BrowserError with every reason."""
        with self._turn:
            programs = sorted(system.find_browsers(), key=lambda program: program != self.program)
            for program in programs:
                if program in self._failures and program not in self._have_printed:
                    continue
                try:
                    return self._printed_by(program, html, budget)
                except BrowserError as failure:
                    self._failures[program] = f"{program} was tried, but {failure}."
            raise BrowserError(" ".join(self._failures[program] for program in programs))

    def _printed_by(self, program: str, html: str, budget: Budget | None) -> bytes:
        if not (self._running and self.program == program and self._running.is_alive):
            self.stop()
            self._running = BrowserProcess(program)
        try:
            pdf = _printed(self._running, html, budget)
        except BaseException:
            self.stop()
            raise
        self._have_printed.add(program)
        return pdf

    def stop(self) -> None:
        """Ends the browser, and leaves no process or file behind."""
        running, self._running = self._running, None
        if running:
            running.end()


def _printed(browser: BrowserProcess, html: str, budget: Budget | None) -> bytes:
    """Prints in a new blank tab, which has no address and so can't read any file."""
    browser.start_the_clock(budget)
    tab = browser.ask("Target.createTarget", url="about:blank")["targetId"]
    session = browser.ask("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
    frame = browser.ask("Page.getFrameTree", session)["frameTree"]["frame"]["id"]
    browser.ask("Page.setDocumentContent", session, frameId=frame, html=html)
    browser.ask("Runtime.evaluate", session, expression=_WHEN_LOADED, awaitPromise=True)
    printed = browser.ask("Page.printToPDF", session, **_PRINT_OPTIONS)
    browser.ask("Target.closeTarget", targetId=tab)
    return b64decode(printed["data"])


browsers = Browsers()
