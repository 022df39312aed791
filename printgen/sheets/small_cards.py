"""Small cards for the people whom nobody plays. Those of every game share their sheets."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from printgen.core.sequences import batched
from printgen.decks.frame import CORNER
from printgen.decks.sheets import INSIDE_THE_CUT
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.layout import Column, Item, Row, in_pages
from printgen.graphics.text import Style
from printgen.render.pieces.cutting import Cutting, straight_cuts
from printgen.render.pieces.labels import write_label
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import CARD_SIZES, Printer
from printgen.sheets.hero import AnySheet
from printgen.sheets.pen import stretchy

_LARGE_CARD = (84.0, 116.0)
_MOST_SHORTENING = 7
_PADDING = 2
_GAP = 0.8
_PICTURE, _LEAST_PICTURE = 26, 17
_RUNNING_HEAD = 7


def card_pages(
    printer: Printer,
    heroes: Sequence[AnySheet],
    blanks: Sequence[AnySheet],
) -> list[Page]:
    """Sheets of cards with guides to cut along. `blanks` take turns to fill the spare places."""
    places = _places(printer)
    size = places[0].width, places[0].height
    hues = cycle(printer.artist.palette.theme.rainbow)
    cards: list[Drawing] = []
    for hero in heroes:
        cards += _cards(hero, size, next(hues))
    for blank in cycle(blanks):
        if len(cards) % len(places) == 0:
            break
        cards.append(next(_cards(blank, size, next(hues))))
    pages: list[Page] = []
    for batch in batched(cards, len(places)):
        bookmark = None if pages else printer.artist.words("kit").sheet.small_cards
        page = new_page(printer, bookmark, has_ruler=False)
        boxes = places[: len(batch)]
        for card, box in zip(batch, boxes, strict=True):
            page.front.put(card, box.x, box.y)
            page.front.rect(box, stroke="pencil", line=HAIRLINE)
        page.cutting.append(Cutting("cards", len(boxes), straight_cuts(boxes)))
        pages.append(page)
    return pages


def _places(printer: Printer) -> list[Box]:
    """Upright cards of poker size, or a little shorter where that makes room for another row."""
    room = printer.paper.room
    width, height = _LARGE_CARD if printer.settings.large_print else CARD_SIZES["poker"]
    across, down = int(room.width / width), int(room.height / (height - _MOST_SHORTENING))
    height = min(height, room.height / down)
    return around(room.centre, across * width, down * height).grid(across, down)


def _cards(hero: AnySheet, size: tuple[float, float], hue: str) -> Iterator[Drawing]:
    """A card never grows. What won't fit goes on to another, under the same name."""
    frame = Box(0, 0, *size).inset(INSIDE_THE_CUT)
    inside = frame.inset(_PADDING)
    head, below_head = inside.cut_top(_RUNNING_HEAD)
    for part, box in in_pages(_contents(hero, hue, inside), inside, below_head):
        card = Drawing(*size)
        card.rect(frame, CORNER, fill=f"{hue}-pale", line=0.55)
        if box == below_head:
            style = Style(14, "heading", f"{hue}-deep")
            write_label(hero.artist, card, hero.character.name, head, style)
            box = box._replace(height=part.height(box.width))
        part.draw(card, box)
        yield card


def _contents(hero: AnySheet, hue: str, room: Box) -> Item:
    """The name is under the picture, or beside it where that would leave only a strip."""
    name = hero.pen.line() if hero.blank else hero.pen.title(hero.character.name, hue, 17)
    items = list(hero.items())
    if facts := hero.given_facts():
        items.append(hero.pen.caption(" · ".join(facts), 9))
    picture = stretchy(hero.portrait(None, _PICTURE, "bust"))
    roomy = Column([picture, name, *items], _GAP)
    if roomy.fits(room):
        return roomy
    picture = hero.portrait(0.45 * room.width, _LEAST_PICTURE, "bust")
    return Column([Row([picture, name], 1, grow=1), *items], _GAP)
