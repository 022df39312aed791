"""Fills the site's templates. They are given the tables and the pirate deck, and nothing about any child."""

from typing import Any

from markupsafe import Markup

from printgen.files.content import bundled
from printgen.look.drawing import Drawing
from printgen.look.look import Look
from printgen.look.svg import as_svg
from printgen.night.game_night import GameNight
from printgen.pages.sandbox import Sandbox
from printgen.rules.dice import REAL_DICE
from printgen.rules.sips.stages import STAGES

_FONTS = {"Fredoka-SemiBold.ttf": "Fredoka.txt", "Andika-Regular.ttf": "Andika.txt"}


def site_files(night: GameNight) -> dict[str, bytes]:
    """By their paths, which are all relative, so that the site works on any host and from a folder."""
    look = Look(night)
    jinja = Sandbox(look, "web/site")

    def picture(drawing: Drawing) -> Markup:
        return Markup(as_svg(drawing, look.palette).replace("<svg ", '<svg aria-hidden="true" ', 1))

    jinja.globals |= {
        "say": look.words("site"),
        "language": look.words("kit").language,
        "palette": look.palette,
        "icon": lambda name, colour: picture(look.icon(name, colour)),
        "art": lambda name: picture(look.art(name)),
        "die": lambda faces, label=None: picture(look.die(faces, label=label)),
    }
    highest_rank = max(stage.highest_rank for stage in STAGES.values())
    pages: dict[str, tuple[str, dict[str, Any]]] = {
        "index.html": ("index.html", {"tables": night.tables, "has_pirates": bool(night.pirates)}),
        "sips-dice.html": ("sips-dice.html", {"dice": REAL_DICE, "highest_rank": highest_rank}),
        "site.css": ("site.css", {}),
        "rollers.js": ("rollers.js", {}),
    }
    if pirates := night.pirates:
        pages["pirate-deck.html"] = "pirate-deck.html", {"cards": pirates.deck, "faces": pirates.numbers.pirate_die}
    for index, table in enumerate(night.tables):
        pages[f"{table.slug}.html"] = "table.html", {"table": table, "colour": look.palette.in_turn(index + 1)}
    files = {path: jinja.filled(name, values).encode() for path, (name, values) in pages.items()}
    for font, licence in _FONTS.items():
        files[f"fonts/{font}"] = bundled("fonts", font).read_bytes()
        files[f"fonts/{licence}"] = bundled("fonts", "licences", licence).read_bytes()
    return files
