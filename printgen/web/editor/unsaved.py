"""The hidden file in which a draft outlives the editor.

Files are named in it from the editor's folder.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from printgen.core.findings import Keys
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import is_inside
from printgen.inputs.names import UNSAVED
from printgen.inputs.writing import replace_files
from printgen.web.editor.history import Deed, Receipt, SetAside
from printgen.web.editor.version import Version

_HISTORY = ".history"
"""What the hidden file is called instead while everything is saved."""
T = TypeVar("T")


class _Stored(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class StoredVersion(_Stored):
    """A `Version`, as the hidden file has it."""

    files: dict[str, bytes]
    ids: dict[str, Keys] = {}
    salt: str = ""
    corners: dict[str, tuple[int, int]] = {}
    put_away: dict[str, Any] = {}

    @staticmethod
    def of(version: Version) -> "StoredVersion":
        """The stored form of a version."""
        return StoredVersion(
            files=by_name(version.files, version.folder),
            ids={name: way for way, name in version.ids.items()},
            salt=version.salt,
            corners=dict(version.corners),
            put_away=dict(version.put_away),
        )

    def version(self, folder: Path, path: Path) -> Version:
        """The version that was stored, for the game night at `path`."""
        ids = {way: name for name, way in self.ids.items()}
        files = by_path(self.files, folder)
        return Version(folder, path, files, ids, self.salt, self.corners, self.put_away)


class Unsaved(_Stored):
    """All that the hidden file holds. The first release wrote only `files` and `seen`."""

    files: dict[str, bytes]
    seen: dict[str, bytes | None]
    now: StoredVersion | None = None
    done: list[tuple[Deed, StoredVersion]] = []
    undone: list[tuple[Deed, StoredVersion]] = []
    receipts: dict[str, Receipt] = {}
    set_aside: list[SetAside] = []
    wants_name: bool = False
    former_names: list[str] = []


def _store_for(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}{suffix}")


def read_unsaved(path: Path) -> Unsaved | None:
    """What is hidden beside the game night at `path`, if anything can be read there."""
    for suffix in (UNSAVED, _HISTORY):
        with suppress(OSError, ValidationError):
            return Unsaved.model_validate_json(_store_for(path, suffix).read_bytes())
    return None


def write_unsaved(path: Path, unsaved: Unsaved | None) -> bool:
    """Writes the hidden file, or with None deletes it, and says whether that worked.

    Failing raises nothing: in a locked folder a kit can still be made and downloaded.
    """
    own, other = _HISTORY, UNSAVED
    if unsaved and unsaved.files:
        own, other = other, own
    is_written = _write(_store_for(path, own), unsaved)
    return _write(_store_for(path, other), None) and is_written


def _write(store: Path, unsaved: Unsaved | None) -> bool:
    try:
        if store.is_symlink() or (unsaved is None and store.exists()):
            store.unlink()
        if unsaved:
            replace_files({store: unsaved.model_dump_json().encode()})
    except (PrintgenError, OSError):
        return False
    return True


def by_name(files: Mapping[Path, T], folder: Path) -> dict[str, T]:
    """The same files, by their names from the folder."""
    named = {}
    for path, data in files.items():
        name = path.relative_to(folder) if path.is_relative_to(folder) else path
        named[name.as_posix()] = data
    return named


def by_path(files: Mapping[str, T], folder: Path) -> dict[Path, T]:
    """The same files, by their whole paths. Any that is outside the folder is left out."""
    return {folder / name: data for name, data in files.items() if is_inside(folder / name, folder)}
