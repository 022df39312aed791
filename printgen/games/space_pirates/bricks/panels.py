"""The frames of the instructions: a step with its parts, and the list of every part."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Final

from printgen.games.space_pirates.bricks.model import Baseplates, Brick, footprint, parts_of
from printgen.games.space_pirates.bricks.perspective import Camera, Scene, camera_for, draw_scene
from printgen.games.space_pirates.pieces.pictures import number_disc, on_plan
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around, polygon
from printgen.graphics.text import SMALLEST_PT, Style

STUD_COUNT: Final = 7
"""The room that `count_studs` needs to the left of its picture."""
_HEADER = 17
_CALL_OUT = 36
_PAD = 2.5
_NUMBER = 10
_PART_ROW = 12.5
_PART_COLUMN = 26
_COUNT = 4.8
_PART_STUD = 4
_LIST_ROW = 27
_LABEL = 6
_MOST_STUDS = 16
_LIST_COLUMNS = 5
_WHERE = "the building steps"


def _frame(artist: Artist, on: Drawing, box: Box, number: int) -> Box:
    on.rect(box.inset(0.3), 4, stroke="pencil", line=0.3)
    inside = box.inset(_PAD)
    number_disc(artist, on, number, inside._replace(width=_NUMBER, height=_NUMBER), "yellow")
    return inside


def step_frame(
    artist: Artist,
    on: Drawing,
    box: Box,
    number: int,
    new: Sequence[Brick],
) -> tuple[Box, Box]:
    """Draws a step's number and its parts. Gives the corner beside them, and the room below."""
    top, stage = _frame(artist, on, box, number).cut_top(_HEADER)
    rest, corner = top.cut_left(_NUMBER + 1)[1].cut_left(top.width - _NUMBER - 1 - _HEADER)
    if parts := parts_of(new):
        call_out = rest._replace(width=min(rest.width - 1, _PART_COLUMN * len(parts)))
        on.rect(call_out, 3, fill="yellow-pale", line=0.3)
        columns = call_out.inset(0.8).grid(len(parts))
        _call_out(artist, on, parts, [one.cut_top(one.height - _COUNT) for one in columns])
    return corner, stage.cut_top(1)[1]


def tiles_frame(
    artist: Artist,
    on: Drawing,
    box: Box,
    number: int,
    tiles: int,
    example: Drawing,
) -> Box:
    """The frame of the step that takes paper tiles."""
    side, stage = _frame(artist, on, box, number).cut_left(_CALL_OUT)
    call_out = side.cut_top(_NUMBER + _PAD)[1]._replace(height=_CALL_OUT + _PART_ROW)
    on.rect(call_out, 3, fill="yellow-pale")
    picture, label = call_out.inset(_PAD).cut_top(_CALL_OUT - _PAD)
    scissors, words = label.grid(2)
    on.fit(example, picture)
    on.fit(artist.icon(artist.words("bricks").cut_icon), scissors)
    _count(artist, on, tiles, words, 15)
    return stage.cut_left(_PAD)[1]


def _call_out(
    artist: Artist,
    on: Drawing,
    parts: Mapping[Brick, int],
    places: Sequence[tuple[Box, Box]],
) -> None:
    """Each part has a place for its picture and one for its count. All are drawn to one scale."""
    room = places[0][0].inset(0.6)
    size = min(camera_for([Scene([part])], room, _PART_STUD).size for part in parts)
    for (part, count), (picture, words) in zip(parts.items(), places, strict=True):
        _part(artist, on, part, picture, size)
        _count(artist, on, count, words, 13)


def _part(artist: Artist, on: Drawing, part: Brick, box: Box, size: float) -> None:
    draw_scene(on, Scene([part]), camera_for([Scene([part])], box, size), artist.palette)


def _count(artist: Artist, on: Drawing, count: int, box: Box, points: float) -> None:
    style = Style(points, "heading", floor=SMALLEST_PT)
    artist.write(on, artist.words("bricks")("count", n=count), box, style, _WHERE)


def _size(artist: Artist, on: Drawing, studs: tuple[int, int], box: Box) -> None:
    words = artist.words("bricks")("size", width=min(studs), length=max(studs))
    artist.write(on, words, box, Style(11, colour="grey-deep"), _WHERE)


def you_are_here(on: Drawing, corner: Box, walls: Sequence[Brick], new: Sequence[Brick]) -> None:
    """A small plan of the whole ship, with a frame round the step."""
    whole = footprint(walls)
    size = min(corner.width / whole.width, corner.height / whole.height)

    def shrunk(box: Box) -> Box:
        return on_plan(box, whole, corner, size)

    on.rect(shrunk(footprint(new)).inset(-0.5), 0.8, fill="yellow", line=0.4)
    plan = tuple(segment for brick in walls for segment in polygon(shrunk(brick.box).corners))
    on.shape(plan, fill="grey-deep", stroke=None)


def count_studs(artist: Artist, on: Drawing, camera: Camera, first: Brick) -> None:
    """Numbers the bare studs from the plate's left edge to a brick with nothing else to go by."""
    middle = first.y + 0.5
    on.line(camera.at(0, middle), camera.at(first.x, middle), stroke="red-deep", line=0.5)
    for stud in range(first.x):
        on.circle(
            camera.at(stud + 0.5, middle),
            camera.size / 4,
            fill="red",
            stroke="red-deep",
            line=0.25,
        )
    x, y = camera.at(0, middle)
    number_disc(artist, on, first.x, around((x - _LABEL * 0.8, y + _LABEL / 4), _LABEL + 1), "red")


def parts_list_height(parts: Mapping[Brick, int]) -> float:
    """The height that the list of these parts needs."""
    return _LIST_ROW * max(2, ceil(len(parts) / (_LIST_COLUMNS - 1))) + 2 * _PAD


def parts_list(
    artist: Artist,
    on: Drawing,
    box: Box,
    plates: Baseplates,
    parts: Mapping[Brick, int],
) -> None:
    """Draws the baseplates and every part, each with its count and size."""
    on.rect(box.inset(0.3), 4, fill="yellow-pale")
    inside = box.inset(_PAD)
    first, rest = inside.cut_left(1.4 * inside.width / _LIST_COLUMNS)
    _baseplate(
        artist,
        on,
        around(first.centre, first.width - _PAD, min(first.height, first.width)),
        plates,
    )
    columns = _LIST_COLUMNS - 1
    cells = rest.grid(columns, ceil(len(parts) / columns), 2 * _PAD)
    places = [cell.cut_top(cell.height - _LABEL) for cell in cells]
    room = places[0][0].inset(1)
    size = min(camera_for([Scene([part])], room, 1.3 * _PART_STUD).size for part in parts)
    for (part, count), (picture, label) in zip(parts.items(), places, strict=False):
        _part(artist, on, part, picture, size)
        _label(artist, on, count, (part.across, part.along), label)


def _baseplate(artist: Artist, on: Drawing, box: Box, plates: Baseplates) -> None:
    """A large one is pictured with fewer studs, which would otherwise run together."""
    fewer = ceil(max(plates.across, plates.along) / _MOST_STUDS)
    one = Baseplates(plates.across // fewer, plates.along // fewer, 1, 1)
    picture, label = box.cut_top(box.height - _LABEL)
    scene = Scene([], plates=one, window=one.box)
    draw_scene(on, scene, camera_for([scene], picture, _PART_STUD), artist.palette)
    _label(artist, on, plates.number, (plates.across, plates.along), label)


def _label(artist: Artist, on: Drawing, count: int, studs: tuple[int, int], box: Box) -> None:
    number, size = around(box.centre, min(box.width, _PART_COLUMN), box.height).grid(2)
    _count(artist, on, count, number, 16)
    _size(artist, on, studs, size)
