"""A process that does one job at a time, and can be held to a time and an amount of memory.

Pickled jobs go in on its standard input, and replies come out. Importing this is cheap.
"""

import atexit
import os
import pickle
import threading
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from printgen.core.problems import PrintgenError
from printgen.render.budget import Budget, OverLimitError
from printgen.render.worker_loop import Failure
from printgen.render.worker_process import Process, held_to


class WorkerError(PrintgenError):
    """A job that failed, or a worker that could not start. `kind` names the exception."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.reason)
        self.kind = failure.kind


class Worker:
    """Does jobs in another process, which is replaced if it stops.

    It is safe to use from several threads, whose jobs take turns.
    """

    def __init__(self, code: str, environment: Mapping[str, str] | None = None) -> None:
        """`code`, as "module:name", is a context manager that gives the function for each job."""
        self._code, self._environment = code, environment or {}
        self._forget()
        atexit.register(self.stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        self._turn = threading.Lock()
        self._process: Process | None = None
        self._job: object = None

    def start(self) -> None:
        """Starts the process, and returns at once while it loads."""
        if self._turn.acquire(blocking=False):
            try:
                self._running()
            finally:
                self._turn.release()

    def wait_until_ready(self) -> None:
        """Waits for the process to load. Raises WorkerError if it can't."""
        with self._turn:
            self._ready()

    def do(self, job: object, budget: Budget | None = None) -> Any:
        """The result of a job. Raises WorkerError or OverLimitError."""
        with self._turn:
            self._job = job
            try:
                return self._done(pickle.dumps(job), budget)
            finally:
                self._job = None

    def abandon(self, job: object) -> None:
        """Stops that job if it is being done, and nobody else's."""
        if self._job is job and self._process:
            self._process.kill()

    def stop(self) -> None:
        """Ends the process. An idle one that may have files to tidy away is let finish."""
        if process := self._process:
            if self._turn.locked() or not process.has_worked:
                process.kill()
            self._process = None
            process.close()

    def _running(self) -> Process:
        old = self._process
        if old and isinstance(old.greeting, int) and old.has_stopped:
            old.close()
            self._process = None
        self._process = self._process or Process(self._code, self._environment)
        return self._process

    def _ready(self) -> Process:
        process = self._running()
        if process.greeting is None:
            was_killed = process.is_killed
            process.greeting = process.receive()
            if isinstance(process.greeting, Failure) and (was_killed or not process.greeting.kind):
                self._process = None  # it gave no reason of its own, so the next may start
        if isinstance(process.greeting, Failure):
            raise WorkerError(process.greeting)
        return process

    def _done(self, job: bytes, budget: Budget | None) -> Any:
        process = self._ready()
        try:
            with held_to(budget, process) if budget else nullcontext():
                process.send(job)
                reply = process.receive()
        except BaseException:
            process.kill()  # or the next job would be given this one's reply
            raise
        if budget and isinstance(reply, Failure) and reply.kind == "MemoryError":
            process.limit_passed = budget.memory_limit
            process.kill()
        if process.limit_passed:
            raise OverLimitError(process.limit_passed, process.last_said())
        if isinstance(reply, Failure):
            raise WorkerError(reply)
        return reply
