"""Bytes to text and back, for every kind of text file."""

import re
from pathlib import Path

from yaml.reader import Reader, ReaderError

from printgen.core.problems import InputError, Problem
from printgen.inputs.tree import Place, Source

_BOM = "\ufeff"
_SAVE_AS_UTF8 = (
    'Save it as UTF-8: in Notepad, choose "Save as" and set Encoding to UTF-8; in TextEdit, choose "Make Plain Text"; '
    'in Excel, choose "CSV UTF-8".'
)


def decoded(data: bytes, path: Path) -> tuple[str, Source]:
    """The YAML library reads UTF-8, and UTF-16 that starts with a byte order mark."""
    try:
        text = Reader(data).buffer.removeprefix(_BOM).removesuffix("\0")
    except ReaderError as trouble:
        raise InputError([_explained(trouble, data, path)]) from None
    source = Source(path, text.splitlines())
    if text.startswith("{\\rtf"):
        raise InputError([Place(source).error("This file is rich text, not plain text.", _SAVE_AS_UTF8)])
    return text, source


def encoded_like(original: bytes, text: str) -> bytes:
    """In the same encoding, with a byte order mark if the original has one."""
    encoding = str(Reader(original).encoding)
    mark = _BOM if original.startswith(_BOM.encode(encoding)) else ""
    return (mark + text).encode(encoding)


def _explained(trouble: ReaderError, data: bytes, path: Path) -> Problem:
    is_control = trouble.encoding == "unicode" and b"\0" not in data
    shown = data.decode(errors="replace")
    line = 1 + (shown.count("\n", 0, trouble.position) if is_control else data.count(b"\n", 0, trouble.position))
    place = Place(Source(path, [""] * (line - 1) + [_visible(shown.split("\n", line)[line - 1][:1000])]), line)
    if is_control:
        return place.error(f"This line has an unseen control code (U+{trouble.character:04X}).", "Type the line again.")
    return place.error("This file is not plain Unicode text.", _SAVE_AS_UTF8)


def _visible(line: str) -> str:
    return re.sub("[\0-\x1f\x7f-\x9f]", "\ufffd", line.rstrip())
