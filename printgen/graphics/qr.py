"""QR codes that survive a cheap printer."""

from functools import cache
from itertools import groupby

from printgen.core.tables import Table
from printgen.graphics.drawing import Drawing, Link
from printgen.graphics.geometry import Box, Segment, polygon

QR_SIZE = 42
"""The most room that a code takes, with its quiet zone."""
MOST_BYTES = 271  # at most version 11: 61 modules and the quiet zone make 0.61 mm a module
TABLE_LINK = "printgen-table:"
"""Marks a link that the binder points at the table's page in the kit."""
_LARGEST_MODULE = 0.85
SMALL_MODULE = 0.62
_QUIET_MODULES = 4


def table_payload(table: Table, base_url: str | None, die_letter: str = "d") -> str | None:
    """The link to a table's page or, with nowhere to link to, the table itself if it is short enough."""
    payload = f"{base_url}{table.slug}.html" if base_url else table.as_text(die_letter)
    return payload if len(payload.encode()) <= MOST_BYTES else None


def table_code(table: Table, base_url: str | None, die_letter: str = "d") -> Drawing | None:
    payload = table_payload(table, base_url, die_letter)
    return _code(payload, payload if base_url else TABLE_LINK + table.slug) if payload else None


def page_code(page: str, base_url: str | None, module: float = _LARGEST_MODULE) -> Drawing | None:
    """A link to one of the phone pages, if they have an address that is short enough."""
    address = f"{base_url}{page}"
    return _code(address, address, module) if base_url and len(address.encode()) <= MOST_BYTES else None


@cache
def _code(payload: str, address: str, largest_module: float = _LARGEST_MODULE) -> Drawing:
    """Scanners guess the encoding of anything but ASCII, unless an ECI mark names it."""
    import segno

    # A fixed mask is five times faster to make, and scans as well.
    encoding = None if payload.isascii() else "utf-8"
    code = segno.make_qr(payload, "L", mode="byte", mask=2, encoding=encoding, eci=True, boost_error=False)
    rows = [list(row) for row in code.matrix_iter(border=_QUIET_MODULES)]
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
