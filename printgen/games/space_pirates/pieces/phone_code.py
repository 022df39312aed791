"""The code that leads to the pirate deck on a phone."""

from printgen.graphics.drawing import Drawing
from printgen.graphics.qr import SMALL_MODULE, page_code
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.render.printer import Printer

PHONE_DECK = "pirate-deck.html"
_CAPTION = 26


def deck_code(printer: Printer) -> Drawing | None:
    """The code with its caption, to place unscaled. None if the phone pages have no address."""
    if not (code := page_code(PHONE_DECK, printer.settings.base_url, SMALL_MODULE)):
        return None
    artist, panel = printer.artist, Drawing(_CAPTION + code.width, code.height)
    caption, place = panel.box.cut_left(_CAPTION)
    style = Style(10, "bold", "red-deep", "right", floor=SMALLEST_PT, leading=1)
    artist.write(panel, artist.words("pirate-phone").scan, caption, style, "the pirates' code")
    panel.centre(code, place.centre)
    return panel
