"""The photos and drawings that a scenario names. Each is read once, however often it is named."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.core import limits
from printgen.core.problems import InputError, Problem
from printgen.core.registry import GAMES
from printgen.inputs.disk import Disk
from printgen.inputs.tree import Map, Place, TreeStep, matching

if TYPE_CHECKING:
    from printgen.inputs.photos import Photo

_WAYS = [
    ("characters", "*", "portrait"),
    ("decks", "*", "picture"),
    ("decks", "*", "cards", "*", "picture"),
    ("scenes", "*", "picture"),
    ("adventure", "scenes", "*", "picture"),
    ("adventure", "cast", "*", "picture"),
    *(way for game in GAMES.values() for way in game.photos),
]


def photo_entries(scenario: Map) -> Iterator[TreeStep]:
    """Each may be removed before the next is asked for."""
    for way in _WAYS:
        steps = matching(scenario, *way)
        yield from [step for step in steps if isinstance(step.value, str) and step.value.strip()]


class NamedPhotos:
    """The pictures of one game night. Warnings about them are added to `problems`."""

    def __init__(self, disk: Disk, pasted: Mapping[str, bytes], problems: list[Problem]) -> None:
        """`pasted` has the pictures inside workbooks, by what stands for their file."""
        self.by_key: dict[str, Photo] = {}
        self._disk = disk
        self._pasted = pasted
        self._problems = problems
        self._keys: dict[tuple[str, Path], str] = {}
        """By a name and the file that gives it, since the cards of a deck repeat the same few."""
        self._refused: dict[str, Problem] = {}

    def add(self, name: str, named_at: Place) -> str:
        """Reads a photo once, and returns its key, which for a file is its full path."""
        naming = (name, named_at.source.path)
        if naming not in self._keys:
            key, path = self._find(name, named_at)
            if refusal := self._refused.get(key):
                raise InputError([named_at.error(refusal.message, refusal.fix, refusal.code)])
            if key not in self.by_key:
                self.by_key[key] = self._read(key, path, named_at)
            self._keys[naming] = key
        return self._keys[naming]

    def _find(self, name: str, named_at: Place) -> tuple[str, Path]:
        if name in self._pasted:
            return name, Path(name)
        path = self._disk.find(name, named_at)
        return unicodedata.normalize("NFC", str(path.resolve())), path

    def _read(self, key: str, path: Path, named_at: Place) -> "Photo":
        from printgen.inputs.photos import read_photo

        try:
            data = self._pasted.get(key) or self._disk.read(path, named_at, limits.PHOTO_BYTES)
            photo = read_photo(data, path, named_at)
        except InputError as failure:
            self._refused[key] = failure.problems[0]
            raise
        self._problems += map(named_at.problem, photo.doubts)
        return photo
