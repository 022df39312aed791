"""What runs inside a worker's process."""

import errno
import gc
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import ExitStack
from functools import partial
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from typing import IO, NamedTuple

_SECONDS_TO_TIDY_UP = 1
_SECONDS_TO_IDLE = 0.2
_MOST_UNCOLLECTED = 150_000  # objects
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Failure(NamedTuple):
    """The reply to a job that went wrong."""

    kind: str
    """The name of the exception, if there was one."""
    reason: str


def serve(code: str) -> None:
    """Loads `code`, replies with the process's id, and then does jobs until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs: SimpleQueue[object] = SimpleQueue()
    incoming, replies = _private_pipes()
    threading.Thread(target=_listen, args=(incoming, jobs), daemon=True).start()

    def reply(value: object) -> None:
        replies.write(pickle.dumps(value))
        replies.flush()

    with ExitStack() as stack:
        try:
            work = stack.enter_context(resolve_name(code)())
        except Exception as trouble:
            reply(_failure(trouble))
            os._exit(1)
        reply(os.getpid())
        for job in iter(partial(_next_job, jobs), None):
            try:
                reply(work(job))
            except Exception as trouble:
                reply(_failure(trouble))
    os._exit(0)


def _next_job(jobs: SimpleQueue[object]) -> object:
    """Waits for a job, and collects garbage if there is time to spare or much to collect."""
    try:
        job = jobs.get(timeout=_SECONDS_TO_IDLE)
    except Empty:
        gc.collect()
        return jobs.get()
    if job is not None and gc.get_count()[0] > _MOST_UNCOLLECTED:
        gc.collect()
    return job


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes for jobs and replies, moved so that what a library prints goes to the log."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _listen(incoming: IO[bytes], jobs: SimpleQueue[object]) -> None:
    """Queues jobs until the parent ends, however it ends, and then ends this process too."""
    try:
        while True:
            jobs.put(pickle.load(incoming))
    finally:
        jobs.put(None)
        time.sleep(_SECONDS_TO_TIDY_UP)
        os._exit(1)


def _failure(trouble: Exception) -> Failure:
    kind = type(trouble).__name__
    if isinstance(trouble, OSError) and trouble.errno in _NO_ROOM:
        return Failure(kind, "the disk is full, or has no room left for you. Free some space")
    return Failure(kind, f"{kind}: {trouble}".strip(":. "))
