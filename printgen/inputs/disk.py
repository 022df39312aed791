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
from printgen.core.problems import Code, InputError
from printgen.inputs.tree import Place, Source


class NamedFile(NamedTuple):
    """A file's name as it was typed, and where that led."""

    typed: str
    by: Path
    """The file in which the name was typed."""
    path: Path


@dataclass(frozen=True)
class Disk:
    """The files that one game night may read."""

    within: Path | None = None
    """A folder outside which no file may be named."""
    drafts: Mapping[Path, bytes] = field(default_factory=dict)
    """Unsaved files, which are read in place of what the disk has."""
    named: list[NamedFile] = field(default_factory=list)
    """Every file and folder that has been asked for by name, whether or not it is there."""
    moved: Mapping[tuple[Path, str], Path] = field(default_factory=dict)
    """For a file and a name in it, where what it names has gone."""

    def has(self, path: Path) -> bool:
        """Whether there is such a file, saved or not."""
        return path in self.drafts or path.is_file()

    def find(self, typed: str, named_at: Place) -> Path:
        """The path that a name leads to, from the file that gives it. Either slash will do."""
        as_typed, typed = typed, typed.strip().strip('"“”‘’')
        if re.match(r"[a-z][a-z0-9+.-]+://|www\.|data:", typed, re.IGNORECASE):
            message = f'"{typed}" is a web address, and printgen never uses the network.'
            fix = "Save the file beside this one, and give its name."
            raise InputError([named_at.error(message, fix)])
        try:
            folder = named_at.source.path.parent
            path = folder / Path(typed.replace("\\", "/")).expanduser()
            if not os.path.lexists(folder):  # a draft's folder, from which ".." leads nowhere yet
                path = Path(os.path.normpath(path))
            path = self.moved.get((named_at.source.path, typed)) or _as_stored(path)
            path.resolve()
        except (OSError, ValueError, RuntimeError):
            message = f'"{typed}" is not a file name.'
            raise InputError([named_at.error(message, "Check the spelling.")]) from None
        self.confine(path, named_at, typed)
        self.named.append(NamedFile(as_typed, named_at.source.path, path))
        return path

    def named_outside(self, given: Iterable[Path]) -> list[Path]:
        """The files that the given ones draw on from beyond their own folders."""
        homes = {path.parent.resolve() for path in given}
        paths = dict.fromkeys(named.path for named in self.named)
        found = dict.fromkeys(path.resolve() for path in paths if path.exists())
        outside = [path for path in found if not any(map(path.is_relative_to, homes))]
        return [path for path in outside if path.parent not in outside]

    def confine(self, path: Path, named_at: Place, called: str) -> None:
        """Raises InputError if a path is outside `within`."""
        if self.within and not is_inside(path, self.within):
            message = f'"{called}" is outside the folder that the editor was opened in.'
            code = Code("outside", file=path.name)
            raise InputError([named_at.error(message, "Copy the file into that folder.", code)])

    def read(
        self,
        path: Path,
        named_at: Place | None = None,
        most: int = limits.FILE_BYTES,
    ) -> bytes:
        """A file's bytes. A failure is reported at `named_at`, the line that names it."""
        place = named_at or Place(Source(path))
        try:
            if path not in self.drafts and not path.is_file():
                message = f'There is no file called "{path}".'
                code = Code("no_file", file=path.name)
                raise InputError([place.error(message, _where_it_may_be(path), code)])
            if (len(self.drafts[path]) if path in self.drafts else path.stat().st_size) > most:
                message = f'"{path.name}" is past the limit of {most // 1_000_000} MB for one file.'
                fix = "Check that it is the right file, or make it smaller."
                raise InputError([place.error(message, fix)])
            return self.drafts[path] if path in self.drafts else path.read_bytes()
        except OSError as trouble:
            message = f'"{path}" can\'t be read: {trouble.strerror}.'
            fix = "Check the name, and that you are allowed to open it."
            raise InputError([place.error(message, fix)]) from None


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path is inside a folder, once links have been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _as_stored(path: Path) -> Path:
    """A path as the disk spells it. Windows and macOS ignore case and the form of accents."""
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
        return os.listdir(folder)  # noqa: PTH208 (paths are slow to make for many photos)
    except OSError:
        return []


def _where_it_may_be(path: Path) -> str:
    if path.is_dir():
        return "That is a folder: name a file inside it."
    if not path.name.isprintable():
        return 'Write the name with "/" in place of each "\\".'
    near = closest(path.name, _names_in(path.parent))
    return f'Did you mean "{near}"?' if near else "Check the spelling and the folder."
