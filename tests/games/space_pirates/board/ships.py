"""Ships to print, and a way to cut out and glue the printed tiles."""

import json
from ctypes import c_float, c_uint
from math import isclose

import pypdfium2 as pdfium
from PIL import Image

from printgen.games.space_pirates.board.sheets import whole_ship
from printgen.games.space_pirates.board.tiling import HEADER
from printgen.games.space_pirates.rules.content import PiratesContent
from printgen.games.space_pirates.rules.settings import ShipPlan
from printgen.games.space_pirates.rules.shipyard import build_ship
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import union
from printgen.inputs.content import ContentFiles
from printgen.render.pieces.page import Page
from printgen.render.pieces.pdf import draw_pages
from tests.pdfs import MM
from tests.pdfs import Page as PdfPage

CONTENT = ContentFiles().model("space-pirates", PiratesContent)
STANDARD = CONTENT.ships["standard"].map
L_SHAPED = CONTENT.ships["boomerang"].map
_PLACES = {(0, 4): "pilot", (2, 1): "weapons", (5, 0): "airlock", (8, 2): "medical", (11, 5): "storage"}
TEN_BY_TWELVE = "\n".join(" ".join(_PLACES.get((row, column), "hall") for column in range(10)) for row in range(12))
PER_MM = 2
_FAINT = 0xD5, 0xD9, 0xE4


def ship_of(text, **plan):
    return build_ship(ShipPlan(map=text, **plan), CONTENT)[0]


def scenario(paper="a4", top="", **settings):
    usual = {} if "rules" in settings else {"difficulty": "classic"}
    return f"paper: {paper}\nseed: 1\n{top}\nspace_pirates: {json.dumps(usual | settings)}"


def glued(pdf, layout, per_mm=PER_MM):
    """The tiles cut from their sheets along their seams, turned upright and laid side by side."""
    tiles = layout.labeller.tiles
    whole = union(tile.box for tile in tiles)
    board = Image.new("RGB", (round(whole.width * per_mm), round(whole.height * per_mm)), "white")
    for page, sheet in zip(pdf.pages, layout.sheets, strict=True):
        for index in sheet.pieces.keys() & range(len(tiles)):
            tile, window = tiles[index], layout.labeller.window(index)
            x, y = sheet.pieces[index].cut_top(HEADER * (len(tiles) > 1))[1].centre
            if tile.turned:
                corner = (x + window.height / 2) * per_mm, (y - window.width / 2) * per_mm
                matrix = 0, -1, corner[0], 1, 0, corner[1]
            else:
                matrix = 1, 0, (x - window.width / 2) * per_mm, 0, 1, (y - window.height / 2) * per_mm
            size = round(tile.box.width * per_mm), round(tile.box.height * per_mm)
            cut_out = page.picture(per_mm).transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
            board.paste(cut_out, (round((tile.box.x - whole.x) * per_mm), round((tile.box.y - whole.y) * per_mm)))
    return board


def in_one_piece(artist, setup, layout):
    """The same ship on one huge sheet."""
    whole = union(tile.box for tile in layout.labeller.tiles)
    sheet = Drawing(whole.width, whole.height)
    ship = whole_ship(artist, setup, layout)
    for index in range(len(layout.labeller.tiles)):
        layout.labeller.letter_on_a_wall(ship, index)
    sheet.put(ship, -whole.x, -whole.y)
    return PdfPage(pdfium.PdfDocument(draw_pages([Page(sheet)], artist.palette).pdf)).picture(PER_MM)


def stud_marks(page):
    """The left, bottom and width of every stud mark that is drawn on a page, in millimetres."""
    for form in page.page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_FORM], max_depth=1):
        if pdfium.raw.FPDFFormObj_CountObjects(form) == 1:
            path = next(page.page.get_objects(form=form, max_depth=2, level=1))
            matrix = path.get_matrix().multiply(form.get_matrix())
            for ring in _contours(path) if _colour(path) == _FAINT else ():
                xs, ys = zip(*(matrix.on_point(*point) for point in ring), strict=True)
                if isclose(max(xs) - min(xs), max(ys) - min(ys), abs_tol=0.01):
                    yield min(xs) / MM, min(ys) / MM, (max(xs) - min(xs)) / MM


def _colour(path):
    channels = [c_uint() for _ in range(4)]
    pdfium.raw.FPDFPageObj_GetStrokeColor(path, *channels)
    return tuple(channel.value for channel in channels[:3])


def _contours(path):
    contours, x, y = [], c_float(), c_float()
    for index in range(pdfium.raw.FPDFPath_CountSegments(path)):
        segment = pdfium.raw.FPDFPath_GetPathSegment(path, index)
        if pdfium.raw.FPDFPathSegment_GetType(segment) == pdfium.raw.FPDF_SEGMENT_MOVETO:
            contours.append([])
        pdfium.raw.FPDFPathSegment_GetPoint(segment, x, y)
        contours[-1].append((x.value, y.value))
    return contours
