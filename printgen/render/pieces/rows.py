"""Packs pieces of different sizes on to few sheets, in rows."""

from collections.abc import Iterator, Sequence

from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box

_GAP = 3
_MOST_GROWTH = 1.6
Row = list[Drawing]


def pack_in_rows(pieces: Sequence[Drawing], room: Box) -> list[Drawing]:
    """A drawing for each sheet, to fit into `room`.

    The tallest go first, each where it first fits.
    """
    rows: list[Row] = []
    for piece in sorted(pieces, key=lambda piece: -round(piece.height, 3)):
        for row in rows:
            if _span([one.width for one in (*row, piece)]) <= room.width:
                row.append(piece)
                break
        else:
            rows.append([piece])
    sheets: list[list[Row]] = []
    for row in rows:
        for sheet in sheets:
            if _span(_heights([*sheet, row])) <= room.height:
                sheet.append(row)
                break
        else:
            sheets.append([row])
    return [_arranged(sheet, room) for sheet in sheets]


def _arranged(rows: Sequence[Row], room: Box) -> Drawing:
    """One sheet of rows, whose pieces grow into any room that is left."""
    widest = max(_span([piece.width for piece in row]) for row in rows)
    growth = min(_MOST_GROWTH, room.width / widest, room.height / _span(_heights(rows)))
    sheet = Drawing(room.width / growth, room.height / growth)
    for row, y in zip(rows, _spread(_heights(rows), sheet.height), strict=True):
        for piece, x in zip(row, _spread([piece.width for piece in row], sheet.width), strict=True):
            sheet.centre(piece, (x, y))
    return sheet


def _heights(rows: Sequence[Row]) -> list[float]:
    return [row[0].height for row in rows]


def _span(lengths: Sequence[float]) -> float:
    return sum(lengths) + _GAP * (len(lengths) - 1)


def _spread(lengths: Sequence[float], room: float) -> Iterator[float]:
    """The middle of each, with the spare room shared out around them."""
    start = spare = (room - _span(lengths)) / (len(lengths) + 1)
    for length in lengths:
        yield start + length / 2
        start += length + _GAP + spare
