"""The hidden file in which a draft outlives the editor. Files are named from the editor's folder."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from printgen.core.findings import Keys
from printgen.core.problems import PrintgenError
from printgen.inputs.disk import is_inside
from printgen.inputs.writing import replace_files
from printgen.web.editor.history import Deed, Receipt, SetAside
from printgen.web.editor.version import Version

UNSAVED = ".unsaved"
_HISTORY = ".history"
"""What the hidden file is called instead while everything is saved."""
T = TypeVar("T")


class _Stored(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class StoredVersion(_Stored):
    files: dict[str, bytes]
    ids: dict[str, Keys] = {}
    salt: str = ""
    corners: dict[str, tuple[int, int]] = {}

    @staticmethod
    def of(version: Version) -> "StoredVersion":
        ids = {name: way for way, name in version.ids.items()}
        files = by_name(version.files, version.folder)
        return StoredVersion(files=files, ids=ids, salt=version.salt, corners=dict(version.corners))

    def version(self, folder: Path, path: Path) -> Version:
        ids = {way: name for name, way in self.ids.items()}
        return Version(folder, path, by_path(self.files, folder), ids, self.salt, self.corners)


class Unsaved(_Stored):
    """The first released version wrote only `files` and `seen`."""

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
    for suffix in (UNSAVED, _HISTORY):
        with suppress(OSError, ValidationError):
            return Unsaved.model_validate_json(_store_for(path, suffix).read_bytes())
    return None


def write_unsaved(path: Path, unsaved: Unsaved | None) -> bool:
    """Whether it worked. In a folder that can't be written to, a kit can still be made and downloaded."""
    own, other = (UNSAVED, _HISTORY) if unsaved and unsaved.files else (_HISTORY, UNSAVED)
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
    names = (path.relative_to(folder) if path.is_relative_to(folder) else path for path in files)
    return {name.as_posix(): data for name, data in zip(names, files.values(), strict=True)}


def by_path(files: Mapping[str, T], folder: Path) -> dict[Path, T]:
    return {folder / name: data for name, data in files.items() if is_inside(folder / name, folder)}
