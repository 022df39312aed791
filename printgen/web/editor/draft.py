"""A game night as the editor has it: its latest version, the steps that led there, and how it stands to the disk."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.names import relative_name
from printgen.inputs.writing import replace_files
from printgen.scenario.kept_seeds import last_built_with
from printgen.scenario.load import SEEDS
from printgen.web.editor.history import History, Receipt, SetAside, UndoStep
from printgen.web.editor.unsaved import StoredVersion, Unsaved, by_name, by_path, read_unsaved, write_unsaved
from printgen.web.editor.version import Version
from printgen.web.editor.wording import words


class Draft:
    def __init__(self, folder: Path, path: Path) -> None:
        self.folder = folder
        self.now = Version(folder, path)
        self.seen: dict[Path, bytes | None] = {}
        """What the disk held when each file was last read or saved; None if there was no such file."""
        self.history = History()
        self.receipts: dict[str, Receipt] = {}
        self.set_aside: list[SetAside] = []
        self.wants_name = False
        """Whether the editor chose the file's name, and may choose again from the title when it is first saved."""
        self.former_names: list[str] = []
        """Those that the editor chose before, which a tab may still be using."""
        self.is_kept = True
        """False if there are unsaved words, and the hidden file could not be written."""
        if unsaved := read_unsaved(path):
            self._recover(unsaved)

    @property
    def path(self) -> Path:
        return self.now.path

    @property
    def name(self) -> str:
        return self.name_of(self.path)

    def name_of(self, path: Path) -> str:
        return relative_name(path, self.folder)

    @cached_property
    def seed(self) -> int:
        """For a scenario with none of its own: that of its last build, so that the heroes are the printed ones."""
        built = last_built_with([self.path])
        return zlib.crc32(self.name.encode()) % SEEDS if built is None else built

    @property
    def unsaved(self) -> dict[Path, bytes]:
        return {path: data for path, data in self.now.files.items() if data != self.seen.get(path)}

    @property
    def exists(self) -> bool:
        return self.path in self.unsaved or self.path.exists()

    def begin(self, data: bytes) -> None:
        self.now, self.seen = Version(self.folder, self.path, {self.path: data}), {self.path: None}
        self.history = History()  # a deleted file of this name may have left one
        self.former_names = []
        self.keep()

    def refresh(self) -> None:
        """Files with no unsaved changes follow the disk."""
        if behind := [path for path in self.now.files if self._is_behind(path)]:
            self._take(behind)
            self.keep()
        self._read_missing([self.path])
        self._read_missing(self.now.paths)

    def _is_behind(self, path: Path) -> bool:
        data, mine = _on_disk(path), self.now.files[path]
        if data == mine:
            self.seen[path] = data
        return data != mine and mine == self.seen.get(path)

    def _read_missing(self, paths: Iterable[Path]) -> None:
        found = {path: data for path in paths if path not in self.now.files and (data := _on_disk(path)) is not None}
        if found:
            self.seen |= found
            self.now = replace(self.now, files={**self.now.files, **found})

    def _take(self, paths: list[Path]) -> None:
        """Earlier steps are dropped, since undoing one would take back what was changed on disk too."""
        if paths:
            found = {path: _on_disk(path) for path in paths}
            self.seen |= found
            files = {path: data for path, data in {**self.now.files, **found}.items() if data is not None}
            self.now, self.history = self.now.with_files(files), History()

    def clashes(self) -> list[Path]:
        """The unsaved files that have changed on disk since they were read."""
        return [path for path, data in self.unsaved.items() if _on_disk(path) not in (self.seen.get(path), data)]

    def take_theirs(self) -> None:
        self._take(self.clashes())

    def save(self) -> list[str]:
        if clashes := self.clashes():
            raise PrintgenError(words().saving("clashed", file=self.name_of(clashes[0])))
        files = self.unsaved
        replace_files(files)
        self.seen |= files
        self.wants_name = False
        return [self.name_of(path) for path in files]

    def move_to(self, path: Path) -> None:
        """To a name that no file has."""
        write_unsaved(self.path, None)
        self.now = self.now.moved_to(path)
        self.history = self.history.moved_to(path)
        self.seen[path] = None

    def discard(self) -> None:
        self._take(list(self.unsaved))
        self.set_aside.clear()
        self.keep()

    def keep(self) -> None:
        """Receipts outlast a save, since a tab may still be waiting for its answer."""
        has_words = self.unsaved or self.set_aside
        has_past = self.history.done or self.history.undone or self.receipts
        is_needed = has_words or (has_past and self.exists)
        self.is_kept = write_unsaved(self.path, self._stored() if is_needed else None) or not has_words

    def _stored(self) -> Unsaved:
        return Unsaved(
            files=by_name(self.unsaved, self.folder),
            seen=by_name(self.seen, self.folder),
            now=StoredVersion.of(self.now),
            done=[(deed, StoredVersion.of(version)) for deed, version in self.history.done],
            undone=[(deed, StoredVersion.of(version)) for deed, version in self.history.undone],
            receipts=self.receipts,
            set_aside=self.set_aside,
            wants_name=self.wants_name,
            former_names=self.former_names,
        )

    def _recover(self, unsaved: Unsaved) -> None:
        where = self.folder, self.path
        self.now = (unsaved.now or StoredVersion(files=unsaved.files)).version(*where)
        self.seen = by_path(unsaved.seen, self.folder)
        self.history.done = [UndoStep(deed, stored.version(*where)) for deed, stored in unsaved.done]
        self.history.undone = [UndoStep(deed, stored.version(*where)) for deed, stored in unsaved.undone]
        self.receipts, self.set_aside = unsaved.receipts, unsaved.set_aside
        self.wants_name, self.former_names = unsaved.wants_name, unsaved.former_names


def _on_disk(path: Path) -> bytes | None:
    with suppress(InputError):
        return Disk().read(path)
    return None
