"""The panels that keep score: each astronaut, the pirate ship and the pirates."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printgen.core.sequences import batched
from printgen.games.space_pirates.board.packing import Panel
from printgen.games.space_pirates.board.places import empty_place
from printgen.games.space_pirates.pieces.counters import MARKER
from printgen.games.space_pirates.pieces.pictures import likeness, number_disc, picture
from printgen.games.space_pirates.rules.roster import Astronaut
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import BOLD_LINE, Drawing
from printgen.graphics.geometry import Box, around
from printgen.graphics.tallies import tally_shape
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style

SPOT = MARKER + 1.5
_PAD = 2
_TITLE = 7
_LABEL = 15
_NOTE = 4
_NARROWEST = 69
_FIGURE = 20
_POCKET = 38
_SHORT_ROW, _LONG_ROW = 6, 10
_WHERE = "the board's tracks"


class Track(NamedTuple):
    """A row of spots for a marker, and the one that it starts on."""

    label: str
    spots: Sequence[Drawing]
    start: int | None = None


class Scoreboard(NamedTuple):
    """The tracks of one astronaut, or of the pirates or their ship."""

    title: str
    colour: str
    figure: Drawing
    tracks: Sequence[Track]
    note: str = ""
    has_pocket: bool = False

    @property
    def width(self) -> float:
        """The least width that the tracks need."""
        return max(
            _NARROWEST,
            *(_LABEL * bool(track.label) + SPOT * len(track.spots) for track in self.tracks),
        )

    @property
    def height(self) -> float:
        """The least height that the title and tracks need."""
        return _TITLE + SPOT * len(self.tracks) + _NOTE * bool(self.note)


def track_panels(artist: Artist, setup: Setup, widest: float) -> list[Panel]:
    """A panel of tracks for each astronaut, the pirates and their ship."""
    boards = [
        *(_astronaut(artist, setup, one) for one in setup.crew),
        _pirates(artist, setup),
        _pirate_ship(artist, setup),
    ]
    return [_panel(artist, board, widest) for board in boards]


def _panel(artist: Artist, board: Scoreboard, widest: float) -> Panel:
    """Large print asks for more room, as far as the page is wide."""
    width = max(board.width, _NARROWEST + _LABEL - 2 * _PAD) + 2 * _PAD
    wanted = min(artist.enlarged(width), widest)
    return Panel(wanted, (board.height + 2 * _PAD) * wanted / width, partial(_draw, artist, board))


def _spot(artist: Artist, shape: Drawing, number: int | None = None) -> Drawing:
    spot = Drawing(SPOT, SPOT)
    spot.rect(around(spot.box.centre, MARKER + 0.6), 2.5, fill="paper", stroke="pencil", line=0.25)
    spot.fit(shape, spot.box.inset(1.5))
    if number is not None:
        artist.write(spot, str(number), spot.box.cut_top(SPOT - 0.4)[0], Style(13, "heading"))
    return spot


def _countdown(
    artist: Artist,
    label: str,
    shape: str,
    most: int,
    empty_icon: str | None = None,
) -> Iterator[Track]:
    """From nothing up to full, where the marker starts. There is no track for what nobody has."""
    empty = _spot(artist, Drawing(1, 1), 0)
    if empty_icon:
        empty = _spot(artist, artist.icon(empty_icon))
    if most:
        yield Track(
            label,
            [empty, *(_spot(artist, picture(artist, shape), n) for n in range(1, most + 1))],
            most,
        )


def _astronaut(artist: Artist, setup: Setup, astronaut: Astronaut) -> Scoreboard:
    say, numbers = artist.words("board").tracks, setup.numbers
    figure = Drawing(30, 38)
    figure.fit(likeness(artist, astronaut, figure.box), figure.box)
    shields = _countdown(artist, say.shields, "shield", numbers.shields)
    health = _countdown(artist, say.health, "heart", numbers.health, say.asleep_icon)
    title = astronaut.name
    if astronaut.named:
        title = say("astronaut", number=astronaut.number, name=astronaut.name)
    return Scoreboard(title, astronaut.colour, figure, [*shields, *health], has_pocket=True)


def _pirate_ship(artist: Artist, setup: Setup) -> Scoreboard:
    say, numbers = artist.words("board").tracks, setup.numbers
    tracks = [
        *_countdown(artist, say.shields, "shield", numbers.ship_shields),
        *_countdown(artist, say.hull, "heart", numbers.ship_hull, say.destroyed_icon),
    ]
    if numbers.ships > 1:
        circle = tally_shape("circle", "yellow-pale")
        spots = [_spot(artist, circle, beaten) for beaten in range(numbers.ships + 1)]
        spots[-1] = _spot(artist, artist.icon(say.won_icon))
        tracks.append(Track(say.beaten, spots, 0))
    note = say("pirate_ship_note", n=numbers.ships)
    return Scoreboard(
        say.pirate_ship,
        setup.content.colours.pirate_ship,
        artist.art("pirate-ship"),
        tracks,
        note,
    )


def _pirates(artist: Artist, setup: Setup) -> Scoreboard:
    say, numbers = artist.words("board").tracks, setup.numbers
    shapes = ["shield"] * numbers.pirate_shields + ["heart"] * numbers.pirate_health
    spots = []
    for number in range(1, numbers.pirates + 1):
        pirate = Drawing(SPOT, SPOT)
        pirate.fit(artist.art("pirate"), pirate.box.inset(0.4)._replace(x=2.2))
        number_disc(artist, pirate, number, Box(0.6, SPOT - 6, 5.2, 5.2), "paper")
        spots += [pirate, *(_spot(artist, picture(artist, shape)) for shape in shapes)]
    most = _SHORT_ROW if len(spots) <= 3 * _SHORT_ROW else _LONG_ROW
    in_row = (1 + len(shapes)) * max(1, most // (1 + len(shapes)))
    tracks = [Track("", row) for row in batched(spots, in_row)]
    return Scoreboard(
        say.pirates,
        setup.content.colours.pirates,
        artist.art("pirate"),
        tracks,
        say.pirates_note,
    )


def titled(artist: Artist, on: Drawing, title: str, box: Box, height: float) -> Box:
    """Writes a heading, and gives the room below it."""
    line, rest = box.cut_top(height)
    artist.write(
        on,
        title,
        line,
        Style(2.1 * height, "heading", align="left", floor=SMALLEST_PT, leading=1),
        _WHERE,
    )
    return rest


def _draw(artist: Artist, board: Scoreboard, width: float, height: float) -> Drawing:
    panel = Drawing(width, height)
    panel.rect(panel.box.inset(0.3), 4, fill=f"{board.colour}-pale", line=BOLD_LINE)
    inside = panel.box.inset(_PAD)
    least = min(artist.enlarged(1), inside.width / board.width)
    scale = max(least, min(inside.height / board.height, inside.width / (board.width + _FIGURE)))
    if board.has_pocket and inside.width - board.width * scale >= 2 * _POCKET:
        inside, pocket = inside.cut_left(inside.width - _POCKET)
        _pocket(artist, panel, around(pocket.centre, _POCKET - 10, _POCKET - 5))
    figure, heading, rest = _arrange(
        inside,
        board.width * scale,
        board.height * scale,
        _TITLE * scale,
    )
    panel.fit(board.figure, figure)
    titled(artist, panel, board.title, heading.inset(0.7, 0), heading.height)
    for track in board.tracks:
        line, rest = rest.cut_top(SPOT * scale)
        _track(artist, panel, track, line, scale)
    if board.note:
        style = Style(artist.enlarged(CHILD_PT), align="left", floor=SMALLEST_PT)
        artist.write(panel, board.note, rest.inset(0.7, 0), style, _WHERE)
    return panel


def _arrange(inside: Box, width: float, height: float, title: float) -> tuple[Box, Box, Box]:
    """Places for the figure, title and tracks. The figure goes wherever it is largest."""
    beside, above = inside.width - width, inside.height - height
    if above > max(1.15 * beside, _FIGURE):
        figure, rest = inside.cut_top(above)
        return figure.inset(1), *around(rest.centre, width, height).cut_top(title)
    if beside >= 0.7 * _FIGURE:
        figure, rest = inside.cut_left(beside - max(0, beside - inside.height) / 2)
        heading, tracks = around(rest.centre, rest.width, height).cut_top(title)
        return figure.inset(figure.width / 14, 1), heading, tracks
    heading, rest = around(inside.centre, inside.width, height).cut_top(title)
    heading, figure = heading.cut_left(heading.width - title - 2)
    return figure.inset(0, -0.5), heading, rest


def _pocket(artist: Artist, on: Drawing, box: Box) -> None:
    """Somewhere to keep the cell that an astronaut is carrying."""
    say = artist.words("board").tracks
    caption, place = box.cut_top(box.height - box.width + 2)
    artist.write(on, say.pocket, caption, Style(13, "bold"), _WHERE)
    on.fit(empty_place(place.height, place.height, artist.icon(say.pocket_icon, None)), place)


def _track(artist: Artist, on: Drawing, track: Track, box: Box, scale: float) -> None:
    label, rest = box.cut_left(_LABEL * scale * bool(track.label))
    if track.label:
        style = Style(CHILD_PT * scale, "bold", align="left", floor=SMALLEST_PT, leading=1)
        artist.write(on, track.label, label.inset(0.7, 0), style, _WHERE)
    slots = rest._replace(width=SPOT * scale * len(track.spots)).grid(len(track.spots))
    for spot, slot in zip(track.spots, slots, strict=True):
        on.fit(spot, slot)
    if track.start is not None:
        slot = slots[track.start].inset(0.45 * scale)
        on.rect(slot, 2.5 * scale, line=BOLD_LINE)
        corner = slot.right - 1.5 * scale, slot.y + 0.9 * scale
        on.fit(tally_shape("star", "yellow-pale"), around(corner, 4.6 * scale))
