"""A game night's unsaved files. They are kept in a hidden file beside it, so that they outlive the server."""

import hashlib
import os
import zlib
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from printgen.core.findings import Keys
from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import relative_name
from printgen.inputs.tree import Map, Seq
from printgen.inputs.writing import replace_files
from printgen.inputs.yaml_file import parse_yaml
from printgen.scenario.gather import is_character
from printgen.web.editor.changes import Change, changed

UNSAVED = ".unsaved"
_UNDO_STEPS = 100
_SEEDS = 100_000


class _Unsaved(BaseModel):
    """Both are by a file's name within the folder."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    files: dict[str, bytes]
    seen: dict[str, bytes | None]


class Draft:
    def __init__(self, folder: Path, path: Path) -> None:
        self.folder, self.path = folder, path
        self.files: dict[Path, bytes] = {}
        self.seen: dict[Path, bytes | None] = {}
        """What the disk held when each file was first changed; None if there was no such file."""
        self.history: deque[tuple[dict[Path, bytes], dict[Path, bytes | None]]] = deque(maxlen=_UNDO_STEPS)
        self._typing_at: Keys | None = None
        self._store = path.with_name(f".{path.name}{UNSAVED}")
        self._recover()

    @property
    def name(self) -> str:
        return self.name_of(self.path)

    def name_of(self, path: Path) -> str:
        return relative_name(path, self.folder)

    @property
    def seed(self) -> int:
        """For a scenario with none of its own, so that previews don't roll again."""
        return zlib.crc32(self.name.encode()) % _SEEDS

    @property
    def disk(self) -> Disk:
        """As things stand now: later changes don't show in it."""
        return Disk(self.folder, dict(self.files))

    @property
    def revision(self) -> str:
        digest = hashlib.sha256()
        for path in [self.path, *self.character_files().values()]:
            with suppress(InputError):
                digest.update(self.disk.read(path))
        return digest.hexdigest()[:16]

    def read(self, path: Path) -> Map:
        return parse_yaml(self.disk.read(path), path, [])

    def character_files(self) -> dict[int, Path]:
        """By their place among the characters."""
        try:
            scenario = self.read(self.path)
        except InputError:
            return {}
        party, found = scenario.lookup("characters"), {}
        for index, entry in enumerate(party if isinstance(party, Seq) else [party]):
            with suppress(InputError):
                if isinstance(entry, str) and is_character(self.read(path := self.disk.find(entry, scenario.place))):
                    found[index] = path
        return found

    def file_for(self, at: Keys) -> tuple[Path, Keys]:
        """The file that holds a value, and the way to it there."""
        inside = len(at) > 2 and at[0] == "characters" and isinstance(at[1], int)
        path = self.character_files().get(int(at[1])) if inside else None
        return (path, at[2:]) if path else (self.path, at)

    def apply(self, changes: Iterable[Change], typing_at: Keys | None = None) -> None:
        """All of them or none. Typing on in the same field is one step to undo."""
        before = dict(self.files), dict(self.seen)
        try:
            for change in changes:
                path, at = self.file_for(change.at)
                self.put(path, changed(self.disk.read(path), Change(at, change.value), Path(self.name_of(path))))
        except BaseException:
            self.files, self.seen = before
            raise
        if self.files != before[0] and (typing_at is None or typing_at != self._typing_at):
            self.history.append(before)
        self._typing_at = typing_at
        self.keep()

    def put(self, path: Path, data: bytes) -> None:
        if path not in self.files:
            self.seen[path] = _on_disk(path)
        self.files[path] = data
        if data == self.seen[path]:
            del self.files[path]

    def undo(self) -> None:
        if self.history:
            self.files, self.seen = self.history.pop()
            self._typing_at = None
            self.keep()

    def clashes(self) -> list[Path]:
        """The unsaved files that have changed on disk since they were read."""
        return [path for path, data in self.files.items() if _on_disk(path) not in (self.seen[path], data)]

    def save(self) -> list[str]:
        if clashes := self.clashes():
            raise PrintgenError(f"Nothing was saved, because {self.name_of(clashes[0])} has changed on disk.")
        names = [self.name_of(path) for path in self.files]
        replace_files(self.files)
        self.forget(list(self.files))
        return names

    def forget(self, paths: Iterable[Path]) -> None:
        for path in paths:
            del self.files[path]
        self.history.clear()
        self._typing_at = None
        self.keep()

    def keep(self) -> None:
        files = {self.name_of(path): data for path, data in self.files.items()}
        seen = {self.name_of(path): self.seen[path] for path in self.files}
        # In a folder that can't be written to, a kit can still be made and downloaded.
        with suppress(PrintgenError, OSError):
            if not files or self._store.is_symlink():
                self._store.unlink()
            if files:
                replace_files({self._store: _Unsaved(files=files, seen=seen).model_dump_json().encode()})

    def _recover(self) -> None:
        with suppress(OSError, ValidationError):
            unsaved = _Unsaved.model_validate_json(self._store.read_bytes())
            for name, data in unsaved.files.items():
                if is_inside(path := self.folder / name, self.folder):
                    self.files[path], self.seen[path] = data, unsaved.seen.get(name)


def is_inside(path: Path, folder: Path) -> bool:
    """Wherever its links lead."""
    return Path(os.path.realpath(path)).is_relative_to(folder)


def _on_disk(path: Path) -> bytes | None:
    return Disk().read(path) if path.exists() else None
