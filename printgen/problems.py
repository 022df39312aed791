"""What is wrong with a family's files, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """One thing to put right. An error stops a build; a warning does not."""

    severity: Severity
    file: str
    line: int
    message: str
    fix: str = ""
    excerpt: str = ""
    """The line as it was typed."""
    keys: tuple[str | int, ...] = ()
    """The way from the top of the scenario to the value, such as ("characters", 0, "name")."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message} {self.fix}".rstrip()


class PrintgenError(Exception):
    """The work could not be done. The message says why, in a parent's words."""


class InputError(PrintgenError):
    """The files have at least one error. `problems` holds them all, with any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
