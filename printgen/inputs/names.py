"""Names for the files that printgen writes."""

import os
import re
import unicodedata
from collections.abc import Callable
from itertools import count
from pathlib import Path

_WINDOWS_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def file_stem(name: str) -> str:
    """Its letters and digits, with the marks that are vowels in scripts such as Devanagari."""
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in name.lower())
    stem = "-".join(word for word in kept.split() if any(map(str.isalnum, word)))[:50] or "character"
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def free_name(path: Path, is_taken: Callable[[Path], bool] = Path.exists) -> Path:
    """The first of pip.yaml, pip-2.yaml, pip-3.yaml and so on that is not taken."""
    tries = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(one for one in tries if not is_taken(one))


def relative_name(path: Path, folder: Path) -> str:
    """What a file in `folder` calls `path`. On Windows, no relative path leads to another drive."""
    return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()
