"""Each astronaut's own card: everything that they may do on a turn, in pictures."""

from typing import NamedTuple

from printgen.games.space_pirates.pieces.pictures import (
    framed,
    likeness,
    number_disc,
    picture,
    row,
    wording,
)
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.games.space_pirates.rules.setup import Setup
from printgen.games.space_pirates.rules.ship import CONSOLES, Kind, Room
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around, rosette
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style, fit
from printgen.inputs.content import Words

_HEADER = 21
_FOOT = 9
_LABEL = 4.2
_GAP = 1.2
_WHERE = "an astronaut's card"


class Action(NamedTuple):
    """Something that a classic astronaut may do, as a tile of pictures."""

    names: tuple[str, ...]
    """The family's own name for a console gives way to the usual one if it won't fit."""
    pictures: Drawing
    colour: str


def consoles(setup: Setup) -> list[Room]:
    """A room for each kind of console that works on this ship."""
    working = [kind for kind in CONSOLES if not setup.is_off(kind)]
    return [room for kind in working for room in setup.ship.of_kind(kind)[:1]]


def action_card(
    artist: Artist,
    setup: Setup,
    astronaut: Astronaut,
    width: float,
    height: float,
) -> Drawing:
    """An astronaut's card of actions."""
    card = Drawing(width, height)
    header, rest = framed(card).cut_top(artist.enlarged(_HEADER))
    _header(artist, card, astronaut, header.cut_top(header.height - _GAP)[0])
    tiles, foot = rest.cut_top(rest.height - artist.enlarged(_FOOT))
    groups = list(anywhere(artist, setup).values()), list(at_consoles(artist, setup).values())
    is_wide = tiles.width > 1.5 * tiles.height
    for actions, lane in zip(
        groups,
        tiles.grid(1, 2, _GAP) if is_wide else tiles.grid(2, 1, _GAP),
        strict=True,
    ):
        boxes = lane.grid(len(actions), 1, _GAP) if is_wide else lane.grid(1, len(actions), _GAP)
        for action, box in zip(actions, boxes, strict=True):
            _tile(artist, card, action, box)
    _high_roll(artist, card, setup, foot.cut_top(_GAP)[1])
    return card


def anywhere(artist: Artist, setup: Setup) -> dict[str, Action]:
    """The actions that need no console."""
    objects = wording(artist).actions.objects
    return {
        key: Action(
            (action.name,),
            row(artist, [picture(artist, name) for name in (action.icon, *objects[key])]),
            "yellow",
        )
        for key, action in setup.content.actions.items()
        if key in objects
    }


def at_consoles(artist: Artist, setup: Setup) -> dict[Kind, Action]:
    """The action at each console."""
    actions = {}
    for room in consoles(setup):
        kind, result = setup.content.rooms[room.kind], wording(artist).actions.results[room.kind]
        colour = kind.colour
        roll = [_high_die(artist, setup)] if "roll" in result else []
        outcome = _outcome(artist, result, colour)
        pictures = [artist.icon(room.icon, colour), *roll, outcome]
        actions[room.kind] = Action(
            (room.name, kind.name),
            row(artist, pictures, arrow=True),
            colour,
        )
    return actions


def _outcome(artist: Artist, result: Words, colour: str) -> Drawing:
    if "picture" in result:
        return picture(artist, result.picture, colour)
    return _badge(artist, result.badge, colour)


def _high_die(artist: Artist, setup: Setup) -> Drawing:
    """The crew's die, unmarked. A d6 gets a mark, or it would look like a box to tick."""
    return artist.die(setup.numbers.crew_die, label="?" if setup.numbers.crew_die == 6 else "")


def _badge(artist: Artist, words: str, colour: str) -> Drawing:
    badge = Drawing(10, 10)
    badge.polygon(rosette(badge.box), 0.3, fill=colour, line=0.35)
    artist.write(badge, words, badge.box.inset(1), Style(15, "heading", floor=15), _WHERE)
    return badge


def _header(artist: Artist, card: Drawing, astronaut: Astronaut, box: Box) -> None:
    card.rect(box, 3, fill=f"{astronaut.colour}-pale", stroke=f"{astronaut.colour}-deep", line=0.3)
    figure, rest = box.inset(1).cut_left(min(artist.enlarged(15), box.width / 3.5))
    card.fit(likeness(artist, astronaut, figure), figure)
    number_disc(
        artist,
        card,
        astronaut.number,
        around((figure.right - 1, figure.bottom - 2.8), 5.6),
        astronaut.colour,
    )
    name, line = rest.cut_left(2.5)[1].cut_top(rest.height - artist.enlarged(4.5))
    artist.write(
        card,
        astronaut.name,
        name,
        Style(artist.enlarged(24), "heading", floor=SMALLEST_PT, leading=1),
        _WHERE,
    )
    artist.write(card, wording(artist).actions.line, line, Style(artist.enlarged(CHILD_PT)), _WHERE)


def _tile(artist: Artist, card: Drawing, action: Action, box: Box) -> None:
    card.rect(box, 2.5, fill=f"{action.colour}-pale", stroke=f"{action.colour}-deep", line=0.3)
    inside = box.inset(0.8, 0.6)
    style = Style(artist.enlarged(CHILD_PT), "heading", floor=SMALLEST_PT, leading=1)
    stage, label = inside.cut_top(inside.height - artist.enlarged(_LABEL))
    size = label.width, label.height
    fitting = (name for name in action.names if fit(name, *size, style, artist.fonts)[1])
    card.fit(
        action.pictures,
        around(stage.centre, stage.width, min(stage.height, artist.enlarged(18))),
    )
    artist.write(card, next(fitting, action.names[-1]), label, style, _WHERE)


def _high_roll(artist: Artist, card: Drawing, setup: Setup, box: Box) -> None:
    high = setup.high_rolls
    line = around(box.centre, min(box.width, artist.enlarged(42)), box.height)
    die, words = line.cut_left(box.height)
    card.fit(_high_die(artist, setup), die)
    style = Style(artist.enlarged(CHILD_PT), "bold")
    artist.write(
        card,
        wording(artist).actions("high", lowest=high[0], highest=high[-1]),
        words,
        style,
        _WHERE,
    )
