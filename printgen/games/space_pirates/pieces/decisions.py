"""The pirates' decision cards. Each answers every question, always in the same place."""

from printgen.decks.sheets import Face
from printgen.games.space_pirates.pieces.pictures import (
    TURNS,
    framed,
    number_disc,
    picture,
    wording,
)
from printgen.games.space_pirates.rules.deck import DecisionCard
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style

_TALK_SHARE, _PARROT_SHARE = 0.27, 0.08  # of the card's height
_POKER_ROOM = 53
_PARROT_LINE = 38
_WHERE = "a pirate card"


def decision_face(
    artist: Artist,
    setup: Setup,
    card: DecisionCard,
    size: tuple[float, float],
) -> Face:
    """A decision card at any size."""
    face = Drawing(*size)
    room, say = framed(face), wording(artist).decision
    scale = room.width / _POKER_ROOM
    style = Style(
        max(SMALLEST_PT, artist.enlarged(CHILD_PT) * scale),
        "heading",
        floor=SMALLEST_PT,
        leading=1.05,
    )
    talk, rest = room.cut_top(_TALK_SHARE * room.height)
    answers, foot = rest.cut_top(rest.height - _PARROT_SHARE * room.height)
    _talk(artist, face, card, talk, style)
    captions = {
        "red": say.fight,
        "blue": say.breaks if card.breaks_door else say.holds,
        "yellow": say.high if card.is_high else say.low,
        "purple": say.airlock if card.airlock else say.again,
    }
    stages = (
        _panel(artist, face, box, caption, colour, style)
        for box, (colour, caption) in zip(
            answers.inset(0, scale).grid(2, 2, scale),
            captions.items(),
            strict=True,
        )
    )
    _roll(artist, face, setup, card, next(stages))
    face.fit(artist.art("door-smashed" if card.breaks_door else "door"), next(stages))
    face.fit(high_or_low(artist, card.is_high), next(stages))
    _airlock(artist, face, setup, card, next(stages))
    _parrot(artist, face, card, foot)
    return Face(face, "red")


def _talk(artist: Artist, face: Drawing, card: DecisionCard, box: Box, style: Style) -> None:
    figure, bubble = box.cut_left(0.3 * box.width)
    face.fit(
        artist.art("pirate"),
        figure.inset(0.4),
        turn=(-6, 0, 6)[card.number % 3],
        mirror=card.number % 2 == 0,
    )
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
    swords, die = box.cut_left(0.36 * box.width)
    face.fit(picture(artist, wording(artist).decision.fight_icon, "red"), swords)
    face.fit(artist.die(setup.numbers.pirate_die, label=card.roll), die)


def high_or_low(artist: Artist, is_high: bool) -> Drawing:
    """A short tower and a tall one, with the winner coloured in, and an arrow up or down."""
    tie = Drawing(24, 16)
    for tower, wins in ((Box(0.4, 10, 6, 5.6), not is_high), (Box(6.4, 0.4, 6, 15.2), is_high)):
        tie.rect(tower, 1, fill="yellow" if wins else "paper", stroke="ink" if wins else "pencil")
        if wins:
            tie.fit(picture(artist, "⭐", "paper"), around((tower.centre[0], tower.y + 2.8), 4.6))
    tie.fit(artist.art("arrow", "yellow"), around((18.5, 8), 11.5), turn=270 if is_high else 90)
    return tie


def _airlock(artist: Artist, face: Drawing, setup: Setup, card: DecisionCard, box: Box) -> None:
    if card.airlock is None:
        face.fit(picture(artist, wording(artist).decision.again_icon, "purple"), box)
        return
    ship, rest = box.cut_left(0.56 * box.width)
    face.fit(picture(artist, "pirate-ship", setup.content.colours.pirate_ship), ship)
    side = next(lock.side for lock in setup.ship.airlocks if lock.room == card.airlock)
    number, arrow = rest.cut_top(0.58 * rest.height)
    face.fit(artist.art("arrow", "purple"), arrow.inset(0.3), turn=TURNS[side])
    number_disc(artist, face, card.airlock, number, "paper")


def _parrot(artist: Artist, face: Drawing, card: DecisionCard, box: Box) -> None:
    """It settles the rare tie of three or more, so it keeps to the foot."""
    say = wording(artist).decision
    bird, words = around(box.centre, min(box.width, _PARROT_LINE), box.height).cut_left(box.height)
    face.fit(picture(artist, say.parrot_icon, "green"), bird)
    style = Style(
        max(SMALLEST_PT, 9 * box.width / _POKER_ROOM),
        colour="grey-deep",
        floor=SMALLEST_PT,
    )
    artist.write(face, say("parrot", n=card.parrot), words, style, _WHERE)
