"""Fills the page templates. A family's own come first, and all of them run in a sandbox."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from printgen.look.fonts import Font
from printgen.look.icons import find_emoji
from printgen.look.look import Look
from printgen.pages.helpers import Asset, Helpers
from printgen.pages.leaves import Leaf, has_template
from printgen.pages.lettering import choose_fonts
from printgen.pages.sandbox import Sandbox


@dataclass(frozen=True)
class Document:
    html: str
    assets: Mapping[str, Asset]
    fonts: Sequence[Font]
    has_fields: bool


class Templates:
    def __init__(self, look: Look) -> None:
        self.look, self.helpers = look, Helpers(look)
        self.jinja = Sandbox(look, "pages")
        self.jinja.filters["css_string"] = _css_string
        self.jinja.globals |= self.helpers.for_templates() | {
            "words": look.night.content.words,
            "settings": look.night.scenario,
            "title": look.night.title,
            "footer": look.footer,
            "paper": look.paper,
            "page": look.paper.room,
            "palette": look.palette,
            "table_in_use": look.night.table,
        }
        if look.night.own_files:
            self.jinja.globals["icon"] = self._icon

    def document(self, leaves: Sequence[Leaf]) -> Document:
        """A template's own styles are in the `.css` file of the same name, if there is one."""
        filled = "\n".join(self.jinja.filled(*leaf) for leaf in leaves)
        body, extra = choose_fonts(filled, self.look.footer, self.look.fonts)
        names = dict.fromkeys(leaf.template.removesuffix(".html") + ".css" for leaf in leaves)
        styles = [name for name in names if has_template(self.look, name)]
        body_font, bold, heading = (self.look.fonts.stack(role)[0] for role in ("body", "bold", "heading"))
        values = {"body": Markup(body), "styles": styles, "fallbacks": [font.name for font in extra]}
        html = self.jinja.filled("document.html", values)
        self.jinja.refuse_references(html)
        return Document(
            html, self.helpers.assets, [body_font, bold, heading, *extra], self.look.night.scenario.fillable
        )

    def _icon(self, name: str, size: float, colour: str | None = "yellow") -> Markup:
        if not find_emoji(name):
            raise ValueError(f'there is no picture for "{name}"')
        return self.helpers.icon(name, size, colour)


def _css_string(words: str) -> Markup:
    return Markup('"' + "".join(letter if letter.isalnum() else f"\\{ord(letter):06x} " for letter in words) + '"')
