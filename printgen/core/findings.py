"""What a rule has to say about a value. The file and line are added later, from `at`."""

import difflib
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from printgen.core.problems import Code, PrintgenError, Severity

Keys = tuple[str | int, ...]

_QUOTED_LETTERS = 40
_CHOICES_COMPARED = 100
_LETTERS_COMPARED = 60


@dataclass(frozen=True)
class Finding:
    """A problem that knows its value, but not yet its file and line."""

    severity: Severity
    at: Keys
    """The way to the value. After a block of text, a number picks one of its lines, from 0."""
    message: str
    fix: str = ""
    code: Code | None = field(default=None, compare=False, repr=False)


class InvalidError(PrintgenError, ValueError):
    """A value can't be understood, in a model's validator or on the command line."""

    def __init__(self, message: str, fix: str = "", code: Code | None = None) -> None:
        super().__init__(f"{message} {fix}".rstrip(), code=code)
        self.message, self.fix = message, fix

    def finding(self, at: Keys = ()) -> Finding:
        """The same error, as a finding about the value at `at`."""
        return error(at, self.message, self.fix, self.code)


def error(at: Keys, message: str, fix: str = "", code: Code | None = None) -> Finding:
    """A finding that stops a build."""
    return Finding("error", at, message, fix, code)


def warning(at: Keys, message: str, fix: str = "", code: Code | None = None) -> Finding:
    """A finding that lets a build go on."""
    return Finding("warning", at, message, fix, code)


def under(keys: Keys, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The same findings, seen from further out."""
    return (replace(finding, at=keys + finding.at) for finding in findings)


def last_name(at: Keys) -> str:
    """The innermost key that is no index of a list."""
    return next(key for key in reversed(at) if isinstance(key, str))


def shortened(text: str) -> str:
    """Enough of a long text for a message to quote."""
    return text if len(text) <= _QUOTED_LETTERS else f"{text[:_QUOTED_LETTERS]}…"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as a sentence lists them: "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def closest(typed: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """The choice that is most like what was typed, if any is like enough.

    Of very many, only its neighbours in the alphabet are tried, so that many mistakes stay quick.
    """
    spellings = _spellings(tuple(choices))
    in_order, typed = list(spellings), typed.casefold()[:_LETTERS_COMPARED]
    centred = bisect(in_order, typed) - _CHOICES_COMPARED // 2
    start = max(0, min(centred, len(in_order) - _CHOICES_COMPARED))
    neighbours = in_order[start : start + _CHOICES_COMPARED]
    matches = difflib.get_close_matches(typed, neighbours, n=1, cutoff=likeness)
    return spellings[matches[0]] if matches else None


@lru_cache(maxsize=16)
def _spellings(choices: tuple[str, ...]) -> dict[str, str]:
    return dict(sorted((choice.casefold()[:_LETTERS_COMPARED], choice) for choice in choices))


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """A fix for a word that is not one of the choices."""
    choices = list(choices)
    if match := closest(typed, choices):
        return f'Did you mean "{match}"?'
    return f"Use {listed(choices, 'or')}." if choices else ""
