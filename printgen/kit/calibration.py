"""Makes the printer's test sheet, which belongs to no scenario."""

from collections.abc import Mapping
from pathlib import Path

from printgen.inputs.disk import Disk
from printgen.kit.binding import bind
from printgen.kit.tools import printer_for
from printgen.render.pieces.calibration import calibration_page
from printgen.render.pieces.pdf import draw_pages
from printgen.scenario.load import load

_EMPTY_SCENARIO = {Path("test page"): b"seed: 0"}


def calibration_pdf(settings: Mapping[str, object]) -> bytes:
    """The test sheet as a PDF. No offset is applied to it, so it shows the whole drift."""
    printer = printer_for(load(list(_EMPTY_SCENARIO), settings, Disk(drafts=_EMPTY_SCENARIO)))
    title = printer.artist.words("printer").test_page.title
    printed = draw_pages([calibration_page(printer)], printer.artist.palette)
    language = printer.artist.words("kit").language
    return bind({title: [printed]}, title, printer.settings.flip, language)
