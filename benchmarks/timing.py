"""Times whole processes, and finds the most memory that each held together with its children."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

_POLL_SECONDS = 0.01


@dataclass
class Job:
    command: Sequence[str | Path]
    folder: Path
    times: list[float] = field(default_factory=list)
    megabytes: float = 0

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    def _start(self) -> psutil.Popen:
        return psutil.Popen(self.command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def time(self) -> None:
        start = time.perf_counter()
        subprocess.run(self.command, cwd=self.folder, capture_output=True, check=True)
        self.times.append(time.perf_counter() - start)

    def weigh(self) -> None:
        """Watching slows a process down, so this run is not usually timed. It also warms the caches."""
        process = self._start()
        while process.poll() is None:
            with suppress(psutil.Error):
                held = sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
                self.megabytes = max(self.megabytes, held / 1e6)
            time.sleep(_POLL_SECONDS)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, self.command)

    def run_once(self) -> None:
        """For a job too long to repeat, the run that is weighed is timed too."""
        start = time.perf_counter()
        self.weigh()
        self.times.append(time.perf_counter() - start)


def run_in_turn(jobs: Sequence[Job], rounds: int) -> None:
    """Taking turns spreads any change in the machine's load over all the jobs."""
    for job in jobs:
        job.weigh()
    for _ in range(rounds):
        for job in jobs:
            job.time()


@contextmanager
def on_one_core() -> Iterator[None]:
    """Holds this process, and all that it starts, to one core. macOS has no way to."""
    if sys.platform == "darwin":
        yield
        return
    process = psutil.Process()
    cores = process.cpu_affinity()
    assert cores
    process.cpu_affinity(cores[:1])
    try:
        yield
    finally:
        process.cpu_affinity(cores)
