"""A process of its own that does one job at a time, and can be held to a time and an amount of memory.

Pickled jobs go in on its standard input, and replies come out. Importing this is cheap.
"""

import atexit
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printgen.core.problems import PrintgenError
from printgen.render.worker_loop import Failure

_PACKAGE_HOME = Path(__file__).parents[2]
_SECONDS_BETWEEN_LOOKS = 0.02
_LOG_BYTES = 2_000


class WorkerError(PrintgenError):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.reason)
        self.kind = failure.kind


class OverLimitError(PrintgenError):
    """Its text is the limit, such as "5 seconds"."""

    def __init__(self, limit: str, last_said: str) -> None:
        super().__init__(limit)
        self.last_said = last_said


@dataclass
class Allowance:
    """For any number of jobs together. Time is the processor's, so a busy computer is not held against a job."""

    seconds: int
    megabytes: int
    seconds_used: float = 0


class _Process:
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

    def send(self, job: bytes) -> None:
        assert self.popen.stdin
        self.has_worked = True
        with suppress(OSError, ValueError):
            self.popen.stdin.write(job)
            self.popen.stdin.flush()

    def receive(self) -> Any:
        assert self.popen.stdout
        try:
            return pickle.load(self.popen.stdout)
        except (EOFError, ValueError, pickle.UnpicklingError):
            self.kill()
            return Failure("", f"the process stopped with status {self.popen.wait()}. {self.last_said()}".strip(". "))

    def last_said(self) -> str:
        self.log.seek(max(0, self.log.seek(0, os.SEEK_END) - _LOG_BYTES))
        return self.log.read().decode(errors="replace").strip().rpartition("\n")[2]

    def kill(self) -> None:
        self.is_killed = True
        self.popen.kill()

    def close(self) -> None:
        for pipe in filter(None, (self.popen.stdin, self.popen.stdout)):
            with suppress(OSError):
                pipe.close()
        self.popen.wait()
        self.log.close()


class Worker:
    """Safe to use from several threads, whose jobs take turns. A process that stops is replaced for the next job."""

    def __init__(self, code: str, environment: Mapping[str, str] | None = None) -> None:
        """`code`, as "module:name", is a context manager that gives the function to call with each job."""
        self._code, self._environment = code, environment or {}
        self._forget()
        atexit.register(self.stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        self._turn = threading.Lock()
        self._process: _Process | None = None
        self._job: object = None

    def start(self) -> None:
        """Returns at once, while the process loads."""
        if self._turn.acquire(blocking=False):
            try:
                self._running()
            finally:
                self._turn.release()

    def wait_until_ready(self) -> None:
        """Raises WorkerError if it can't start."""
        with self._turn:
            self._ready()

    def do(self, job: object, allowance: Allowance | None = None) -> Any:
        """Raises WorkerError or OverLimitError."""
        with self._turn:
            self._job = job
            try:
                return self._done(pickle.dumps(job), allowance)
            finally:
                self._job = None

    def abandon(self, job: object) -> None:
        """Stops that job if it is being done, and nobody else's."""
        if self._job is job and self._process:
            self._process.kill()

    def stop(self) -> None:
        """An idle process that may have files to tidy away is let finish; any other is killed."""
        if process := self._process:
            if self._turn.locked() or not process.has_worked:
                process.kill()
            self._process = None
            process.close()

    def _running(self) -> _Process:
        old = self._process
        if old and isinstance(old.greeting, int) and (old.is_killed or old.popen.poll() is not None):
            old.close()
            self._process = None
        self._process = self._process or _Process(self._code, self._environment)
        return self._process

    def _ready(self) -> _Process:
        process = self._running()
        if process.greeting is None:
            was_killed = process.is_killed
            process.greeting = process.receive()
            if isinstance(process.greeting, Failure) and (was_killed or not process.greeting.kind):
                self._process = None  # it gave no reason of its own, so the next may start
        if isinstance(process.greeting, Failure):
            raise WorkerError(process.greeting)
        return process

    def _done(self, job: bytes, allowance: Allowance | None) -> Any:
        process = self._ready()
        try:
            with _held_to(allowance, process) if allowance else nullcontext():
                process.send(job)
                reply = process.receive()
        except BaseException:
            process.kill()  # or the next job would be given this one's reply
            raise
        if allowance and isinstance(reply, Failure) and reply.kind == "MemoryError":
            process.limit_passed = f"{allowance.megabytes:,} MB of memory"
            process.kill()
        if process.limit_passed:
            raise OverLimitError(process.limit_passed, process.last_said())
        if isinstance(reply, Failure):
            raise WorkerError(reply)
        return reply


@contextmanager
def _held_to(allowance: Allowance, process: _Process) -> Iterator[None]:
    """Watches from outside, so nothing that the job does can get in the way."""
    import psutil

    assert isinstance(process.greeting, int)
    watched, is_over = psutil.Process(process.greeting), threading.Event()
    start = sum(watched.cpu_times()[:2]) - allowance.seconds_used

    def watch() -> None:
        with suppress(psutil.Error):
            while not process.limit_passed and not is_over.wait(_SECONDS_BETWEEN_LOOKS):
                allowance.seconds_used = sum(watched.cpu_times()[:2]) - start
                if allowance.seconds_used > allowance.seconds:
                    process.limit_passed = f"{allowance.seconds} seconds"
                elif watched.memory_info().rss > allowance.megabytes * 1_000_000:
                    process.limit_passed = f"{allowance.megabytes:,} MB of memory"
            if process.limit_passed:
                process.kill()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        with _never_given(2 * allowance.megabytes * 1_000_000, watched):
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
    watched.rlimit(psutil.RLIMIT_DATA, (most_bytes if usual < 0 else min(most_bytes, usual), highest))
    try:
        yield
    finally:
        with suppress(psutil.Error):
            watched.rlimit(psutil.RLIMIT_DATA, (usual, highest))
