"""The faces beside a table's row, as people write them: `3`, `1-2`, `96-00`, `91+` or `11, 12`."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from printgen.core.dice import REAL_DICE
from printgen.core.expressions import Expression, parse_expression
from printgen.core.findings import listed

_NUMBER = "[0-9]{1,9}"
_TO = r"[-‐-―−﹣－~…]|--|\.\.\.?|to|bis|à|a"
_UP = r"\+|or (?:more|higher|above|over)|and (?:up|above|over)"
_DOWN = r"or (?:less|fewer|lower|below|under)|and (?:below|under)"
_SPAN = (
    rf"(?:(?:≤|<=) ?{_NUMBER}|(?:≥|>=) ?{_NUMBER}"
    rf"|{_NUMBER}(?: ?(?:{_TO}) ?{_NUMBER}| ?(?:{_UP}|{_DOWN}))?)"
)
_AND = " ?(?:[,;&]|or|and) ?"
FACES = rf"{_SPAN}(?:{_AND}{_SPAN})*"
"""A pattern, for text with single spaces."""
_USUAL_SUMS = {(2, 12): "2d6", (3, 18): "3d6", (11, 66): "d66"}
"""By the lowest and the highest that they roll."""


class Span(NamedTuple):
    """None is an open end."""

    first: int | None
    last: int | None


def spans_in(typed: str) -> list[Span]:
    """Empty if the text is anything but faces."""
    text = " ".join(typed.casefold().split()).rstrip(".):")
    return [_span(one) for one in re.findall(_SPAN, text)] if re.fullmatch(FACES, text) else []


def _span(text: str) -> Span:
    numbers = [int(number) for number in re.findall(_NUMBER, text)]
    if re.search(f"≤|<|{_DOWN}", text):
        return Span(None, numbers[0])
    return Span(numbers[0], None if re.search(f"≥|>|{_UP}", text) else numbers[-1])


def runs_of(spans: Iterable[Span], faces: Sequence[int]) -> list[tuple[int, int]]:
    """The first and last face of each unbroken run, on dice that can roll those faces."""
    runs: list[tuple[int, int]] = []
    for first, last in sorted(run for span in spans for run in _closed(span, faces)):
        if runs and runs[-1][1] + 1 == first:
            first = runs.pop()[0]
        runs.append((first, last))
    return runs


def _closed(span: Span, faces: Sequence[int]) -> list[tuple[int, int]]:
    """On a d10 and a d100, the highest face is printed as zeros."""
    lowest, highest = faces[0], faces[-1]
    first = min(lowest, span.last or lowest) if span.first is None else span.first
    last = max(highest, first) if span.last is None else span.last
    if (lowest, highest) in ((1, 10), (1, 100)) and 0 in (first, last):
        return [(1, last), (highest, highest)] if last else [(first or highest, highest)]
    return [(min(first, last), max(first, last))]


def dice_for(spans: Sequence[Span]) -> int | Expression:
    """What a table with no `die` is rolled with: one die's faces, or several dice."""
    numbers = [number for span in spans for number in span if number is not None] or [1]
    lowest, highest = min(numbers), max(numbers)
    if any(span.last is None for span in spans):
        highest = next((faces for faces in (*REAL_DICE, 100) if faces >= highest), highest)
    elif lowest == 0 and (highest in (9, 99) or any(span.first and span.last == 0 for span in spans)):
        highest = 10 if highest < 10 else 100
    if (lowest, highest) in _USUAL_SUMS and all(span.first is not None for span in spans):
        return parse_expression(_USUAL_SUMS[lowest, highest])
    return max(2, highest)


def run_label(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"


def in_words(faces: Iterable[int]) -> str:
    """Such as "faces 2 and 4-6"."""
    runs = [[face for _, face in run] for _, run in groupby(enumerate(faces), lambda pair: pair[1] - pair[0])]
    noun = "face" if sum(map(len, runs)) == 1 else "faces"
    return f"{noun} {listed(run_label(run[0], run[-1]) for run in runs)}"
