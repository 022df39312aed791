"""The time and the memory that a worker or a browser may use."""

from dataclasses import dataclass

from printgen.core.problems import PrintgenError


class OverLimitError(PrintgenError):
    """Its text is the limit, such as "5 seconds"."""

    def __init__(self, limit: str, last_said: str) -> None:
        super().__init__(limit)
        self.last_said = last_said


@dataclass
class Budget:
    """For any number of jobs together. Time is the processor's, so a busy computer is not held against a job."""

    seconds: int
    megabytes: int
    seconds_used: float = 0

    @property
    def most_bytes(self) -> int:
        return self.megabytes * 1_000_000

    @property
    def is_out_of_time(self) -> bool:
        return self.seconds_used > self.seconds

    @property
    def time_limit(self) -> str:
        return f"{self.seconds} seconds"

    @property
    def memory_limit(self) -> str:
        return f"{self.megabytes:,} MB of memory"
