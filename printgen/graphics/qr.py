"""QR codes that survive a cheap printer."""

import math
import re
from functools import cache
from itertools import groupby

from printgen.core.print_settings import PrintSettings
from printgen.core.tables import Table
from printgen.graphics.drawing import Drawing, Link
from printgen.graphics.geometry import Box, Segment, polygon
from printgen.graphics.table_link import table_link

QR_SIZE = 42
"""The most room that a code takes, with its quiet zone."""
MOST_BYTES = 271  # at most version 11: 61 modules and the quiet zone make 0.61 mm a module
_MOST_BITS = 2556  # version 11 likewise, less the headers of a run of bytes and one of digits
_LINK_WITH_DIGITS = re.compile(r"(https?://[^#\s]+#)([0-9]+)", re.ASCII | re.IGNORECASE)
TABLE_LINK = "printgen-table:"
"""Marks a link that the binder points at the table's page in the kit."""
_LARGEST_MODULE = 0.85
SMALL_MODULE = 0.62
_QUIET_MODULES = 4


def table_payload(
    table: Table,
    settings: PrintSettings,
    language: str = "en",
    die_letter: str = "d",
) -> str | None:
    """What a table's code holds: a link or, with nowhere to link to, the table as plain text.

    None if that is too long.
    """
    if settings.base_url:
        payload = f"{settings.base_url}{table.slug}.html"
    elif settings.website:
        return _link_that_fits(settings.website, table, language)
    else:
        payload = table.as_text(die_letter)
    return payload if len(payload.encode()) <= MOST_BYTES else None


def _link_that_fits(website: str, table: Table, language: str) -> str | None:
    """A link that holds the table, with its pictures if there is room for them."""
    for with_icons in (True, False):
        link = table_link(website, table, language, with_icons)
        if link and _bits_in(link) <= _MOST_BITS:
            return link
    return None


def _bits_in(link: str) -> int:
    address, mark, digits = link.partition("#")
    return 8 * len(address + mark) + math.ceil(10 * len(digits) / 3)


def table_code(
    table: Table,
    settings: PrintSettings,
    language: str = "en",
    die_letter: str = "d",
) -> Drawing | None:
    """A table's code, or None if the table is too long for one."""
    if not (payload := table_payload(table, settings, language, die_letter)):
        return None
    return _code(payload, payload if settings.has_links else TABLE_LINK + table.slug)


def page_code(page: str, base_url: str | None, module: float = _LARGEST_MODULE) -> Drawing | None:
    """A link to one of the phone pages, if they have an address that is short enough."""
    address = f"{base_url}{page}"
    if not base_url or len(address.encode()) > MOST_BYTES:
        return None
    return _code(address, address, module)


def _modules(payload: str) -> list[list[bool]]:
    """The code's squares, row by row, with its quiet zone. Dark ones are True."""
    import qrcode

    code = qrcode.QRCode(
        error_correction=qrcode.ERROR_CORRECT_L,
        border=_QUIET_MODULES,
        mask_pattern=2,  # a fixed mask is much faster to make, and scans as well
    )
    # Scanners guess the encoding of anything but ASCII, unless it starts with a byte order mark.
    encoding = "ascii" if payload.isascii() else "utf-8-sig"
    link = _LINK_WITH_DIGITS.fullmatch(payload)
    for run in link.groups() if link else [payload]:  # digits by themselves are packed tightly
        code.add_data(run.encode(encoding), optimize=0)
    return code.get_matrix()


@cache
def _code(payload: str, address: str, largest_module: float = _LARGEST_MODULE) -> Drawing:
    """A code that holds `payload`. In a PDF, clicking it leads to `address`."""
    rows = _modules(payload)
    module = min(largest_module, QR_SIZE / len(rows))
    bars: list[Segment] = []
    for y, row in enumerate(rows):
        for dark, run in groupby(enumerate(row), key=lambda cell: cell[1]):
            if dark:
                xs = [x for x, _ in run]
                bars += polygon(Box(xs[0] * module, y * module, len(xs) * module, module).corners)
    drawing = Drawing(len(rows) * module, len(rows) * module)
    drawing.rect(drawing.box, radius=module, fill="paper", stroke=None)
    drawing.shape(tuple(bars), fill="code", stroke=None)
    drawing.items.append(Link(address, drawing.box))
    return drawing
