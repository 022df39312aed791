"""A worker that runs out of disk says so."""

import errno
from contextlib import contextmanager

import pytest

from printgen.render.worker import Worker, WorkerError


@contextmanager
def failing():
    def fail(number):
        raise OSError(number, "No room")

    yield fail


def test_a_full_disk_is_named(request):
    worker = Worker(f"{__name__}:failing", {"PYTHONPATH": str(request.config.rootpath)})
    for number in (errno.ENOSPC, errno.EFBIG):
        with pytest.raises(WorkerError, match="the disk is full"):
            worker.do(number)
    worker.stop()
