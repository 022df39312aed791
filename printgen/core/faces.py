"""A row's faces, as people write them: `3`, `1-2`, `96-00`, `91+` or `11, 12`."""

import re
from collections.abc import Iterable, Sequence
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


class FaceRange(NamedTuple):
    """A run of faces as it was written. None is an open end."""

    first: int | None
    last: int | None


def spans_in(typed: str) -> list[FaceRange]:
    """The runs of faces in a text. There are none if it is anything but faces."""
    text = " ".join(typed.casefold().split()).rstrip(".):")
    if not re.fullmatch(FACES, text):
        return []
    return [_span(one) for one in re.findall(_SPAN, text)]


def _span(text: str) -> FaceRange:
    numbers = [int(number) for number in re.findall(_NUMBER, text)]
    if re.search(f"≤|<|{_DOWN}", text):
        return FaceRange(None, numbers[0])
    return FaceRange(numbers[0], None if re.search(f"≥|>|{_UP}", text) else numbers[-1])


def runs_of(spans: Iterable[FaceRange], faces: Sequence[int]) -> list[tuple[int, int]]:
    """The first and last face of each unbroken run, on dice that can roll those faces."""
    return _joined(run for span in spans for run in _closed(span, faces))


def _joined(pieces: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for first, last in sorted(pieces):
        if runs and runs[-1][1] + 1 == first:
            first = runs.pop()[0]
        runs.append((first, last))
    return runs


def _closed(span: FaceRange, faces: Sequence[int]) -> list[tuple[int, int]]:
    """A span with both its ends. On a d10 and a d100, zeros are the highest face."""
    lowest, highest = faces[0], faces[-1]
    first = min(lowest, span.last or lowest) if span.first is None else span.first
    last = max(highest, first) if span.last is None else span.last
    if (lowest, highest) in ((1, 10), (1, 100)) and 0 in (first, last):
        return [(1, last), (highest, highest)] if last else [(first or highest, highest)]
    return [(min(first, last), max(first, last))]


def dice_for(spans: Sequence[FaceRange]) -> int | Expression:
    """What a table with no `die` is rolled with: one die's faces, or several dice."""
    numbers = [number for span in spans for number in span if number is not None] or [1]
    lowest, highest = min(numbers), max(numbers)
    ends_in_zeros = any(span.first and span.last == 0 for span in spans)
    if any(span.last is None for span in spans):
        highest = next((faces for faces in (*REAL_DICE, 100) if faces >= highest), highest)
    elif lowest == 0 and (highest in (9, 99) or ends_in_zeros):
        highest = 10 if highest < 10 else 100
    if (lowest, highest) in _USUAL_SUMS and all(span.first is not None for span in spans):
        return parse_expression(_USUAL_SUMS[lowest, highest])
    return max(2, highest)


def run_label(first: int, last: int) -> str:
    """A run of faces as it is printed: "3" or "1-2"."""
    return str(first) if first == last else f"{first}-{last}"


def in_words(faces: Iterable[int]) -> str:
    """Some faces as a message names them, such as "faces 2 and 4-6"."""
    numbers = list(faces)
    runs = _joined((face, face) for face in numbers)
    noun = "face" if len(numbers) == 1 else "faces"
    return f"{noun} {listed(run_label(first, last) for first, last in runs)}"
