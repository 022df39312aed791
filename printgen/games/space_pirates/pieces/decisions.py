"""The pirates' decision cards. Each answers every question, always in the same place."""

from printgen.decks.sheets import Face
from printgen.games.space_pirates.pieces.pictures import framed, number_disc, picture, wording
from printgen.games.space_pirates.rules.deck import MOST_OPTIONS, DecisionCard
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import MM_PER_POINT, Box, around, star
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style

_TALK_SHARE, _ANSWERS_SHARE = 0.24, 0.33  # of the card's height
_POKER_ROOM = 53
_ARROW_TURNS = {"right": 0, "bottom": 90, "left": 180, "top": 270}
_WHERE = "a pirate card"


def decision_face(artist: Artist, setup: Setup, card: DecisionCard, size: tuple[float, float]) -> Face:
    face = Drawing(*size)
    room = framed(face)
    scale = room.width / _POKER_ROOM
    style = Style(max(SMALLEST_PT, artist.enlarged(CHILD_PT) * scale), "heading", floor=SMALLEST_PT, leading=1.05)
    talk, rest = room.cut_top(_TALK_SHARE * room.height)
    answers, choices = rest.cut_top(_ANSWERS_SHARE * room.height)
    _talk(artist, face, card, talk, style)
    fight, door, airlock = answers.inset(0, scale).grid(3, gap=scale)
    say = wording(artist).decision
    _roll(artist, face, setup, card, _panel(artist, face, fight, say.fight, "red", style))
    _door(artist, face, card, _panel(artist, face, door, say.breaks if card.breaks_door else say.holds, "blue", style))
    where = _panel(artist, face, airlock, say.airlock if card.airlock else say.again, "purple", style)
    _airlock(artist, face, setup, card, where)
    _choices(artist, face, card, choices, style)
    return Face(face, "red")


def _talk(artist: Artist, face: Drawing, card: DecisionCard, box: Box, style: Style) -> None:
    figure, bubble = box.cut_left(0.28 * box.width)
    face.fit(artist.art("pirate"), figure.inset(0.4), turn=(-6, 0, 6)[card.number % 3], mirror=card.number % 2 == 0)
    _, bubble = bubble.cut_left(0.04 * box.width)
    x, y = bubble.x, bubble.centre[1]
    face.rect(bubble, 3, fill="paper", line=0.35)
    tail = (x, y - 1.3), (figure.right, y + 0.6), (x, y + 1.3)
    face.polygon([(x + 0.4, y - 1.3), *tail, (x + 0.4, y + 1.3)], fill="paper", stroke=None)
    face.line(*tail, line=0.35)
    speech = Style(style.size, "bold", floor=SMALLEST_PT, leading=1.08)
    artist.write(face, card.talk, bubble.inset(0.06 * bubble.width, 0.6), speech, _WHERE)


def _panel(artist: Artist, face: Drawing, box: Box, caption: str, colour: str, style: Style) -> Box:
    """Gives the room above the caption."""
    face.rect(box, 2.2, fill=f"{colour}-pale", stroke=f"{colour}-deep", line=0.3)
    stage, strip = box.cut_top(0.76 * box.height)
    artist.write(face, caption, strip.inset(0.5, 0), style, _WHERE)
    return stage.inset(0.05 * box.width)


def _roll(artist: Artist, face: Drawing, setup: Setup, card: DecisionCard, box: Box) -> None:
    swords, die = box.cut_top(0.33 * box.height)
    face.fit(picture(artist, wording(artist).decision.fight_icon, "red"), swords)
    face.fit(artist.die(setup.numbers.pirate_die, label=card.roll), die)


def _door(artist: Artist, face: Drawing, card: DecisionCard, box: Box) -> None:
    say, size = wording(artist).decision, min(box.width, box.height)
    face.fit(
        artist.art("door"), around(box.centre, size * (0.85 if card.breaks_door else 1)), turn=14 * card.breaks_door
    )
    if card.breaks_door:
        face.fit(picture(artist, say.breaks_icon, "orange"), Box(box.x, box.bottom - 0.8 * size, *[0.8 * size] * 2))


def _airlock(artist: Artist, face: Drawing, setup: Setup, card: DecisionCard, box: Box) -> None:
    if card.airlock is None:
        face.fit(picture(artist, wording(artist).decision.again_icon, "purple"), box)
        return
    ship, rest = box.cut_top(0.52 * box.height)
    face.fit(picture(artist, "pirate-ship", setup.content.colours.pirate_ship), ship)
    side = next(lock.side for lock in setup.ship.airlocks if lock.room == card.airlock)
    arrow, number = rest.grid(2) if side == "left" else reversed(rest.grid(2))
    face.fit(artist.art("arrow", "purple"), arrow.inset(0.3), turn=_ARROW_TURNS[side])
    number_disc(artist, face, card.airlock, number, "paper")


def _choices(artist: Artist, face: Drawing, card: DecisionCard, box: Box, style: Style) -> None:
    """A row for each number of things to choose from, with a star on the one to take."""
    face.rect(box, 2.2, fill="yellow-pale", stroke="yellow-deep", line=0.3)
    lines = box.inset(0.025 * box.width, 0.5).grid(1, len(card.choices))
    for line, (options, answer) in zip(lines, card.choices.items(), strict=True):
        label, dots = line.cut_left(artist.enlarged(0.25) * line.width)
        label = around(label.centre, label.width, min(label.height, 1.5 * style.size * MM_PER_POINT))
        artist.write(face, wording(artist).decision("choice", answer=answer, options=options), label, style, _WHERE)
        for place, slot in enumerate(dots.grid(MOST_OPTIONS)[:options], 1):
            size = min(slot.width, slot.height)
            if place == answer:
                face.polygon(star((slot.centre[0], slot.centre[1] + 0.04 * size), 0.6 * size), 0.4, fill="yellow")
            else:
                face.circle(slot.centre, 0.3 * size, fill="paper", stroke="grey-deep", line=0.3)


def spare_faces(artist: Artist, size: tuple[float, float]) -> list[Face]:
    """For slots that the deck leaves free: places for its two piles, and how to use it."""
    faces = []
    for spare in wording(artist).spares:
        face = Drawing(*size)
        room = framed(face, f"{spare.colour}-pale")
        scale = room.width / _POKER_ROOM
        top, rest = room.cut_top(0.45 * room.height)
        title, text = rest.cut_top(0.16 * room.height)
        face.fit(picture(artist, spare.icon, spare.colour), top.inset(3 * scale))
        artist.write(face, spare.name, title, Style(19 * scale, "heading", f"{spare.colour}-deep"), _WHERE)
        artist.write(face, spare.text, text, Style(artist.enlarged(CHILD_PT) * scale, floor=SMALLEST_PT), _WHERE)
        faces.append(Face(face, spare.colour))
    return faces
