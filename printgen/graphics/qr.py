"""QR codes that survive a cheap printer."""

from functools import cache
from itertools import groupby

from printgen.core.tables import Table
from printgen.graphics.drawing import Drawing, Link
from printgen.graphics.geometry import Box, Segment, polygon

QR_SIZE = 42
"""The most room that a code takes, with its quiet zone."""
MOST_BYTES = 271  # version 10: 57 modules and the quiet zone make 0.65 mm a module
TABLE_LINK = "printgen-table:"
"""Marks a link that the binder points at the table's page in the kit."""
_LARGEST_MODULE = 0.85
_QUIET_MODULES = 4


def table_payload(table: Table, base_url: str | None) -> str | None:
    """The link to a table's page or, with nowhere to link to, the table itself if it is short enough."""
    payload = f"{base_url}{table.slug}.html" if base_url else table.as_text()
    return payload if len(payload.encode()) <= MOST_BYTES else None


def table_code(table: Table, base_url: str | None) -> Drawing | None:
    payload = table_payload(table, base_url)
    return _code(payload, payload if base_url else TABLE_LINK + table.slug) if payload else None


@cache
def _code(payload: str, address: str) -> Drawing:
    import qrcode

    # A fixed mask is five times faster to make, and scans as well.
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=_QUIET_MODULES, mask_pattern=2)
    code.add_data(payload.encode(), optimize=0)
    rows = code.get_matrix()
    module = min(_LARGEST_MODULE, QR_SIZE / len(rows))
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
