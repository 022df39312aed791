"""One process of a worker, seen from outside: its pipes, its log and what it uses."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from printgen.render.budget import Budget
from printgen.render.worker_loop import Failure

_PACKAGE_HOME = Path(__file__).parents[2]
_SECONDS_BETWEEN_LOOKS = 0.02
_LOG_BYTES = 2_000


class Process:
    """A running Python that takes pickled jobs, with a log of what it prints."""

    def __init__(self, code: str, environment: Mapping[str, str]) -> None:
        program = (
            f"import sys; sys.path.append({str(_PACKAGE_HOME)!r}); "
            f"from printgen.render.worker_loop import serve; serve({code!r})"
        )
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as the process)
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            env={**os.environ, **environment},
        )
        self.greeting: int | Failure | None = None
        """Its id, which on Windows is not that of the launcher, or why it could not start."""
        self.has_worked = self.is_killed = False
        self.limit_passed = ""

    @property
    def has_stopped(self) -> bool:
        """Whether it was killed, or has ended by itself."""
        return self.is_killed or self.popen.poll() is not None

    def send(self, job: bytes) -> None:
        """Hands over a pickled job. If the process has gone, `receive` says so."""
        assert self.popen.stdin
        self.has_worked = True
        with suppress(OSError, ValueError):
            self.popen.stdin.write(job)
            self.popen.stdin.flush()

    def receive(self) -> Any:
        """The next reply, or a Failure if the process has stopped."""
        assert self.popen.stdout
        try:
            return pickle.load(self.popen.stdout)
        except (EOFError, ValueError, pickle.UnpicklingError):
            self.kill()
            reason = f"the process stopped with status {self.popen.wait()}. {self.last_said()}"
            return Failure("", reason.strip(". "))

    def last_said(self) -> str:
        """The last line of its log."""
        self.log.seek(max(0, self.log.seek(0, os.SEEK_END) - _LOG_BYTES))
        return self.log.read().decode(errors="replace").strip().rpartition("\n")[2]

    def kill(self) -> None:
        """Ends it at once."""
        self.is_killed = True
        self.popen.kill()

    def close(self) -> None:
        """Closes its pipes, and waits for it to end."""
        for pipe in filter(None, (self.popen.stdin, self.popen.stdout)):
            with suppress(OSError):
                pipe.close()
        self.popen.wait()
        self.log.close()


@contextmanager
def held_to(budget: Budget, process: Process) -> Iterator[None]:
    """Kills a process that passes its budget.

    It is watched from outside, so nothing that the job does can get in the way.
    """
    import psutil

    assert isinstance(process.greeting, int)
    watched, is_over = psutil.Process(process.greeting), threading.Event()
    start = sum(watched.cpu_times()[:2]) - budget.seconds_used

    def watch() -> None:
        with suppress(psutil.Error):
            while not process.limit_passed and not is_over.wait(_SECONDS_BETWEEN_LOOKS):
                budget.seconds_used = sum(watched.cpu_times()[:2]) - start
                if budget.is_out_of_time:
                    process.limit_passed = budget.time_limit
                elif watched.memory_info().rss > budget.most_bytes:
                    process.limit_passed = budget.memory_limit
            if process.limit_passed:
                process.kill()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        with _never_given(2 * budget.most_bytes, watched):
            yield
    finally:
        is_over.set()
        watcher.join()


@contextmanager
def _never_given(most_bytes: int, watched: Any) -> Iterator[None]:
    """Linux can also refuse one huge request outright, before the watcher would see it."""
    import psutil

    if sys.platform != "linux":
        yield
        return
    usual, highest = watched.rlimit(psutil.RLIMIT_DATA)
    most = most_bytes if usual < 0 else min(most_bytes, usual)
    watched.rlimit(psutil.RLIMIT_DATA, (most, highest))
    try:
        yield
    finally:
        with suppress(psutil.Error):
            watched.rlimit(psutil.RLIMIT_DATA, (usual, highest))
