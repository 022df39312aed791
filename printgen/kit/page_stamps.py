"""Stamps a game's own pages by what is on them, apart from the footer."""

from dataclasses import replace

from printgen.graphics.drawing import Drawing, Letters, Placed
from printgen.journal.stamps import stamp
from printgen.kit.tools import templates_for
from printgen.render.flow.page import FlowPage
from printgen.render.pieces.page import Footer, Page
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


class PageStamps:
    """Stamps pages, and each drawing that they share only once."""

    def __init__(self, night: GameNight, printer: Printer) -> None:
        self._night, self._printer = night, printer
        self._known: dict[Drawing, str] = {}

    def of_drawn(self, page: Page) -> str:
        """The stamp of a page of pieces."""
        return stamp(self._drawing(page.front), page.back is not None)

    def of_flowing(self, page: FlowPage) -> str:
        """The stamp of a filled-in template."""
        untitled = replace(self._printer, title="", seed=0)
        return stamp(templates_for(self._night, untitled).document([page]).html)

    def _item(self, item: object) -> object:
        if isinstance(item, Placed):
            return self._drawing(item.drawing), item.matrix
        if isinstance(item, Letters):
            return item.run.text, item.start, item.size, item.colour
        return item

    def _drawing(self, drawing: Drawing) -> str:
        if isinstance(drawing, Footer):
            return "footer"
        if drawing not in self._known:
            self._known[drawing] = stamp([self._item(item) for item in drawing.items])
        return self._known[drawing]
