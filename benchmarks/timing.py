"""Times whole processes, and finds the most memory that each held together with its children."""

import statistics
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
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
        """Watching slows a process down, so this run is not timed. It also warms the caches."""
        process = self._start()
        while process.poll() is None:
            with suppress(psutil.Error):
                held = sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
                self.megabytes = max(self.megabytes, held / 1e6)
            time.sleep(_POLL_SECONDS)


def run_in_turn(jobs: Sequence[Job], rounds: int) -> None:
    """Taking turns spreads any change in the machine's load over all the jobs."""
    for job in jobs:
        job.weigh()
    for _ in range(rounds):
        for job in jobs:
            job.time()
