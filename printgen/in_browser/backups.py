"""The family's folder as one zip, to keep somewhere safe and to bring back."""

import io
import lzma
import zlib
from collections.abc import Mapping
from datetime import date
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from printgen.core.problems import PrintgenError
from printgen.inputs.names import UNSAVED, free_name
from printgen.inputs.writing import replace_files
from printgen.web.editor.downloads import zipped
from printgen.web.editor.folder import Folder
from printgen.web.editor.homes import YAML_SUFFIXES
from printgen.web.editor.wording import words
from printgen.web.editor.workspace import workspace

backups = Blueprint("backups", __name__)

_MOST_MEGABYTES = 200
_MOST_FILES = 5000
LIMITS = {"most": _MOST_MEGABYTES, "n": _MOST_FILES}
"""The limits, as the wording names them."""
_UNREADABLE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)

Files = dict[PurePosixPath, bytes]
"""Files by their paths within the family's folder."""


def files_in(folder: Folder) -> Files:
    """The folder as it would be if everything were saved, so that the command can open it."""
    paths = (path for path in sorted(folder.path.rglob("*")) if path.is_file())
    found = {path: path.read_bytes() for path in paths if not path.name.startswith(".")}
    for listed in folder.listing():
        found |= folder.draft(listed.name).unsaved
    return {PurePosixPath(path.relative_to(folder.path)): data for path, data in found.items()}


@backups.get("/backup")
def backup() -> Response:
    """The whole folder."""
    if not (files := files_in(workspace().folder)):
        raise PrintgenError(words().website.keeping.nothing)
    by_name = {str(path): data for path, data in files.items()}
    return zipped(by_name, f"printgen-{date.today()}.zip")


@backups.post("/restore")
def restore() -> ResponseReturnValue:
    """Adds a backup's files. If any would take the place of a different one, it asks first."""
    request.max_content_length = 2 * _MOST_MEGABYTES * 1_000_000
    theirs, folder = read_backup(request.files["backup"].read()), workspace().folder
    mine, choice = files_in(folder), request.form.get("choice")
    differs = any(mine.get(path, data) != data for path, data in theirs.items())
    if differs and choice not in ("both", "backup"):
        return render_template("restored.html", must_choose=True), HTTPStatus.CONFLICT
    if differs and choice == "backup":
        _replace_all(folder.path, theirs)
    elif differs:
        _write(free_name(folder.path / "backup", Path.exists), theirs)
    else:
        _write(folder.path, {path: data for path, data in theirs.items() if path not in mine})
    workspace().start_afresh()
    return render_template("restored.html", must_choose=False)


def _write(folder: Path, files: Mapping[PurePosixPath, bytes]) -> None:
    replace_files({folder / path: data for path, data in files.items()})


def _replace_all(folder: Path, files: Files) -> None:
    _write(folder, files)
    for path in list(folder.rglob("*")):
        if path.is_file() and PurePosixPath(path.relative_to(folder)) not in files:
            path.unlink()


def read_backup(data: bytes) -> Files:
    """The files of a backup, or of any family's folder that has been zipped."""
    say = words().website.keeping
    try:
        with _opened(data) as archive:
            starts = [entry.header_offset for entry in archive.infolist()]
            if starts and 0 not in starts:
                raise BadZipFile("It is cut short, and this is the end of a workbook inside it.")
            entries = [entry for entry in archive.infolist() if _is_wanted(entry)]
            size = sum(entry.file_size for entry in entries)
            if size > _MOST_MEGABYTES * 1_000_000 or len(entries) > _MOST_FILES:
                raise PrintgenError(say("too_big", **LIMITS))
            files = {_path_of(entry): archive.read(entry) for entry in entries}
    except _UNREADABLE:
        raise PrintgenError(say.broken) from None
    if not any(path.suffix.lower() in (*YAML_SUFFIXES, UNSAVED) for path in files):
        raise PrintgenError(say.no_nights)
    return _unwrapped(files)


def _opened(data: bytes) -> ZipFile:
    """macOS writes names in UTF-8 without saying so."""
    try:
        return ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(io.BytesIO(data))


def _path_of(entry: ZipInfo) -> PurePosixPath:
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or not path.name:
        raise BadZipFile("A name leads out of the folder.")
    return path


def _is_wanted(entry: ZipInfo) -> bool:
    """Leaves out kits, which can be made again, and what systems and tools hide in a folder."""
    if entry.filename.endswith(("/", "\\")):
        return False
    path = _path_of(entry)
    if any(name.startswith(".") or name == "__MACOSX" for name in path.parent.parts):
        return False
    if path.name.startswith("."):
        return path.suffix == UNSAVED and not path.name.startswith("._")
    return path.suffix.lower() != ".pdf"


def _unwrapped(files: Files) -> Files:
    """Without the folder itself, which zipping it puts around its files."""
    while len({path.parts[0] for path in files}) == 1 and all(path.parent.name for path in files):
        files = {PurePosixPath(*path.parts[1:]): data for path, data in files.items()}
    return files
