"""What a rule has to say about a value. The file and line are added later, from `at`."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from printgen.problems import Severity

Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class Finding:
    severity: Severity
    at: Keys
    """The way to the value. After a block of text, a number picks one of its lines, counting from 0."""
    message: str
    fix: str = ""


class InvalidError(ValueError):
    """Raised for a value that can't be understood, in a model's validator or on the command line."""

    def __init__(self, message: str, fix: str = "") -> None:
        super().__init__(f"{message} {fix}".rstrip())
        self.message, self.fix = message, fix


def error(at: Keys, message: str, fix: str = "") -> Finding:
    return Finding("error", at, message, fix)


def warning(at: Keys, message: str, fix: str = "") -> Finding:
    return Finding("warning", at, message, fix)


def under(keys: Keys, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The same findings, seen from further out."""
    return (replace(finding, at=keys + finding.at) for finding in findings)


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as a sentence lists them: "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def closest(typed: str, choices: Iterable[str]) -> str | None:
    spellings = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(typed.casefold(), spellings, n=1)
    return spellings[matches[0]] if matches else None


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """A fix for a word that is not one of the choices."""
    choices = list(choices)
    if match := closest(typed, choices):
        return f'Did you mean "{match}"?'
    return f"Use {listed(choices, 'or')}." if choices else ""
