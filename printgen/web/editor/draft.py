"""A game night that is open in the editor."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printgen.core.problems import InputError, PrintgenError
from printgen.inputs.disk import Disk
from printgen.inputs.merging import merged
from printgen.inputs.names import relative_name
from printgen.inputs.writing import replace_files
from printgen.scenario.load import SEEDS
from printgen.web.editor.history import History, Receipt, SetAside, UndoStep
from printgen.web.editor.unsaved import (
    StoredVersion,
    Unsaved,
    by_name,
    by_path,
    read_unsaved,
    write_unsaved,
)
from printgen.web.editor.version import Version
from printgen.web.editor.wording import words


class Draft:
    """A game night's latest version, the steps that led there, and how it stands to the disk."""

    def __init__(self, folder: Path, path: Path) -> None:
        self.folder = folder
        self.now = Version(folder, path)
        self.seen: dict[Path, bytes | None] = {}
        """What the disk held when each file was last read or saved, or None for no file."""
        self.history = History()
        self.receipts: dict[str, Receipt] = {}
        self.set_aside: list[SetAside] = []
        self.wants_name = False
        """Whether the editor chose the file's name, and may choose again at the first save."""
        self.former_names: list[str] = []
        """The names that the editor chose before, which a tab may still be using."""
        self.is_kept = True
        """False if there are unsaved words, and the hidden file could not be written."""
        if unsaved := read_unsaved(path):
            self._recover(unsaved)

    @property
    def path(self) -> Path:
        """The game night's own file."""
        return self.now.path

    @property
    def name(self) -> str:
        """The name by which pages ask for this game night."""
        return self.name_of(self.path)

    def name_of(self, path: Path) -> str:
        """A file's name, from the editor's folder."""
        return relative_name(path, self.folder)

    @cached_property
    def seed(self) -> int:
        """The seed for a scenario that has none, in its file or in a journal."""
        return zlib.crc32(self.name.encode()) % SEEDS

    @property
    def unsaved(self) -> dict[Path, bytes]:
        """The files that have changes, each with its new bytes."""
        return {path: data for path, data in self.now.files.items() if data != self.seen.get(path)}

    @property
    def exists(self) -> bool:
        """Whether there is such a game night, saved or not."""
        return self.path in self.unsaved or self.path.exists()

    def begin(self, data: bytes) -> None:
        """Starts a new game night with these bytes, as yet unsaved."""
        self.now = Version(self.folder, self.path, {self.path: data})
        self.seen = {self.path: None}
        self.history = History()  # a deleted file of this name may have left one
        self.former_names = []
        self.keep()

    def refresh(self) -> None:
        """Takes in what has changed on disk, unless it is a value that has been changed here too."""
        self._merge()
        if behind := [path for path in self.now.files if self._is_behind(path)]:
            self._take(behind)
            self.keep()
        self._read_missing([self.path])
        afresh = replace(self.now)
        if afresh.homes != self.now.homes:  # a class list has changed, or an earlier week has moved
            self.now = self.now.with_files(self.now.files)
        self._read_missing(self.now.paths)

    def _merge(self) -> None:
        for path in self.clashes():
            base, theirs = self.seen.get(path), _on_disk(path)
            if base and theirs and (both := merged(base, self.now.files[path], theirs, path)):
                self.seen[path] = theirs
                self.now, self.history = self.now.with_files({**self.now.files, path: both}), History()
                self.keep()

    def _is_behind(self, path: Path) -> bool:
        data, mine = _on_disk(path), self.now.files[path]
        if data == mine:
            self.seen[path] = data
        return data != mine and mine == self.seen.get(path)

    def _read_missing(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path not in self.now.files and (data := _on_disk(path)) is not None:
                self.seen[path] = data
                self.now = replace(self.now, files={**self.now.files, path: data})

    def _take(self, paths: list[Path]) -> None:
        """Takes these files from the disk.

        Earlier steps are dropped, since undoing one would take back what was changed on disk too.
        """
        if not paths:
            return
        found = {path: _on_disk(path) for path in paths}
        self.seen |= found
        files = {**self.now.files, **found}
        existing = {path: data for path, data in files.items() if data is not None}
        self.now, self.history = self.now.with_files(existing), History()

    def clashes(self) -> list[Path]:
        """The unsaved files that have changed on disk since they were read."""
        clashing = []
        for path, data in self.unsaved.items():
            if _on_disk(path) not in (self.seen.get(path), data):
                clashing.append(path)
        return clashing

    def take_theirs(self) -> None:
        """Settles each clash in favour of the disk."""
        self._take(self.clashes())

    def save(self) -> list[str]:
        """Writes the unsaved files, and gives their names. It refuses while there is a clash."""
        if clashes := self.clashes():
            raise PrintgenError(words().saving("clashed", file=self.name_of(clashes[0])))
        files = self.unsaved
        replace_files(files)
        self.seen |= files
        self.wants_name = False
        return [self.name_of(path) for path in files]

    def move_to(self, path: Path) -> None:
        """Gives the game night's file a name that no file has."""
        write_unsaved(self.path, None)
        self.now = self.now.moved_to(path)
        self.history = self.history.moved_to(path)
        self.seen[path] = None

    def discard(self) -> None:
        """Forgets the unsaved changes."""
        self._take(list(self.unsaved))
        self.set_aside.clear()
        self.keep()

    def keep(self) -> None:
        """Brings the hidden file up to date.

        Receipts outlast a save, since a tab may still be waiting for its answer.
        """
        has_words = self.unsaved or self.set_aside
        has_past = self.history.done or self.history.undone or self.receipts
        is_needed = has_words or (has_past and self.exists)
        is_written = write_unsaved(self.path, self._stored() if is_needed else None)
        self.is_kept = is_written or not has_words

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
        done = [UndoStep(deed, stored.version(*where)) for deed, stored in unsaved.done]
        undone = [UndoStep(deed, stored.version(*where)) for deed, stored in unsaved.undone]
        self.history = History(done, undone)
        self.receipts, self.set_aside = unsaved.receipts, unsaved.set_aside
        self.wants_name, self.former_names = unsaved.wants_name, unsaved.former_names


def _on_disk(path: Path) -> bytes | None:
    with suppress(InputError):
        return Disk().read(path)
    return None
