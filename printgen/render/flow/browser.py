"""Has Edge, Chrome or Chromium print one page of HTML: headless, with a throwaway profile and no network."""

import os
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from printgen.core.problems import PrintgenError
from printgen.render.budget import Budget, OverLimitError

LONGEST_WAIT = 120  # seconds by the clock, for a browser that hangs
_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_TO_END = 2
_PDF_END = b"%%EOF"
_FLAGS = (
    "--headless",
    "--no-pdf-header-footer",
    "--disable-pdf-tagging",
    "--font-render-hinting=none",  # or letters are spaced for a screen, and lines break elsewhere
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # loading these unseen takes a third of its time
    "--no-first-run",
    "--password-store=basic",
    "--use-mock-keychain",
    "--edge-skip-compat-layer-relaunch",  # or Edge may hand over to a process that we can't watch
)


class BrowserError(PrintgenError):
    pass


def print_html(program: str, html: bytes, budget: Budget | None = None) -> bytes:
    """The PDF. Raises BrowserError or OverLimitError, and leaves no process or file behind."""
    with tempfile.TemporaryDirectory(prefix="printgen", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        page, pdf = folder / "page.html", folder / "page.pdf"
        page.write_bytes(html)
        browser = _started(command(program, page, pdf), folder)
        try:
            return _awaited(browser, pdf, budget)
        finally:
            _end(browser)


def command(program: str, page: Path, pdf: Path) -> list[str]:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    as_root = ["--no-sandbox"] if is_root else []  # it refuses to start otherwise
    profile = page.with_name("profile")
    return [program, *_FLAGS, *as_root, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", page.as_uri()]


def _started(words: list[str], folder: Path) -> psutil.Popen:
    scratch = dict.fromkeys(("TMPDIR", "CHROME_CONFIG_HOME"), str(folder))
    quiet = subprocess.DEVNULL
    try:
        return psutil.Popen(words, stdin=quiet, stdout=quiet, stderr=quiet, env=os.environ | scratch)
    except OSError as trouble:
        raise BrowserError(f"it could not be started: {trouble.strerror}") from None


def _awaited(browser: psutil.Popen, pdf: Path, budget: Budget | None) -> bytes:
    """It goes by the file, since a browser may linger after printing."""
    deadline = time.monotonic() + LONGEST_WAIT
    used_before = budget.seconds_used if budget else 0
    while time.monotonic() < deadline:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        status = browser.poll()
        with suppress(OSError):
            if (data := pdf.read_bytes()).rstrip().endswith(_PDF_END):
                return data
        if status is not None:
            raise BrowserError(f"it stopped with status {status} and no PDF")
        if budget:
            _hold_to(budget, used_before, browser)
    raise BrowserError(f"it made no PDF in {LONGEST_WAIT} seconds")


def _hold_to(budget: Budget, used_before: float, browser: psutil.Popen) -> None:
    """One of its processes lays out the page, so the busiest and the biggest are what count."""
    for process in _family(browser):
        with suppress(psutil.Error):
            budget.seconds_used = max(budget.seconds_used, used_before + sum(process.cpu_times()[:2]))
            if process.memory_info().rss > budget.most_bytes:
                raise OverLimitError(budget.memory_limit, "")
    if budget.is_out_of_time:
        raise OverLimitError(budget.time_limit, "")


def _family(browser: psutil.Popen) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [browser, *browser.children(recursive=True)]
    return []


def _end(browser: psutil.Popen) -> None:
    for process in _family(browser):
        with suppress(psutil.Error):
            process.kill()
    with suppress(psutil.Error):
        browser.wait(_SECONDS_TO_END)
