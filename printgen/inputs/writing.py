"""Replaces files so that an interruption, a full disk or an open viewer leaves the old ones whole."""

import errno
import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from printgen.core.findings import listed
from printgen.core.problems import PrintgenError


def replace_files(files: Mapping[Path, bytes]) -> None:
    """Writes every file beside its place first, and only then swaps them in."""
    drafts: dict[Path, Path] = {}
    replaced: list[Path] = []
    path = Path()
    try:
        for path, data in files.items():
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = draft = target.with_name(f".{target.name}.{os.getpid()}.part")
            _write(draft, data)
            if target.is_file():
                shutil.copymode(target, draft)
                target.open("ab").close()  # on Windows this fails while a viewer has the file, as the swap would
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
            replaced.append(path)
    except OSError as trouble:
        raise _explained(trouble, path, replaced) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise PrintgenError(f'"{path}" already exists, and was left as it is. Choose another name.') from None


def create_file(path: Path, data: bytes) -> None:
    """Refuses to overwrite."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
    except OSError as trouble:
        refuse_existing(path)
        raise _explained(trouble, path) from None
    try:
        replace_files({path: data})
    except BaseException:
        path.unlink()
        raise


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _explained(trouble: OSError, path: Path, replaced: Sequence[Path] = ()) -> PrintgenError:
    if trouble.errno in (errno.ENOSPC, errno.EFBIG):
        advice = "The disk is full. Free some space"
    elif isinstance(trouble, PermissionError):
        advice = "If it is open in a viewer, close it; otherwise choose a folder that you may write to"
    else:
        advice = f"{trouble.strerror}. Choose another place"
    message = f'"{path}" could not be written, and any older copy is whole. {advice}, then try again.'
    if replaced:
        message += f" Until then, these are new and the rest are old: {listed(one.name for one in replaced)}."
    return PrintgenError(message)
