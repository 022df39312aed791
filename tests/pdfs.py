"""Reads real PDFs as a printer, a reader and a phone would."""

import math
from ctypes import c_float
from dataclasses import dataclass
from functools import cached_property

import pypdfium2 as pdfium
import zxingcpp
from PIL import ImageFilter, ImageStat
from pypdf import PdfReader

MM = 72 / 25.4
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


@dataclass
class Page:
    document: pdfium.PdfDocument
    index: int = 0

    @cached_property
    def page(self):
        return self.document[self.index]

    @property
    def size(self):
        """In millimetres."""
        return tuple(round(side / MM, 1) for side in self.page.get_size())

    @cached_property
    def text(self):
        """With every run of spaces and line ends as one space."""
        return " ".join(self.page.get_textpage().get_text_range().replace("\ufffe", "-").split())

    def picture(self, per_mm=4):
        return self.page.render(scale=per_mm / MM).to_pil().convert("RGB")

    def in_grey(self, per_mm=4):
        return self.page.render(scale=per_mm / MM, grayscale=True).to_pil().convert("L")

    def codes(self):
        """What a phone reads from a blurred, crooked print."""
        worn = self.in_grey(8).filter(ImageFilter.GaussianBlur(1.6)).rotate(3, expand=True, fillcolor=255)
        codes = zxingcpp.read_barcodes(worn, zxingcpp.BarcodeFormat.QRCode)
        return [code.text.removeprefix("\N{BYTE ORDER MARK}") for code in codes]

    def outlines(self):
        """Each path drawn on the page itself as (left, top, width, height), in millimetres and without its stroke."""
        boxes = []
        for path in self.page.get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            points = [path.get_matrix().on_point(*point) for point in _points(path)]
            xs, ys = [x / MM for x, _ in points], [(self.page.get_height() - y) / MM for _, y in points]
            boxes.append((min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
        return boxes

    def cuts(self, width, height):
        """The outlines of this size, upright or on their side."""
        return [box for box in self.outlines() if math.dist(sorted(box[2:]), sorted((width, height))) < 0.05]

    def type_sizes(self):
        text = self.page.get_textpage()
        for index in range(text.count_chars()):
            if chr(pdfium.raw.FPDFText_GetUnicode(text, index)).isalnum():
                matrix = pdfium.raw.FS_MATRIX()
                pdfium.raw.FPDFText_GetMatrix(text, index, matrix)
                yield pdfium.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)

    def faults(self):
        """What would go wrong on a home printer with the default margins."""
        grey = self.in_grey()
        if tuple(sorted(self.size)) not in PAPERS.values():
            yield f"size {self.size}"
        if ink := grey.point(lambda value: 255 if value < 245 else 0).getbbox():
            left, top, right, bottom = ink[0] / 4, ink[1] / 4, (grey.width - ink[2]) / 4, (grey.height - ink[3]) / 4
            foot = bottom if grey.height > grey.width else min(left, right)
            if min(left, top, right, bottom) < 7.4 or foot < 12.4:
                yield f"ink in the margin {left, top, right, bottom}"
        if (smallest := min(self.type_sizes(), default=7)) < 6.9:
            yield f"{smallest:.1f} pt type"
        if ImageStat.Stat(grey).mean[0] < 0.85 * 255:
            yield "too much ink"


def _points(path):
    x, y = c_float(), c_float()
    for index in range(pdfium.raw.FPDFPath_CountSegments(path)):
        pdfium.raw.FPDFPathSegment_GetPoint(pdfium.raw.FPDFPath_GetPathSegment(path, index), x, y)
        yield x.value, y.value


class Pdf:
    def __init__(self, path):
        self.path = path
        self.document = pdfium.PdfDocument(path.read_bytes())
        self.pages = [Page(self.document, index) for index in range(len(self.document))]

    @cached_property
    def reader(self):
        return PdfReader(self.path)

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    def faults(self):
        found = [f"page {number}: {fault}" for number, page in enumerate(self.pages, 1) for fault in page.faults()]
        return found + ([] if self.reader.viewer_preferences.print_scaling == "/None" else ["may be scaled"])
