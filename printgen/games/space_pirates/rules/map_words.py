"""Reads the words of a ship's map into squares."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from printgen.core.findings import InvalidError
from printgen.core.model import plain
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.settings import MOST_SQUARES
from printgen.games.space_pirates.rules.ship import Cell, Kind

_GAP = re.compile(r"[-._·…–—~]*")
_SEPARATOR = re.compile(r"[,;|]")


@dataclass(frozen=True)
class Square:
    """One word of a map, and where it is."""

    cell: Cell
    line: int
    """Of the map as it was typed, counting from 0."""
    word: str
    kind: Kind | None
    """None for a word that the game doesn't know."""
    label: str
    """Its column and row as it was typed, such as B2."""


def vocabulary(content: PiratesContent) -> dict[str, Kind]:
    """The kind of room that each known word stands for."""
    rooms = [room for edition in content.editions for room in edition.rooms.items()]
    return {plain(word): kind for kind, room in rooms for word in (*room.words, room.name, kind)}


def stem(word: str) -> str:
    """A word without any number on its end, which only tells rooms apart: `hall2` is a hall."""
    return plain(word).rstrip("0123456789")


def read_map(text: str, known: Mapping[str, Kind]) -> list[Square]:
    """The squares in reading order, moved up and left as far as they go."""
    numbered = enumerate(text.expandtabs().splitlines())
    lines = {index: line for index, line in numbered if line.strip()}
    rows = {index: _words(line, known) for index, line in lines.items()}
    widest = max(rows, key=lambda index: len(rows[index]), default=None)
    if widest is None:
        return []
    if max(len(rows), len(rows[widest])) > MOST_SQUARES:
        size = f"{len(rows[widest])} x {len(rows)}"
        raise InvalidError(
            f"This map is {size}, past the limit of {MOST_SQUARES} squares each way.",
            "Draw a smaller ship.",
        )
    typed = {
        Cell(row, column): (index, word)
        for row, (index, words) in enumerate(rows.items())
        for column, word in enumerate(
            words,
            _indent(lines[index], lines[widest], len(rows[widest]) - len(words)),
        )
        if not _GAP.fullmatch(word)
    }
    top, left = (min((cell[axis] for cell in typed), default=0) for axis in (0, 1))
    return [
        Square(
            Cell(row - top, column - left),
            index,
            word,
            known.get(stem(word)),
            Cell(row, column).label,
        )
        for (row, column), (index, word) in typed.items()
    ]


def _words(line: str, known: Mapping[str, Kind]) -> list[str]:
    """Commas or bars let a name have spaces in it; without them, only the game's own names can."""
    if not _SEPARATOR.search(line):
        return list(_paired(line.split(), known))
    words = []
    for part in _SEPARATOR.split(line.strip().removeprefix("|").rstrip(",;|")):
        inner = list(_paired(part.split(), known))
        run_together = inner and all(stem(word) in known or _GAP.fullmatch(word) for word in inner)
        words += inner if run_together else [" ".join(inner)]
    return words


def _paired(words: list[str], known: Mapping[str, Kind]) -> Iterator[str]:
    index = 0
    while index < len(words):
        pair = words[index : index + 2]
        size = 2 if all(map(stem, pair)) and stem("".join(pair)) in known else 1
        yield " ".join(words[index : index + size])
        index += size


def _indent(line: str, widest: str, spare: int) -> int:
    """A short row that was pushed along with spaces starts under the word that it lines up with."""
    start = len(line) - len(line.lstrip())
    columns = [word.start() for word in re.finditer(r"\S+", widest)][: spare + 1]
    return min(range(len(columns)), key=lambda column: abs(columns[column] - start))
