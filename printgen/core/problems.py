"""What is wrong with a family's files, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from printgen.core import limits

Severity = Literal["error", "warning"]

KEYWORDS = "keyword arguments"
"""Stands for the file, in a problem with a setting that was given to `build` or `check` directly."""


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


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file and line. Past the limit, errors are kept before warnings, and a last one says so."""
    found = list(problems)
    if is_cut := len(found) > limits.PROBLEMS and has_errors(found):
        found = sorted(found, key=lambda problem: problem.severity != "error")[: limits.PROBLEMS]
    once = {(problem.file, problem.line, problem.message): problem for problem in found}
    ordered = sorted(once.values(), key=lambda problem: (problem.file, problem.line))
    if is_cut:
        message = f"Checking stopped at the limit of {limits.PROBLEMS:,} problems."
        ordered.append(Problem("error", ordered[-1].file, ordered[-1].line, message, "Correct these, then try again."))
    return ordered


def are_too_many(problems: Sequence[Problem]) -> bool:
    """Whether to stop looking. Warnings alone never stop anything."""
    return len(problems) > limits.PROBLEMS and problems[-1].severity == "error"


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)
