"""What a look's own templates may replace, and the names that they may use.

`docs/customising.md` promises these. All else about the bundled pages is private.
"""

from printgen.core.registry import GAMES, ROLE_PLAYING_GAMES
from printgen.inputs.bundled import template_files

PUBLIC_NAMES = frozenset(
    {"title", "footer", "settings", "paper", "page", "words", "palette"}
    | {"icon", "art", "die", "tally", "code", "photo", "figure", "fit", "pt"},
)
"""What every page is given."""

PUBLIC_VALUES = frozenset(
    {"game", "character", "blank", "pictures", "characters", "party", "tables", "scenes", "crew"},
)
"""What some kinds of page are given too."""


def replaceable_pages() -> list[str]:
    """The names, inside a look's `pages` folder, of the templates that print a page."""
    names = ["tables.html", "storybook.html", "adventure.html"]
    for system in ROLE_PLAYING_GAMES:
        names += [f"sheets/{system}.html", f"cards/{system}.html", f"guides/{system}.html"]
    for manifest in GAMES.values():
        names += manifest.look_pages
    guides = template_files("pages", "guides/*.html")
    return names + [name for name in guides if not name.endswith("parts.html")]


def style_of(template: str) -> str:
    """The name of the style sheet that goes with a template."""
    return template.removesuffix(".html") + ".css"
