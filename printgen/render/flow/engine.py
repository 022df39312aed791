"""Starts and speaks to the process in which WeasyPrint runs. Importing this is cheap, so it can be done first."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cached_property
from importlib import resources
from typing import Any

from printgen.core.problems import PrintgenError
from printgen.render.flow import typesetter


class Engine:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._has_worked = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", typesetter.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"FONTCONFIG_FILE": str(resources.files("printgen.fonts") / "fonts.conf")},
        )
        atexit.register(self.stop)

    @cached_property
    def has_pango(self) -> bool:
        """Waits until WeasyPrint has loaded, or failed to."""
        return bool(self._receive() == typesetter.READY)

    @property
    def is_spent(self) -> bool:
        return self._has_worked and self._process.poll() is not None

    def typeset(self, job: dict[str, Any]) -> dict[str, Any]:
        assert self._process.stdin
        with self._turn:
            self._has_worked = True
            with suppress(OSError, ValueError):
                pickle.dump(job, self._process.stdin)
                self._process.stdin.flush()
            result = self._receive()
        if not isinstance(result, dict):
            raise PrintgenError(f"The pages could not be laid out: {result or 'WeasyPrint stopped'}.")
        return result

    def _receive(self) -> Any:
        assert self._process.stdout
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, ValueError, pickle.UnpicklingError):
            return None

    def stop(self) -> None:
        """An idle process that has fonts to tidy away is let finish; any other is killed."""
        if self._turn.locked() or not self._has_worked:
            self._process.kill()
        self._has_worked = True
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._process.wait()


_engines: list[Engine] = []


def engine() -> Engine:
    """The one that is running, or a new one. It returns at once, while WeasyPrint loads."""
    if not _engines or _engines[0].is_spent:
        _engines[:] = [Engine()]
    return _engines[0]
