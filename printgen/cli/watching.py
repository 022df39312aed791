"""Waits for a file to change, by looking, which works on every system and on network drives."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import sleep

from printgen.core.problems import PrintgenError
from printgen.inputs.disk import Disk
from printgen.journal.week import open_week
from printgen.kit.plan import Wanted, plan_week

_PAUSE_SECONDS = 0.4

Stamps = dict[Path, tuple[int, int] | None]


def stamps(given: Sequence[Path]) -> Stamps:
    """The time and size of the files and of all that they name.

    A folder stands for what is in it, and a missing file may yet arrive.
    """
    disk = Disk()
    with suppress(PrintgenError):
        plan_week(open_week(given, disk=disk), Wanted(["tables"]))
    paths = [*given, *(named.path for named in disk.named)]
    files = list(paths)
    for folder in filter(Path.is_dir, paths):
        files += folder.rglob("*")
    return {file: _stamp(file) for file in files}


def wait_for_change(before: Stamps) -> None:
    """Returns once any of the files differs from its stamp."""
    while all(_stamp(file) == stamp for file, stamp in before.items()):
        sleep(_PAUSE_SECONDS)


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
