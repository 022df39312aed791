"""Replaces files so that a kill, a full disk or an open viewer leaves the old ones whole."""

import errno
import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from printgen.core.findings import listed
from printgen.core.problems import Code, PrintgenError

_DRAFT = re.compile(r"\..+\.printgen-([0-9]{1,9})\.(part|old)")
_HELD_BY_ANOTHER_PROGRAM = (5, 32)  # Windows' "access is denied" and "sharing violation"
_PAUSES = (0.05, 0.1, 0.2, 0.4)  # seconds; a virus scanner lets go of a new file in about that time


class Drafts:
    """New files that wait beside their places, until they are swapped in."""

    def __init__(self) -> None:
        self._waiting: dict[Path, Path] = {}
        self._set_aside: dict[Path, Path] = {}
        self._replaced: list[Path] = []

    def write(self, files: Mapping[Path, bytes]) -> None:
        """Raises PrintgenError if one can't be written, or could not take its place."""
        for path, data in files.items():
            with self._explaining(path):
                target = _real(path)
                target.parent.mkdir(parents=True, exist_ok=True)
                self._waiting[path] = draft = _beside(target, "part")
                _write(draft, data)
                if target.is_file():
                    shutil.copymode(target, draft)
                    target.open("ab").close()  # on Windows this fails while a viewer has the file

    def swap(self, paths: Sequence[Path]) -> None:
        """Puts them in their places, in order."""
        for path in paths:
            with self._explaining(path):
                _move(self._waiting[path], _real(path))
            self._replaced.append(path)

    def swap_together(self, paths: Sequence[Path]) -> None:
        """Swaps files so that old and new are never there together, and the first always is."""
        for path in filter(Path.is_file, paths[1:]):
            with self._explaining(path):
                self._set_aside[path] = _beside(_real(path), "old")
                _move(_real(path), self._set_aside[path])
        self.swap(paths)

    def tidy(self) -> None:
        """Puts back what was set aside for nothing, and removes drafts, a killed run's too."""
        for path, old in self._set_aside.items():
            with suppress(OSError):
                if not path.exists():
                    old.replace(_real(path))
        for draft in (*self._waiting.values(), *self._set_aside.values()):
            with suppress(OSError):
                draft.unlink()
        for folder in {draft.parent for draft in self._waiting.values()}:
            with suppress(OSError):
                _remove_orphans(folder)

    @contextmanager
    def _explaining(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as trouble:
            raise _explained(trouble, path, self._replaced) from None


@contextmanager
def drafts() -> Iterator[Drafts]:
    """Drafts that are tidied away, whatever happens."""
    waiting = Drafts()
    try:
        yield waiting
    finally:
        waiting.tidy()


def replace_files(files: Mapping[Path, bytes]) -> None:
    """Writes every file beside its place first, and only then swaps them in, in order."""
    with drafts() as waiting:
        waiting.write(files)
        waiting.swap(list(files))


def refuse_existing(path: Path) -> None:
    """Raises PrintgenError if there is a file of that name."""
    if os.path.lexists(path):
        raise PrintgenError(f'"{path}" already exists, and was left as it is. Choose another name.')


def create_file(path: Path, data: bytes) -> None:
    """Writes a new file, and refuses to overwrite one."""
    from printgen.inputs.locks import locked

    with locked(path):
        refuse_existing(path)
        replace_files({path: data})


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.printgen-{os.getpid()}.{suffix}")


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _move(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except OSError as trouble:
            if getattr(trouble, "winerror", None) not in _HELD_BY_ANOTHER_PROGRAM:
                raise
        time.sleep(pause)
    source.replace(target)


def _remove_orphans(folder: Path) -> None:
    for path in folder.glob(".*"):
        if found := _DRAFT.fullmatch(path.name):
            import psutil

            if not psutil.pid_exists(int(found[1])):
                path.unlink()


def _explained(trouble: OSError, path: Path, replaced: Sequence[Path]) -> PrintgenError:
    code = Code("locked", file=path.name)
    if trouble.errno in (errno.ENOSPC, errno.EFBIG):
        code = Code("disk_full")
        advice = "The disk is full. Free some space"
    elif isinstance(trouble, PermissionError):
        advice = "If it is open in a viewer, close it; "
        advice += "otherwise choose a folder that you may write to"
    else:
        advice = f"{trouble.strerror}. Choose another place"
    message = f'"{path}" could not be written, and any older copy is whole. '
    message += f"{advice}, then try again."
    if replaced:
        names = listed(one.name for one in replaced)
        message += f" Until then, these are new and the rest are old: {names}."
    return PrintgenError(message, code=code)
