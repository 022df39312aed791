"""The starter game's twelve cards. Each is a picture of what the pirates do."""

from printgen.decks.sheets import Face, card_back, lay_out
from printgen.games.space_pirates.pieces import comic
from printgen.games.space_pirates.pieces.pictures import framed
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.starter_setup import StarterCard
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import HAIRLINE, Drawing
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_ACROSS, _DOWN = 3, 4
_TRIMS = 4  # the sheet's margins. After them, each cut makes one more card.
_TITLE, _CAPTION = 9, 6
_COLOURS = {"run": "red", "freeze": "blue", "nap": "purple", "jig": "green", "parrot": "yellow"}
_ANTICS = {"nap": comic.nap, "jig": comic.jig, "parrot": comic.parrot}
_WHERE = "a pirate card"


def starter_pages(printer: Printer, setup: Setup) -> list[Page]:
    """They fill one sheet, unless the family has asked for cards like those of any other deck."""
    artist, settings, name = printer.artist, printer.settings, printer.artist.words("pirate-starter").cards.deck
    is_chosen = "card_size" in settings.model_fields_set and settings.card_size != "poker"
    if is_chosen or settings.backs != "none" or settings.wants("boxes"):
        faces = [starter_face(artist, setup, card, printer.card_size) for card in setup.starter_deck]
        back = card_back(printer, name, artist.art("pirate"), "red")
        return lay_out(printer, [Face(face, "red") for face in faces], back, name)
    page = new_page(printer, bookmark=name)
    boxes = printer.paper.room.inset(HAIRLINE).grid(_ACROSS, _DOWN)
    for card, box in zip(setup.starter_deck, boxes, strict=True):
        page.front.put(starter_face(artist, setup, card, (box.width, box.height)), box.x, box.y)
        page.front.rect(box, stroke="pencil", line=HAIRLINE)
    page.cutting.append(Cutting("cards", len(boxes), _TRIMS + len(boxes) - 1))
    return [page]


def starter_face(artist: Artist, setup: Setup, card: StarterCard, size: tuple[float, float]) -> Drawing:
    scene, text, colour = _content(artist, setup, card)
    face = Drawing(*size)
    title, rest = framed(face, f"{colour}-pale").cut_top(_TITLE)
    stage, caption = rest.cut_top(rest.height - artist.enlarged(_CAPTION))
    name = artist.words("pirate-starter").cards[card.deed].name
    artist.write(face, name, title, Style(21, "heading", f"{colour}-deep", leading=1), _WHERE)
    face.fit(scene, stage.inset(0.5))
    style = Style(artist.enlarged(CHILD_PT + 1), "bold", floor=SMALLEST_PT, leading=1)
    artist.write(face, text, caption, style, _WHERE)
    return face


def starter_words(artist: Artist, setup: Setup, card: StarterCard) -> list[str]:
    """All that is written on it."""
    _, text, _ = _content(artist, setup, card)
    return [artist.words("pirate-starter").cards[card.deed].name, text]


def _content(artist: Artist, setup: Setup, card: StarterCard) -> tuple[Drawing, str, str]:
    """A card's picture, the words beneath it, and its colour."""
    say = artist.words("pirate-starter").cards[card.deed]
    if card.deed == "raid":
        room = setup.ship.room(card.room)
        return comic.raid(artist, setup, room), room.name, setup.content.rooms[room.kind].colour
    colour = _COLOURS[card.deed]
    if card.deed == "run":
        return comic.run(artist, card.steps), say("text", n=card.steps), colour
    if card.deed == "freeze":
        return comic.freeze(artist, setup), say("text", room=setup.ship.room(setup.start_room).name), colour
    return _ANTICS[card.deed](artist), say.text, colour
