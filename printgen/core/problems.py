"""What is wrong with a family's files, and where."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from printgen.core import limits

Severity = Literal["error", "warning"]

KEYWORDS = "keyword arguments"
"""Stands for the file, in a problem with a setting that `build` or `check` was given."""


class Code(str):
    """The name of a kind of problem, with the values that make it this one.

    A message speaks in English to somebody who is editing a file. The editor has its own words for
    each code, which speak of its controls, in every language.
    """

    values: Mapping[str, object]

    def __new__(cls, name: str, /, **values: object) -> Self:
        code = super().__new__(cls, name)
        code.values = values
        return code

    @property
    def name(self) -> str:
        """The name alone."""
        return str(self)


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
    code: Code | None = field(default=None, compare=False, repr=False)
    """For the editor. A problem that only a text editor can bring about has none."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message} {self.fix}".rstrip()


class PrintgenError(Exception):
    """The work could not be done. The message says why, in a parent's words."""

    def __init__(self, *reasons: object, code: Code | None = None) -> None:
        super().__init__(*reasons)
        self.code = code


class InputError(PrintgenError):
    """The files have at least one error. `problems` holds them all, with any warnings."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """The problems by file and line, each once.

    Past the limit, errors are kept before warnings, and a last one says so.
    """
    found = list(problems)
    if is_cut := len(found) > limits.PROBLEMS and has_errors(found):
        found = sorted(found, key=lambda problem: problem.severity != "error")[: limits.PROBLEMS]
    once = {(problem.file, problem.line, problem.message): problem for problem in found}
    ordered = sorted(once.values(), key=lambda problem: (problem.file, problem.line))
    if is_cut:
        message = f"Checking stopped at the limit of {limits.PROBLEMS:,} problems."
        last, fix = ordered[-1], "Correct these, then try again."
        ordered.append(Problem("error", last.file, last.line, message, fix))
    return ordered


def are_too_many(problems: Sequence[Problem]) -> bool:
    """Whether to stop looking. Warnings alone never stop anything."""
    return len(problems) > limits.PROBLEMS and problems[-1].severity == "error"


def has_errors(problems: Iterable[Problem]) -> bool:
    """Whether any of the problems stops a build."""
    return any(problem.severity == "error" for problem in problems)
