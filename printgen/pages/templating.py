"""Fills the page templates. A family's own come first, and all of them run in a sandbox."""

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from printgen.files.tree import Place, Source
from printgen.look.fonts import Font
from printgen.look.look import Look
from printgen.pages.helpers import Asset, Helpers
from printgen.pages.leaves import Leaf, has_template
from printgen.pages.lettering import choose_fonts
from printgen.problems import InputError


@dataclass(frozen=True)
class Document:
    html: str
    assets: Mapping[str, Asset]
    fonts: Sequence[Font]
    has_fields: bool


class Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Paths and pydantic's own methods can read files, so they are kept from templates too."""
        reads_files = isinstance(value, Path | Font | type) or (isinstance(obj, BaseModel) and attr in vars(BaseModel))
        return not reads_files and super().is_safe_attribute(obj, attr, value)


class Templates:
    def __init__(self, look: Look) -> None:
        self.look, self.helpers = look, Helpers(look)
        self.jinja = Sandbox(
            loader=FileSystemLoader(look.folders("pages"), encoding="utf-8-sig"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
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

    def document(self, leaves: Sequence[Leaf]) -> Document:
        """A template's own styles are in the `.css` file of the same name, if there is one."""
        body, extra = choose_fonts("\n".join(self._filled(*leaf) for leaf in leaves), self.look.fonts)
        names = dict.fromkeys(leaf.template.removesuffix(".html") + ".css" for leaf in leaves)
        styles = [name for name in names if has_template(self.look, name)]
        body_font, bold, heading = (self.look.fonts.stack(role)[0] for role in ("body", "bold", "heading"))
        values = {"body": Markup(body), "styles": styles, "fallbacks": [font.name for font in extra]}
        html = self._filled("document.html", values)
        return Document(
            html, self.helpers.assets, [body_font, bold, heading, *extra], self.look.night.scenario.fillable
        )

    def _filled(self, template: str, values: Mapping[str, Any]) -> str:
        try:
            return self.jinja.get_template(template).render(values)
        except Exception as trouble:
            own = self.look.night.own_folder
            frames = traceback.extract_tb(trouble.__traceback__)
            blamed = [frame for frame in frames if own and Path(frame.filename).is_relative_to(own)]
            if not blamed:
                raise
            path = Path(blamed[-1].filename)
            place = Place(Source(path, path.read_text("utf-8-sig").splitlines()), blamed[-1].lineno or 1)
            fix = "Correct it, or remove the file to use the bundled one."
            raise InputError([place.error(f"This template can't be used: {trouble}.", fix)]) from None


def _css_string(words: str) -> Markup:
    return Markup('"' + "".join(letter if letter.isalnum() else f"\\{ord(letter):06x} " for letter in words) + '"')
