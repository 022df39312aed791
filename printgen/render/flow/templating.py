"""Fills in the page templates: the bundled ones, and a look's own in their place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from printgen.core.tables import Table
from printgen.graphics.fonts import Font
from printgen.graphics.icons import find_emoji
from printgen.inputs.bundled import template_file
from printgen.inputs.tree import Source
from printgen.render.flow.helpers import Asset, Helpers
from printgen.render.flow.lettering import choose_fonts
from printgen.render.flow.own_pages import PUBLIC_NAMES, PUBLIC_VALUES, style_of
from printgen.render.flow.page import FlowPage
from printgen.render.flow.sandbox import Sandbox
from printgen.render.printer import Printer


@dataclass(frozen=True)
class Document:
    """Filled-in pages, with the pictures and fonts that they need."""

    versions: Sequence[str]
    """The HTML at each type size that may be tried, largest first."""
    most_pages: int
    assets: Mapping[str, Asset]
    fonts: Sequence[Font]
    has_fields: bool

    @property
    def html(self) -> str:
        """The version with the largest type."""
        return self.versions[0]


class Templates:
    """Turns flowing pages into documents.

    A look's templates have an environment of their own, which holds only the names that the
    manual lists, and none of the bundled templates.
    """

    def __init__(
        self,
        printer: Printer,
        own_files: Mapping[str, Source],
        table_in_use: Callable[[Table], Table],
    ) -> None:
        self._printer, self._own_files = printer, own_files
        self._helpers = Helpers(printer, table_in_use)
        names: dict[str, Any] = self._helpers.for_templates() | {
            "words": printer.artist.content_files.words,
            "settings": printer.settings,
            "title": printer.title,
            "footer": printer.footer,
            "paper": printer.paper,
            "page": printer.paper.room,
            "palette": printer.artist.palette,
        }
        self._bundled = Sandbox("pages", own_files={})
        self._bundled.filters["css_string"] = _css_string
        self._bundled.globals |= names
        self._own = Sandbox("pages", own_files, has_bundled=False)
        self._own.globals |= {name: names[name] for name in PUBLIC_NAMES}
        self._own.globals["icon"] = self._checked_icon

    def document(self, flow_pages: Sequence[FlowPage]) -> Document:
        """The pages as one document. Only a page that is alone in it is filled in at every size."""
        first, *others = flow_pages
        if others or not first.sizes or self._is_own(first.template):
            bodies = ["\n".join(map(self._at_its_smallest, flow_pages))]
        else:
            bodies = [self._filled(first, size) for size in first.sizes]
        fonts = self._printer.artist.fonts
        versions = []
        for body in bodies:
            lettered, extra = choose_fonts(body, first.footer or self._printer.footer, fonts)
            versions.append(self._whole(lettered, flow_pages, extra))
        needed = [fonts.first("body"), fonts.first("bold"), fonts.first("heading"), *extra]
        has_fields = self._printer.settings.fillable
        return Document(versions, first.most_pages, self._helpers.assets, needed, has_fields)

    def _is_own(self, name: str) -> bool:
        return f"pages/{name}" in self._own_files

    def _at_its_smallest(self, page: FlowPage) -> str:
        return self._filled(page, min(page.sizes, default=None))

    def _filled(self, page: FlowPage, size: float | None) -> str:
        if self._is_own(page.template):
            values = {name: page.values[name] for name in PUBLIC_VALUES & page.values.keys()}
            html = self._own.filled(page.template, values)
        else:
            values = dict(page.values)
            if size:
                values["size"] = size
            html = self._bundled.filled(page.template, values)
        if page.starts_at:
            return f'<div id="contents" style="height: {page.starts_at}mm"></div>{html}'
        return html

    def _whole(self, body: str, flow_pages: Sequence[FlowPage], fonts: Sequence[Font]) -> str:
        """The body with its head."""
        fallbacks = {"fallbacks": [font.name for font in fonts]}
        templates = dict.fromkeys(page.template for page in flow_pages)
        styles = [Markup(self._style(template, fallbacks)) for template in templates]
        values = {"body": Markup(body), "styles": styles, **fallbacks}
        values["footer"] = flow_pages[0].footer or self._printer.footer
        html = self._bundled.filled("document.html", values)
        self._own.refuse_references(html)
        return html

    def _style(self, template: str, values: Mapping[str, Any]) -> str:
        """A template's style sheet, which is the look's only if the template is."""
        name = style_of(template)
        if self._is_own(template):
            return self._own.filled(name, {}) if self._is_own(name) else ""
        return self._bundled.filled(name, values) if template_file("pages", name).is_file() else ""

    def _checked_icon(self, name: str, size: float, colour: str | None = "yellow") -> Markup:
        if not find_emoji(name):
            raise ValueError(f'there is no picture for "{name}"')
        return self._helpers.icon(name, size, colour)


def _css_string(words: str) -> Markup:
    escaped = (letter if letter.isalnum() else f"\\{ord(letter):06x} " for letter in words)
    return Markup('"' + "".join(escaped) + '"')
