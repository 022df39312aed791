"""Times the editor from an edit to the picture of the page that it changed."""

import json
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import Request, urlopen


@contextmanager
def serving(printgen: Path, scenario: Path) -> Iterator[str]:
    """The editor's address on this machine, while it runs."""
    with subprocess.Popen([printgen, "serve", scenario, "--port", "0"], stdout=subprocess.PIPE, text=True) as editor:
        try:
            assert editor.stdout
            yield re.findall(r"http://[\d.:]+", editor.stdout.readline())[0]
        finally:
            editor.terminate()


def time_edit(address: str, file: str, step: str, keys: Sequence[str | int], text: str) -> float:
    """The three requests that the page makes: the change, the preview, and its first picture."""
    start, query = time.perf_counter(), urlencode({"file": file, "item": 0})
    edit = urlencode({"edit": json.dumps({"at": keys, "text": text})}).encode()
    urlopen(Request(f"{address}/{step}?{query}", edit, {"Origin": address})).read()
    preview = urlopen(f"{address}/{step}/preview?{query}").read().decode()
    urlopen(address + re.findall(r'src="([^"]*large\.jpg)', preview)[0]).read()
    return time.perf_counter() - start
