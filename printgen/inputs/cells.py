"""What every kind of workbook shares: a cell's value as text, and what may be wrong with it."""

from datetime import datetime, time, timedelta
from string import ascii_uppercase
from zipfile import ZipFile

from printgen.core import limits
from printgen.core.problems import Code, Problem
from printgen.inputs.number_formats import general, shown_number, shown_text, shown_time
from printgen.inputs.sheet import past_limit
from printgen.inputs.tree import Place

AS_TEXT = "Type it again with an apostrophe in front, which keeps it as text."
_PICTURE_FOLDERS = ("/media/", "Pictures/")


def cell_text(value: object, style: str = "General") -> str:
    """A value as its format shows it or, if that format isn't known, as it is."""
    if shown := formatted(value, style):
        return shown
    return general(value) if isinstance(value, int | float) else str(value)


def formatted(value: object, style: str) -> str | None:
    """A value as its format shows it. None for a format that isn't known."""
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return shown_number(value, style)
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case time():
            seconds = 3600 * value.hour + 60 * value.minute + value.second
            return shown_time(seconds + value.microsecond / 1e6, style)
        case timedelta():
            return shown_time(value.total_seconds(), style)
    return shown_text(str(value).replace("\r\n", "\n"), style)


def column_letters(column: int) -> str:
    """A column's name, counting from 0: A, B and on to AA."""
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def shows_an_error(place: Place, column: int, error: str) -> Problem:
    """The error for a cell such as #REF!."""
    name = f"{column_letters(column)}{place.line}"
    code = Code("cell_error", cell=name)
    return place.error(f"Cell {name} shows the error {error}.", AS_TEXT, code)


def became_a_date(place: Place, column: int, text: str) -> Problem:
    """The warning for a date, since spreadsheets make one of "1/2"."""
    name = f"{column_letters(column)}{place.line}"
    code = Code("cell_date", cell=name, text=text)
    return place.warning(f"Cell {name} became a date, and prints as {text}.", AS_TEXT, code)


def is_picture(part: str) -> bool:
    """Whether the file with this name inside a workbook is a pasted picture."""
    return any(folder in part for folder in _PICTURE_FOLDERS)


def check_unzipped_size(archive: ZipFile, top: Place) -> None:
    """Raises InputError for a workbook that is past the limits once it is unzipped."""
    parts = archive.infolist()
    without_pictures = sum(part.file_size for part in parts if not is_picture(part.filename))
    if without_pictures > limits.UNZIPPED_BYTES:
        raise past_limit(top, f"{limits.UNZIPPED_BYTES // 1_000_000} MB once unzipped")
    if sum(part.file_size for part in parts) > limits.UNZIPPED_BYTES + limits.PHOTO_BYTES:
        raise past_limit(top, f"{limits.PHOTO_BYTES // 1_000_000} MB of pictures")
