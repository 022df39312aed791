"""Puts the heroes' sheets and small cards on paper."""

from collections.abc import Callable, Sequence

from printgen.core.member import Member
from printgen.core.registry import GAMES
from printgen.core.tables import Table
from printgen.graphics.layout import in_pages
from printgen.graphics.text import Style
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer
from printgen.sheets.hero import AnySheet, Sheets
from printgen.sheets.small_cards import card_pages

_RUNNING_HEAD = 9
_MOST_STRETCH, _MOST_LARGE_STRETCH = 1.25, 2.2
"""How many times its least height a later page's contents take. A few rows don't fill a page."""


def hero_pages(
    printer: Printer,
    members: Sequence[Member],
    table_in_use: Callable[[Table], Table],
) -> list[Page]:
    """Each member's sheet, and then the small cards of every game together."""
    pages: list[Page] = []
    cards: list[AnySheet] = []
    blank_cards: dict[str, AnySheet] = {}
    for member in members:
        kinds, style = _kinds(member), member.sheet_style(printer.settings)
        hero = printer, member.game, member.printed, table_in_use
        if style == "card":
            cards.append(kinds.card(*hero))
            blank_cards.setdefault(member.game.system, kinds.card(*hero, blank=True))
        else:
            kind = kinds.pictures if style == "pictures" and kinds.pictures else kinds.words
            pages += _sheet_pages(printer, kind(*hero, blank=printer.settings.blank))
    return pages + card_pages(printer, cards, list(blank_cards.values()))


def _kinds(member: Member) -> Sheets:
    manifest = GAMES[member.game.system]
    assert manifest.sheets, f"The manifest of {manifest.system} names no sheets."
    kinds: Sheets = manifest.load(manifest.sheets)
    return kinds


def _sheet_pages(printer: Printer, sheet: AnySheet) -> list[Page]:
    """The pages of one sheet. Each after the first has the hero's name at its head."""
    artist, room = printer.artist, printer.paper.room
    name = artist.words("kit").sheet.blank if sheet.blank else sheet.character.name
    head, below_head = room.cut_top(_RUNNING_HEAD)
    style = Style(artist.enlarged(14), "heading", align="left", floor=11)
    stretch = _MOST_LARGE_STRETCH if artist.large_print else _MOST_STRETCH
    pages: list[Page] = []
    for item in sheet.items():
        for part, box in in_pages(item, below_head if pages else room, below_head):
            page = new_page(printer, bookmark=None if pages else name, has_ruler=False)
            if pages:
                write_label(artist, page.front, name, head.inset(0, 1), style)
                box = box._replace(height=min(box.height, stretch * part.height(box.width)))
            part.draw(page.front, box)
            pages.append(page)
    return pages
