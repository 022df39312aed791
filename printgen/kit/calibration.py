"""Makes the printer's test sheet, which belongs to no scenario."""

from collections.abc import Mapping
from pathlib import Path

from printgen.files.disk import Disk
from printgen.kit.binding import bind
from printgen.look.look import Look
from printgen.night.load import load
from printgen.pieces.calibration import calibration_page
from printgen.pieces.pdf import draw_pages

_EMPTY_SCENARIO = {Path("test page"): b"seed: 0"}


def calibration_pdf(settings: Mapping[str, object]) -> bytes:
    """No offset is applied to it, so what is read from it is the whole offset."""
    look = Look(load(list(_EMPTY_SCENARIO), settings, Disk(drafts=_EMPTY_SCENARIO)))
    title = look.words("printer").test_page.title
    return bind({title: [draw_pages([calibration_page(look)], look.palette)]}, title, look.night.scenario.flip)
