"""The time and the memory that a worker or a browser may use."""

from dataclasses import dataclass

from printgen.core.problems import PrintgenError


class OverLimitError(PrintgenError):
    """A job went past its budget. The error's text is the limit, such as "5 seconds"."""

    def __init__(self, limit: str, last_said: str) -> None:
        super().__init__(limit)
        self.last_said = last_said


@dataclass
class Budget:
    """What any number of jobs may use between them.

    Time is the processor's, so a busy computer is not held against a job.
    """

    seconds: int
    megabytes: int
    seconds_used: float = 0

    @property
    def most_bytes(self) -> int:
        """The memory limit in bytes."""
        return self.megabytes * 1_000_000

    @property
    def is_out_of_time(self) -> bool:
        """Whether the jobs have used more than their seconds."""
        return self.seconds_used > self.seconds

    @property
    def time_limit(self) -> str:
        """The time limit, in the words of a message."""
        return f"{self.seconds} seconds"

    @property
    def memory_limit(self) -> str:
        """The memory limit, in the words of a message."""
        return f"{self.megabytes:,} MB of memory"
