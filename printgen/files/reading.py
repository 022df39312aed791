"""Gets a file's bytes, or says why not."""

from pathlib import Path

from printgen import limits
from printgen.files.tree import Place, Source
from printgen.problems import InputError
from printgen.rules.findings import closest


def read_bytes(path: Path, named_at: Place | None = None, most: int = limits.FILE_BYTES) -> bytes:
    """A failure is reported at `named_at`, the line that names the file."""
    place = named_at or Place(Source(path))
    try:
        if not path.is_file():
            raise InputError([place.error(f'There is no file called "{path}".', _where_it_may_be(path))])
        if path.stat().st_size > most:
            message = f'"{path.name}" is past the limit of {most // 1_000_000} MB for one file.'
            raise InputError([place.error(message, "Check that it is the right file, or make it smaller.")])
        return path.read_bytes()
    except OSError as trouble:
        message = f'"{path}" can\'t be read: {trouble.strerror}.'
        raise InputError([place.error(message, "Check the name, and that you are allowed to open it.")]) from None


def _where_it_may_be(path: Path) -> str:
    if path.is_dir():
        return "That is a folder: name a file inside it."
    near = closest(path.name, (other.name for other in path.parent.glob("*")))
    return f'Did you mean "{near}"?' if near else "Check the spelling and the folder."
