"""Fills the page templates. A family's own come first, and all of them run in a sandbox."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from printgen.core.tables import Table
from printgen.graphics.fonts import Font
from printgen.graphics.icons import find_emoji
from printgen.inputs.tree import Source
from printgen.render.flow.helpers import Asset, Helpers
from printgen.render.flow.layout import Layout
from printgen.render.flow.lettering import choose_fonts
from printgen.render.flow.page import FlowPage, has_template
from printgen.render.flow.sandbox import Sandbox
from printgen.render.flow.shared_lengths import SharedLengths
from printgen.render.printer import Printer


@dataclass(frozen=True)
class Document:
    html: str
    assets: Mapping[str, Asset]
    fonts: Sequence[Font]
    has_fields: bool


class Templates:
    def __init__(
        self,
        printer: Printer,
        own_files: Mapping[str, Source],
        table_in_use: Callable[[Table], Table],
        layout_of: Callable[[FlowPage, Printer], Layout | None],
    ) -> None:
        self.printer, self.own_files, self._layout_of = printer, own_files, layout_of
        self.helpers = Helpers(printer, table_in_use)
        self.jinja = Sandbox("pages", own_files)
        self.jinja.filters["css_string"] = _css_string
        self.jinja.globals |= self.helpers.for_templates() | {
            "words": printer.artist.content_files.words,
            "settings": printer.settings,
            "title": printer.title,
            "footer": printer.footer,
            "paper": printer.paper,
            "page": printer.paper.room,
            "lengths": SharedLengths(printer),
            "palette": printer.artist.palette,
            "table_in_use": table_in_use,
        }
        if own_files:
            self.jinja.globals["icon"] = self._icon

    def document(self, flow_pages: Sequence[FlowPage]) -> Document:
        """A template's own styles are in the `.css` file of the same name, if there is one."""
        fonts = self.printer.artist.fonts
        filled = "\n".join(self._filled(page) for page in flow_pages)
        body, extra = choose_fonts(filled, self.printer.footer, fonts)
        names = dict.fromkeys(page.template.removesuffix(".html") + ".css" for page in flow_pages)
        styles = [name for name in ("hero-parts.css", *names) if has_template(name, self.own_files)]
        body_font, bold, heading = (fonts.first(role) for role in ("body", "bold", "heading"))
        values = {"body": Markup(body), "styles": styles, "fallbacks": [font.name for font in extra]}
        html = self.jinja.filled("document.html", values)
        self.jinja.refuse_references(html)
        return Document(html, self.helpers.assets, [body_font, bold, heading, *extra], self.printer.settings.fillable)

    def _filled(self, page: FlowPage) -> str:
        layout = self._layout_of(page, self.printer)
        return self.jinja.filled(page.template, {"layout": layout and layout.below(page.starts_at), **page.values})

    def _icon(self, name: str, size: float, colour: str | None = "yellow") -> Markup:
        if not find_emoji(name):
            raise ValueError(f'there is no picture for "{name}"')
        return self.helpers.icon(name, size, colour)


def _css_string(words: str) -> Markup:
    return Markup('"' + "".join(letter if letter.isalnum() else f"\\{ord(letter):06x} " for letter in words) + '"')
