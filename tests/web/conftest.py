import re
import subprocess
import sys
from contextlib import ExitStack

import pytest


@pytest.fixture
def serve():
    """Runs the real command on a file or folder, and gives the address that it prints.

    In a process of its own, its previews can't meet a test's own use of PDFium, which is for one thread at a time.
    """
    with ExitStack() as running:

        def start(path):
            words = [sys.executable, "-m", "printgen", "serve", path, "--port", "0"]
            process = running.enter_context(subprocess.Popen(words, stdout=subprocess.PIPE, text=True))
            running.callback(process.terminate)
            return re.search(r"http://\S+", process.stdout.readline())[0]

        yield start
