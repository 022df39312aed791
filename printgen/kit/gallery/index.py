"""The gallery's index: one page that holds its own pictures and fonts, and has no script."""

import io
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from markupsafe import Markup

from printgen.core.member import Member
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.svg import as_svg
from printgen.kit.gallery.offers import PAPERS, Section
from printgen.render.flow.sandbox import Sandbox


def index_page(
    artist: Artist, sections: Sequence[Section], heroes: Sequence[Member], sheets: Mapping[str, int]
) -> bytes:
    """The index as HTML. `sheets` has the sheets of paper that each file takes."""

    def picture(drawing: Drawing) -> Markup:
        svg = as_svg(drawing, artist.palette)
        return Markup(svg.replace("<svg ", '<svg aria-hidden="true" ', 1))

    jinja = Sandbox("web/gallery", {})
    jinja.globals |= {
        "say": artist.words("gallery"),
        "language": artist.words("kit").language,
        "palette": artist.palette,
        "picture": picture,
        "icon": artist.icon,
        "figure": artist.figure,
    }
    values = {"sections": sections, "heroes": heroes, "papers": PAPERS, "sheets": sheets}
    body = jinja.filled("sections.html", values)
    letters = Markup(body).striptags()
    fonts = {}
    for role in ("heading", "body"):
        fonts[role] = _embedded(artist.fonts.first(role).path, letters)
    return jinja.filled("index.html", {"body": Markup(body), "fonts": fonts}).encode()


def _embedded(path: Path, letters: str) -> str:
    """A font as a data: address, with only those letters, since a whole one is slow to load."""
    font, file = TTFont(path, recalcTimestamp=False), io.BytesIO()
    options = subset.Options(layout_features=["kern", "mark"])
    options.drop_tables += ["Silt"]  # Andika's, which would be dropped with a warning
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font.save(file)
    return f"data:font/ttf;base64,{b64encode(file.getvalue()).decode()}"
