"""Gets from a browser what WeasyPrint would give: true-sized pages, bookmarks and anchors.

A browser's PDF names an element's place only if something links to it, so hidden links are added.
"""

import io
from html.parser import HTMLParser
from itertools import accumulate
from urllib.parse import quote, unquote

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import RectangleObject

from printgen.graphics.geometry import MM_PER_POINT
from printgen.render.budget import Budget
from printgen.render.flow.browser import browsers
from printgen.render.flow.typesetter import Typeset

_ROUNDING = 1.5  # points by which a browser's page may differ from the size that was asked for


def typeset_in_browser(html: str, paper: tuple[float, float], budget: Budget | None) -> Typeset:
    """A document laid out on paper of this size in mm. Raises BrowserError or OverLimitError."""
    marks = _Marks(html)
    reader = PdfReader(io.BytesIO(browsers.print_html(marks.linked_html(), budget)))
    places = {
        unquote(name.removeprefix("/")): reader.get_destination_page_number(place) or 0
        for name, place in reader.named_destinations.items()
    }
    writer, pdf = PdfWriter(), io.BytesIO()
    for page in reader.pages:
        _make_true_size(writer.add_page(page), paper)
    writer.write(pdf)
    return Typeset(
        pdf=pdf.getvalue(),
        pages=len(reader.pages),
        bookmarks=[(label, places[name]) for label, name in marks.bookmarks if name in places],
        anchors={name: places[name] for name in marks.anchors if name in places},
    )


def _make_true_size(page: PageObject, paper: tuple[float, float]) -> None:
    """Trims a page to the paper from its top left. A look's page of another size is left alone."""
    width, height = (side / MM_PER_POINT for side in paper)
    box = page.mediabox
    if abs(box.width - width) < _ROUNDING and abs(box.height - height) < _ROUNDING:
        page.mediabox = RectangleObject((0, box.top - height, width, box.top))


class _Marks(HTMLParser):
    """Finds the elements that have an `id` or a `data-bookmark`."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.anchors: list[str] = []
        self.bookmarks: list[tuple[str, str]] = []
        """Each one's label, and the id of its element."""
        self._html = html
        self._new_ids: dict[int, str] = {}
        self._line_starts = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if name := values.get("id"):
            self.anchors.append(name)
        if label := values.get("data-bookmark"):
            if not name:
                line, column = self.getpos()
                name = f"printgen.{len(self.bookmarks)}"
                self._new_ids[self._line_starts[line - 1] + column + len(f"<{tag}")] = name
            self.bookmarks.append((label, name))

    def linked_html(self) -> str:
        pieces, start = [], 0
        for place, name in self._new_ids.items():
            pieces += [self._html[start:place], f' id="{name}"']
            start = place
        names = [*self.anchors, *self._new_ids.values()]
        links = [f'<a hidden href="#{quote(name)}"></a>' for name in names]
        return "".join([*pieces, self._html[start:], *links])
