"""Names for the files that printgen writes."""

import os
import re
import unicodedata
from collections.abc import Callable
from itertools import count
from pathlib import Path

JOURNAL_SUFFIX = ".journal.yaml"
UNSAVED = ".unsaved"
_WINDOWS_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def is_journal(path: Path) -> bool:
    """Whether a file is named as a journal is, and so is no scenario."""
    return path.name.lower().endswith(JOURNAL_SUFFIX)


def file_stem(name: str) -> str:
    """A name as part of a file's: its letters and digits, and marks that are vowels."""
    kept = [one if unicodedata.category(one)[0] in "LMN" else " " for one in name.lower()]
    words = [word for word in "".join(kept).split() if any(map(str.isalnum, word))]
    stem = "-".join(words)[:50] or "character"
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def free_name(path: Path, is_taken: Callable[[Path], bool] = Path.exists) -> Path:
    """The first of pip.yaml, pip-2.yaml, pip-3.yaml and so on that is not taken."""
    tries = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(one for one in tries if not is_taken(one))


def relative_name(path: Path, folder: Path) -> str:
    """What a file in `folder` calls `path`. On Windows, no relative path leads to another drive."""
    return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()


def unsaved_beside(file: Path) -> Path:
    """The hidden file in which the editor keeps a file's unsaved changes."""
    return file.with_name(f".{file.name}{UNSAVED}")
