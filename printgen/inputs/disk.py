"""Finds and reads the files that other files name, or says why not."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printgen.core import limits
from printgen.core.findings import closest
from printgen.core.problems import InputError
from printgen.inputs.tree import Place, Source


class NamedFile(NamedTuple):
    typed: str
    by: Path
    """The file in which the name was typed."""
    path: Path


@dataclass(frozen=True)
class Disk:
    within: Path | None = None
    """A folder outside which no file may be named."""
    drafts: Mapping[Path, bytes] = field(default_factory=dict)
    """Unsaved files, which are read in place of what the disk has."""
    named: list[NamedFile] = field(default_factory=list)
    """Every file and folder that has been asked for by name, whether or not it is there."""

    def find(self, typed: str, named_at: Place) -> Path:
        """A name is relative to the file that gives it, with either kind of slash."""
        as_typed, typed = typed, typed.strip().strip('"“”‘’')
        if re.match(r"[a-z][a-z0-9+.-]+://|www\.|data:", typed, re.IGNORECASE):
            message = f'"{typed}" is a web address, and printgen never uses the network.'
            raise InputError([named_at.error(message, "Save the file beside this one, and give its name.")])
        try:
            path = named_at.source.path.parent / Path(typed.replace("\\", "/")).expanduser()
            path = _as_stored(path)
            path.resolve()
        except (OSError, ValueError, RuntimeError):
            raise InputError([named_at.error(f'"{typed}" is not a file name.', "Check the spelling.")]) from None
        self.confine(path, named_at, typed)
        self.named.append(NamedFile(as_typed, named_at.source.path, path))
        return path

    def named_outside(self, given: Iterable[Path]) -> list[Path]:
        """What the given files draw on from beyond their own folders."""
        homes = {path.parent.resolve() for path in given}
        paths = dict.fromkeys(named.path for named in self.named)
        found = dict.fromkeys(path.resolve() for path in paths if path.exists())
        outside = [path for path in found if not any(map(path.is_relative_to, homes))]
        return [path for path in outside if path.parent not in outside]

    def confine(self, path: Path, named_at: Place, called: str) -> None:
        if self.within and not is_inside(path, self.within):
            message = f'"{called}" is outside the folder that the editor was opened in.'
            raise InputError([named_at.error(message, "Copy the file into that folder.")])

    def read(self, path: Path, named_at: Place | None = None, most: int = limits.FILE_BYTES) -> bytes:
        """A failure is reported at `named_at`, the line that names the file."""
        place = named_at or Place(Source(path))
        try:
            if path not in self.drafts and not path.is_file():
                raise InputError([place.error(f'There is no file called "{path}".', _where_it_may_be(path))])
            if (len(self.drafts[path]) if path in self.drafts else path.stat().st_size) > most:
                message = f'"{path.name}" is past the limit of {most // 1_000_000} MB for one file.'
                raise InputError([place.error(message, "Check that it is the right file, or make it smaller.")])
            return self.drafts[path] if path in self.drafts else path.read_bytes()
        except OSError as trouble:
            message = f'"{path}" can\'t be read: {trouble.strerror}.'
            raise InputError([place.error(message, "Check the name, and that you are allowed to open it.")]) from None


def is_inside(path: Path, folder: Path) -> bool:
    """Wherever its links lead."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _as_stored(path: Path) -> Path:
    """Windows and macOS ignore a name's case and the form of its accents, so a family's files may rely on that."""
    if path.exists() or path.parent == path:
        return path
    folder = _as_stored(path.parent)
    alike = [name for name in _names_in(folder) if _folded(name) == _folded(path.name)]
    return folder / (alike[0] if len(alike) == 1 else path.name)


@lru_cache(maxsize=50_000)
def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 (a folder of photos may be long, and paths are slow to make)
    except OSError:
        return []


def _where_it_may_be(path: Path) -> str:
    if path.is_dir():
        return "That is a folder: name a file inside it."
    if not path.name.isprintable():
        return 'Write the name with "/" in place of each "\\".'
    near = closest(path.name, _names_in(path.parent))
    return f'Did you mean "{near}"?' if near else "Check the spelling and the folder."
