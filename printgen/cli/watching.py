"""Waits for a file to change, by looking: that works alike on every system and on network drives."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import sleep

from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.kit.plan import plan_kit

_PAUSE_SECONDS = 0.4

Stamps = dict[Path, tuple[int, int] | None]


def stamps(given: Sequence[Path]) -> Stamps:
    """Of the files and all that they name. A folder stands for what is in it, and a missing file may yet arrive."""
    disk = Disk()
    with suppress(PrintgenError):
        plan_kit(given, only=["tables"], disk=disk)
    paths = [*given, *(named.path for named in disk.named)]
    files = [file for path in paths for file in ([path, *path.rglob("*")] if path.is_dir() else [path])]
    return {file: _stamp(file) for file in files}


def wait_for_change(before: Stamps) -> None:
    while all(_stamp(file) == stamp for file, stamp in before.items()):
        sleep(_PAUSE_SECONDS)


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
