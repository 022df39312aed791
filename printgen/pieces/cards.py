"""Cards that players keep in front of them: Consequences, states and manoeuvres."""

from printgen.look.drawing import BOLD_LINE, Drawing
from printgen.look.geometry import Box, star
from printgen.look.look import Look, Misfit
from printgen.look.text import CHILD_PT, Block, Style, fit, wrap
from printgen.pieces.deck import INSIDE_THE_CUT, Face, card_back, deck_slots, lay_out, new_face
from printgen.pieces.page import Page
from printgen.rules.game import Card, Deck

CORNER = 4
PADDING = 2
BULLET = 5.5
BOX = 10
SMALLEST_PICTURE = 18
WRITING_LINE = 8
_GAP = 1.2
_NARROWEST_FULL_CARD = 50
_WIDE_CARD = 68


def deck_pages(look: Look, deck: Deck) -> list[Page]:
    """Blanks fill the last sheet."""
    cards = list(deck.cards)
    if deck.blank:
        spare = deck.least_blanks + -(len(cards) + deck.least_blanks) % len(deck_slots(look).boxes)
        cards += [deck.blank] * spare
    faces = {card: _face(look, card, look.palette.in_turn(index)) for index, card in enumerate(dict.fromkeys(cards))}
    back = card_back(look, deck.name, look.icon(deck.icon, "purple"), "purple")
    return lay_out(look, [faces[card] for card in cards], back, deck.name)


def _face(look: Look, card: Card, next_colour: str) -> Face:
    colour, face = card.colour or next_colour, new_face(look)
    frame = face.box.inset(INSIDE_THE_CUT)
    where = f'the card "{card.name}"'
    scale = 1.25 if face.width > _WIDE_CARD else 1
    inner = frame.inset(PADDING, 0)

    name, name_fits = fit(card.name, inner.width, 8.5 * scale, Style(19 * scale, "heading", floor=13), look.fonts)
    if not name_fits or not name.whole_words:
        name, name_fits = fit(card.name, inner.width, 13, Style(14, "heading", leading=1.05), look.fonts)
    effect_style = Style(CHILD_PT * scale, "bold", f"{colour}-deep")
    effect, effect_fits = fit(card.effect, inner.width, 10 * scale, effect_style, look.fonts)
    name_height = name.height + _GAP if card.name else WRITING_LINE + _GAP
    room = frame.height - SMALLEST_PICTURE - name_height - effect.height - PADDING
    is_mini = face.width < _NARROWEST_FULL_CARD
    notes, notes_fit = ([], True) if is_mini else _notes(look, card, inner.width - BULLET - _GAP, room, scale)
    longest = max(card.text, card.question, key=len)
    look.misfits += [
        Misfit(text, where)
        for text, fits in ((card.name, name_fits), (card.effect, effect_fits), (longest, notes_fit))
        if not fits
    ]

    picture, rest = frame.cut_top(SMALLEST_PICTURE + room - sum(_height(block) for _, block in notes))
    face.rect(frame, CORNER, fill="paper", stroke=None)
    _picture_panel(look, face, card, picture, colour, is_mini)
    face.rect(frame, CORNER, line=BOLD_LINE)
    title, rest = rest.inset(PADDING, 0).cut_top(name_height)
    name.draw(face, title.cut_top(_GAP)[1])
    if not card.name:
        _writing_line(face, title.inset(PADDING, 0))
    line, rest = rest.cut_top(effect.height)
    effect.draw(face, line)
    for icon, block in notes:
        strip, rest = rest.cut_top(_height(block))
        _note(look, face, icon, block, strip, colour)
    return Face(face, colour)


def _notes(look: Look, card: Card, width: float, room: float, scale: float) -> tuple[list[tuple[str, Block]], bool]:
    """The picture gives way to the words first, and only then do the words shrink. A blank gets lines to write on."""
    icons = look.words("kit").card
    texts = [(icons.text_icon, card.text if card.name else card.text or "\n\n\n"), (icons.question_icon, card.question)]
    style = Style(CHILD_PT * scale, align="left", leading=1.12)
    for size in style.sizes():
        notes = [(icon, wrap(text, width, style.at(size), look.fonts)) for icon, text in texts if text]
        if fits := sum(_height(block) for _, block in notes) <= room:
            break
    return notes, fits


def _height(note: Block) -> float:
    return max(note.height, BULLET) + _GAP


def _note(look: Look, face: Drawing, icon: str, block: Block, strip: Box, colour: str) -> None:
    bullet, words = strip.cut_top(_GAP)[1].cut_left(BULLET + _GAP)
    face.fit(look.icon(icon, colour), Box(bullet.x, bullet.y, BULLET, BULLET))
    block.draw(face, words)
    if not any(block.lines):
        for line in words.grid(1, 2):
            _writing_line(face, line)


def _writing_line(face: Drawing, box: Box) -> None:
    face.line((box.x, box.bottom - 0.6), (box.right, box.bottom - 0.6), stroke="pencil", line=0.35, dash=(0.3, 1))


def _picture_panel(look: Look, face: Drawing, card: Card, panel: Box, colour: str, is_mini: bool) -> None:
    has_picture = card.picture or (card.name and card.icon)
    face.rect(panel, CORNER, fill=f"{colour}-pale" if has_picture else "paper", stroke=f"{colour}-deep", line=0.3)
    has_box = bool(card.box) and not is_mini
    stage = panel.inset(BOX + 1.5 * PADDING if has_box or (card.badge and not is_mini) else 1.5 * PADDING, PADDING)
    if card.picture:
        face.put(look.photo(card.picture, stage.width, stage.height), stage.x, stage.y)
    elif has_picture and card.icon:
        face.fit(look.icon(card.icon, colour), stage)
    elif not card.name:
        corner = Box(panel.x + PADDING, panel.y + PADDING, BULLET, BULLET)
        face.fit(look.icon(look.words("kit").card.blank_icon, colour), corner)
    if has_box:
        _number_box(look, face, card.box, Box(panel.x + PADDING, panel.bottom - PADDING - BOX, BOX, BOX))
    if card.badge:
        _badge(look, face, card, Box(panel.right - BOX - 3.2, panel.y + 1.2, BOX + 2, BOX + 2), colour)
    if card.tag:
        style = Style(8, "bold", f"{colour}-deep", align="left", floor=7)
        look.write(face, card.tag, Box(panel.x + PADDING, panel.y + 1, 2 * BOX, 4), style, f'the card "{card.name}"')


def _number_box(look: Look, face: Drawing, caption: str, box: Box) -> None:
    face.rect(box, 1.5, fill="paper", line=0.35)
    style = Style(7, colour="grey-deep", leading=1)
    look.write(face, caption, Box(box.x - 1.2, box.y - 5.6, box.width + 2.4, 5.2), style, "the box on a card")


def _badge(look: Look, face: Drawing, card: Card, box: Box, colour: str) -> None:
    face.polygon(star(box.centre, box.width / 2, points=12, dent=0.82), 0.4, fill=colour, line=0.35)
    look.write(face, card.badge, box.inset(1.8), Style(15, "heading"), f'the card "{card.name}"')
