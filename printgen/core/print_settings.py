"""How a kit is to be printed. Lengths are in millimetres."""

import re
from typing import Annotated, Any, Literal
from urllib.parse import quote

from pydantic import AfterValidator, BeforeValidator, Field

from printgen.core.findings import InvalidError
from printgen.core.game import SheetStyle
from printgen.core.model import Model, Names, Spelled, Text, find
from printgen.core.problems import Code
from printgen.core.regions import system_paper

WIDEST_MARGIN = 20
"""Even with the most bleed, it leaves room for a folded tarot card, its box and every die."""
MOST_DRIFT = 10
LONGEST_WEBSITE = 80
"""With an address of this many letters, every bundled table still fits in its QR code."""
_MOST_EXTRAS = 50

_OTHER_PAPER_NAMES = {"US Letter": "letter", "8.5x11": "letter", "DIN A4": "a4"}
Paper = Annotated[Literal["a4", "letter"], Spelled(_OTHER_PAPER_NAMES)]
Backs = Annotated[
    Literal["none", "fold", "duplex"],
    Spelled({"no": "none", "false": "none", "folded": "fold", "double-sided": "duplex"}),
]
Flip = Annotated[Literal["long", "short"], Spelled({"long edge": "long", "short edge": "short"})]
CardSize = Annotated[Literal["poker", "bridge", "mini", "tarot"], Spelled()]
Ink = Annotated[Literal["colour", "outline"], Spelled({"color": "colour", "outlines": "outline"})]


def _bare_number(typed: Any) -> Any:
    """Forgives `3 mm`, `2,5` and a typographer's minus."""
    if not isinstance(typed, str):
        return typed
    number = re.sub(r"\s*mm$", "", typed, flags=re.IGNORECASE)
    return number.translate(str.maketrans(",−–", ".--"))


def _folder_url(typed: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^?#]*)?", typed, re.IGNORECASE):
        fix = 'Give the address of the site\'s folder, such as "https://example.org/games".'
        code = Code("not_an_address")
        raise InvalidError(f'"{typed}" is not an address that a phone can open.', fix, code)
    return quote(typed.removesuffix("index.html").rstrip("/"), safe="/:%[]@~") + "/"


_Website = Annotated[Text, Field(max_length=LONGEST_WEBSITE), AfterValidator(_folder_url)]
Length = Annotated[float, BeforeValidator(_bare_number)]
Margin = Annotated[Length, Field(ge=3, le=WIDEST_MARGIN)]
Drift = Annotated[Length, Field(ge=-MOST_DRIFT, le=MOST_DRIFT)]


class Margins(Model):
    """How much of the paper's edge the printer can't reach."""

    top: Margin = 8
    """The edge that enters the printer first."""
    sides: Margin = 8
    """Each of the long edges."""
    foot: Margin = 13
    """The edge that leaves the printer last."""


class Offset(Model):
    """How far to move the backs, as read from the page that `printgen calibrate` prints."""

    right: Drift = 0
    """Towards the right of the page of backs; a minus number moves them left."""
    down: Drift = 0
    """Towards the foot of the page of backs; a minus number moves them up."""


def _all_round(typed: Any) -> Any:
    """Lets one number stand for every margin."""
    is_one_number = isinstance(typed, str | int | float)
    return dict.fromkeys(Margins.model_fields, typed) if is_one_number else typed


_OR_ONE_NUMBER = BeforeValidator(_all_round, json_schema_input_type=Margins | float)


class PrintSettings(Model):
    """The keys of a scenario that say how it is printed."""

    paper: Paper = Field(default_factory=system_paper)
    """The paper in the printer. Left out, it is that of this computer's region."""
    margins: Annotated[Margins, _OR_ONE_NUMBER] = Field(default_factory=Margins)
    """One number for every edge, or `top`, `sides` and `foot`."""
    card_size: CardSize = "poker"
    """Mini cards carry only the picture, name and effect."""
    backs: Backs = "none"
    """`fold` puts each back beside its front; `duplex` puts it on the other side of the sheet."""
    flip: Flip = "long"
    """The edge about which a duplex sheet turns over."""
    offset: Offset | None = None
    """Left out, it is the one that `printgen calibrate` remembered."""
    bleed: Annotated[Length, Field(ge=0, le=5)] = 0
    """How far a card's colour runs past the cut."""
    ink: Ink = "colour"
    """`outline` gives pure line art to colour in."""
    large_print: bool = False
    """Bigger type, on more paper."""
    sheet: SheetStyle = "words"
    """The kind of sheet for characters that don't choose their own."""
    blank: bool = False
    """Leaves the character sheets empty, to fill in at the table."""
    fillable: bool = False
    """Makes a sheet's blanks into fields that can be typed in."""
    font: Text | None = None
    """A font file, or the name of an installed font, for letters that the bundled fonts lack."""
    look: Text | None = None
    """A folder of the family's own templates, pictures, colours and wording."""
    base_url: Annotated[Text, Field(max_length=140), AfterValidator(_folder_url)] | None = None
    """Where the pages of `printgen site` are hosted. With it, QR codes are links."""
    website: _Website | None = None
    """Where printgen's website is hosted.

    With it, QR codes hold their tables and open its roller.
    """
    extras: Annotated[Names, Field(max_length=_MOST_EXTRAS)] = ()
    """What to print as well: dice, boxes, certificate, or a table of ideas."""

    @property
    def has_links(self) -> bool:
        """Whether the QR codes of tables are links, and not plain text."""
        return bool(self.base_url or self.website)

    def wants(self, extra: str) -> bool:
        """Whether `extras` asks for this."""
        return find(extra, self.extras) is not None
