"""Times the website in Chromium, from opening its address to a downloaded kit."""

import gzip
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from printgen import system

_PATIENCE = 300_000  # milliseconds
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Visit(NamedTuple):
    """The seconds from opening the address."""

    first_page: float
    kit: float


@contextmanager
def hosting(folder: Path, fetched: set[Path]) -> Iterator[str]:
    """The address of a plain web host on this machine, which notes the files that it sends."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, format: str, *values: object) -> None:
            path = Path(self.translate_path(self.path))
            fetched.add(path / "index.html" if path.is_dir() else path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(folder))) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


def megabytes(files: set[Path]) -> tuple[float, float]:
    """The size of these files from a host that gzips them, and from one that doesn't."""
    contents = [path.read_bytes() for path in files if path.is_file()]
    compressed = sum(min(len(data), len(gzip.compress(data, 6))) for data in contents)
    return compressed / 1e6, sum(map(len, contents)) / 1e6


def visit(address: str, profile: Path) -> Visit:
    """Starts the browser, so that no Python is running, and types two names with no pause."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=system.find_browser(),
            args=[_ONLY_LOOPBACK],
            reduced_motion="reduce",
        )
        browser.set_default_timeout(_PATIENCE)
        page, start = browser.new_page(), time.perf_counter()
        page.goto(address, wait_until="commit")
        page.fill("[name=child]", "Ida")
        first_page = time.perf_counter() - start
        page.fill("[name=child]:nth-child(2)", "Ole")
        page.click(".first .grand")
        with page.expect_download() as download:
            page.click("#editor[aria-busy=false] main .grand[data-download]")
        download.value.path()
        seconds = time.perf_counter() - start
        browser.close()
    return Visit(first_page, seconds)
