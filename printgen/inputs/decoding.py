"""Bytes to text and back, for every kind of text file."""

import re
from pathlib import Path

from yaml.reader import Reader, ReaderError

from printgen.core.problems import Code, InputError, Problem
from printgen.inputs.tree import Place, Source

_BOM = "\ufeff"
_SAVE_AS_UTF8 = (
    'Save it as UTF-8: in Notepad, choose "Save as" and set Encoding to UTF-8; '
    'in TextEdit, choose "Make Plain Text"; in Excel, choose "CSV UTF-8".'
)


def decoded(data: bytes, path: Path) -> tuple[str, Source]:
    """A file's text and lines. The YAML library reads UTF-8, and UTF-16 with a byte order mark."""
    try:
        text = Reader(data).buffer.removeprefix(_BOM).removesuffix("\0")
    except ReaderError as trouble:
        raise InputError([_explained(trouble, data, path)]) from None
    source = Source(path, text.splitlines())
    if text.startswith("{\\rtf"):
        message = "This file is rich text, not plain text."
        raise InputError([Place(source).error(message, _SAVE_AS_UTF8)])
    return text, source


def encoded_like(original: bytes, text: str) -> bytes:
    """A text as bytes in the original's encoding, with a byte order mark if that has one."""
    encoding = str(Reader(original).encoding)
    mark = _BOM if original.startswith(_BOM.encode(encoding)) else ""
    return (mark + text).encode(encoding)


def _explained(trouble: ReaderError, data: bytes, path: Path) -> Problem:
    is_control = trouble.encoding == "unicode" and b"\0" not in data
    shown = data.decode(errors="replace")
    line = 1 + data.count(b"\n", 0, trouble.position)
    if is_control:  # whose position is in letters, not bytes
        line = 1 + shown.count("\n", 0, trouble.position)
    typed = _visible(shown.split("\n", line)[line - 1][:1000])
    place = Place(Source(path, [""] * (line - 1) + [typed]), line)
    if is_control:
        message = f"This line has an unseen control code (U+{trouble.character:04X})."
        return place.error(message, "Type the line again.")
    code = Code("not_unicode", file=path.name)
    return place.error("This file is not plain Unicode text.", _SAVE_AS_UTF8, code)


def _visible(line: str) -> str:
    return re.sub("[\0-\x1f\x7f-\x9f]", "\ufffd", line.rstrip())
