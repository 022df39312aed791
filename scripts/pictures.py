"""Remakes the manual's pictures from real output."""

import shutil
import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps

import printgen
from printgen.inputs.bundled import template_file

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
HEIGHT = 700
GAP = 16
POINTS_PER_MM = 72 / 25.4
# Where the ship begins and ends on each page of the example's board, in mm from the top.
SHIP_PIECES = [(27, 266), (26.3, 202)]
# Each picture's pages, as the starter, the part and the page's index in it.
WANTED = {
    "kit": [("example", "sheets", 1), ("example", "consequences", 0), ("example", "map", 0)],
    "sheet": [("example", "sheets", 0)],
    "picture-sheet": [("example", "sheets", 1)],
    "consequences": [("example", "consequences", 0)],
    "heroes": [("sips", "sheets", 0), ("sips", "consequences", 0), ("sips", "consequences", 1)],
    "tables": [("example", "tables", 0)],
    "adventure": [("example", part, page) for part in ("guide", "map") for page in (0, 1)],
    "sips": [("sips", "guide", -1), ("sips", "sheets", 0), ("sips", "consequences", 1)],
    "rocket-house": [("rocket-house", "guide", -1), ("rocket-house", "sheets", 0), ("rocket-house", "consequences", 0)],
    "chop-chop": [("chop-chop", "guide", -1), ("chop-chop", "sheets", 0), ("chop-chop", "sheets", 1)],
    "space-pirates": [
        ("space-pirates", "guide", 0),
        ("space-pirates", "guide", 1),
        ("space-pirates", "pirate-cards", -1),
    ],
    "board": [("example", "board", page) for page in range(2)],
    "bricks": [("example", "bricks", page) for page in (0, 1, 3)],
    "dice": [("example", "dice", 0), ("example", "dice", 1)],
}


def page_picture(pdf: Path, index: int) -> Image.Image:
    page = list(pdfium.PdfDocument(pdf.read_bytes()))[index]
    return ImageOps.expand(page.render(scale=HEIGHT / page.get_height()).to_pil(), 1, "#9aa1b5")


def glued_ship(board: Path) -> Image.Image:
    scale = HEIGHT / sum(foot - top for top, foot in SHIP_PIECES)
    pieces = []
    for page, (top, foot) in zip(pdfium.PdfDocument(board.read_bytes()), SHIP_PIECES, strict=False):
        whole = page.render(scale=scale / POINTS_PER_MM).to_pil()
        pieces.append(whole.crop((0, round(top * scale), whole.width, round(foot * scale))))
    nose, stern = pieces
    ship = Image.new("RGB", (nose.width, HEIGHT), "white")
    ship.paste(nose)
    ship.paste(stern, (0, nose.height))
    return ship


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    row = Image.new("RGB", (sum(page.width + GAP for page in pages) - GAP, pages[0].height), "white")
    for number, page in enumerate(pages):
        row.paste(page, (sum(earlier.width + GAP for earlier in pages[:number]), 0))
    return row


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for starter in {starter for pages in WANTED.values() for starter, _, _ in pages}:
            bundled = template_file("starters", f"{starter}.yaml")
            file = shutil.copy(bundled, scratch)  # a build leaves its journal beside the file
            printgen.build(file, output=Path(scratch, starter), seed=12)
        printgen.build(output=Path(scratch, "example"), extras=["dice", "bricks"], only=["dice", "bricks"])
        for name, pages in WANTED.items():
            shown = [page_picture(Path(scratch, starter, f"{part}.pdf"), index) for starter, part, index in pages]
            if name == "kit":
                shown.append(glued_ship(Path(scratch, "example", "board.pdf")))
            side_by_side(shown).quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
