"""Lays out bricks.pdf: the parts, the walls, the doors and floors, the pirate ship, and the tiles to cut out."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, count, pairwise
from math import ceil

from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.rooms import main_square, picture_of
from printgen.games.space_pirates.bricks import panels, steps
from printgen.games.space_pirates.bricks.floor_tiles import floor_tiles, tile_pages
from printgen.games.space_pirates.bricks.model import Brick, Step, baseplates_for, footprint, parts_of
from printgen.games.space_pirates.bricks.perspective import Camera, Scene, camera_for, draw_scene
from printgen.games.space_pirates.pieces.pictures import number_disc, on_plan
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around, overlap, union
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_GAP = 3
_STEPS_ON_A_PAGE = 3
_SURROUNDINGS = 3  # studs of what is already built, round a step
_LARGEST_STUD = 7
_SHIP_SHARE = 0.8  # of the cover's width
_TILE = 20
_TITLE = 20
_NUMBER = 5

Panel = Callable[[Drawing, Box], None]


def brick_pages(printer: Printer, setup: Setup) -> list[Page]:
    booklet = _Booklet(printer, setup)
    walls = [partial(booklet.wall_step, index) for index in range(len(booklet.wall_steps))]
    return [
        _page(printer, [booklet.cover]),
        *(_page(printer, some, rows=len(some)) for some in _shared_out([*walls, booklet.doors, booklet.floors])),
        _page(printer, list(booklet.pirate_steps()), columns=2, rows=3),
        *tile_pages(printer, list(floor_tiles(printer.artist, setup, booklet.grid).values())),
    ]


def _shared_out(contents: Sequence[Panel]) -> Iterator[Sequence[Panel]]:
    """Evenly over the fewest pages, with any spare room at the end, where the whole ship is shown."""
    pages = ceil(len(contents) / _STEPS_ON_A_PAGE)
    each, more = divmod(len(contents), pages)
    starts = (page * each + min(page, more) for page in range(pages + 1))
    return (contents[start:stop] for start, stop in pairwise(starts))


def _page(printer: Printer, contents: Sequence[Panel], columns: int = 1, rows: int = 1) -> Page:
    page = new_page(printer)
    for draw, box in zip(contents, printer.paper.room.grid(columns, rows, _GAP), strict=False):
        draw(page.front, box)
    return page


class _Booklet:
    """Steps are numbered in the order in which they are drawn."""

    def __init__(self, printer: Printer, setup: Setup) -> None:
        self.artist, self.setup, self.numbers = printer.artist, setup, count(1)
        self.grid = Grid(setup.ship, setup.scale)
        self.plates = baseplates_for(self.grid)
        self.wall_steps = steps.wall_steps(self.grid, setup.content.colours.ship)
        self.walls = list(chain(*self.wall_steps))
        self.door_step = steps.door_step(self.grid, setup)
        self.pirate_ship = steps.pirate_ship_steps(setup.content.colours.pirate_ship)
        self.bridge = steps.bridge_steps(setup.numbers.bridge_sections)

    def _show(self, on: Drawing, scene: Scene, box: Box) -> Camera:
        camera = camera_for([scene], box, _LARGEST_STUD)
        draw_scene(on, scene, camera, self.artist.palette)
        return camera

    def _surroundings(self, box: Box) -> Box:
        return overlap(box.inset(-_SURROUNDINGS), self.plates.box)

    def cover(self, on: Drawing, box: Box) -> None:
        """The finished ships, and everything that they take."""
        raiders = list(chain(*self.pirate_ship))
        parts = parts_of([*self.walls, *steps.every_door(self.grid, self.setup), *raiders, *chain(*self.bridge)])
        title, rest = box.cut_top(_TITLE)
        stage, parts_list = rest.cut_top(rest.height - panels.parts_list_height(parts))
        self.artist.write(on, self.setup.ship.name, title, Style(36, "heading", floor=SMALLEST_PT), "the bricks' title")
        ships, beside = stage.inset(0, _GAP).cut_left(_SHIP_SHARE * stage.width)
        self._show(
            on, Scene([*self.walls, *self.door_step], (), self.plates, self._surroundings(footprint(self.walls))), ships
        )
        astronaut, pirate, pirate_ship = beside.grid(1, 3, _GAP)
        on.fit(self.artist.art("astronaut", self.setup.crew[0].colour), astronaut.inset(_GAP))
        on.fit(self.artist.art("pirate"), pirate.inset(_GAP))
        self._show(on, Scene(raiders), pirate_ship)
        panels.parts_list(self.artist, on, parts_list, self.plates, parts)

    def wall_step(self, index: int, on: Drawing, box: Box) -> None:
        new, earlier = self.wall_steps[index], list(chain(*self.wall_steps[:index]))
        stage = panels.step_frame(self.artist, on, box, next(self.numbers), new)
        window, first = self._surroundings(footprint(new)), min(new, key=lambda brick: (brick.y, brick.x))
        built = list(_within(earlier, window))
        is_adrift = not built and first.x > 0
        if is_adrift:
            window = union([window, Box(0, first.y, 0, 0)])
        camera = self._show(on, Scene(new, built, self.plates, window), stage)
        if is_adrift:
            panels.count_studs(self.artist, on, camera, first)
        panels.you_are_here(on, stage, [brick for brick in self.walls if not brick.level], new)

    def doors(self, on: Drawing, box: Box) -> None:
        stage = panels.step_frame(self.artist, on, box, next(self.numbers), self.door_step)
        self._show(on, Scene(self.door_step, self.walls, self.plates, self._surroundings(footprint(self.walls))), stage)

    def _sample_tile(self) -> Drawing:
        """The first tile without its words, which would be too small to read."""
        cell, tile = min(self.setup.ship.room_at), Drawing(_TILE, _TILE)
        tile.rect(tile.box, fill="paper", line=0.3)
        tile.fit(picture_of(self.artist, self.setup, cell), tile.box.inset(_GAP))
        return tile

    def floors(self, on: Drawing, box: Box) -> None:
        """Where each tile goes, seen from above."""
        stage = panels.tiles_frame(
            self.artist, on, box, next(self.numbers), len(self.setup.ship.room_at), self._sample_tile()
        )
        whole = union(map(self.grid.square, self.setup.ship.room_at))
        scale = min(stage.width / whole.width, stage.height / whole.height)
        shrunk = partial(on_plan, whole=whole, plan=stage, scale=scale)
        for brick in (one for one in (*self.walls, *self.door_step) if not one.level):
            place = shrunk(Box(*(self.grid.bricks.pitch * studs for studs in brick.box)))
            on.rect(place, fill=f"{brick.colour}-pale", stroke="pencil", line=0.2)
        for cell, room in self.setup.ship.room_at.items():
            tile = shrunk(self.grid.floor(cell))
            on.rect(tile, fill=f"{self.setup.content.rooms[room.kind].colour}-pale")
            on.fit(picture_of(self.artist, self.setup, cell), tile.inset(tile.width / 7))
            if cell == main_square(self.setup.ship, room) and min(tile.width, tile.height) > _NUMBER:
                corner = around((tile.x + _NUMBER / 4, tile.y + _NUMBER / 4), _NUMBER)
                number_disc(self.artist, on, room.number, corner, "paper")

    def pirate_steps(self) -> Iterator[Panel]:
        for model, art in ((self.pirate_ship, "pirate-ship"), (self.bridge, "bridge")):
            yield from (partial(self._model_step, model, index, art) for index in range(len(model)))

    def _model_step(self, model: list[Step], index: int, art: str, on: Drawing, box: Box) -> None:
        """A model keeps its size from step to step."""
        stage = panels.narrow_frame(self.artist, on, box, next(self.numbers), model[index], self.artist.art(art))
        size = camera_for([Scene(list(chain(*model)))], stage, _LARGEST_STUD).size
        scene = Scene(model[index], list(chain(*model[:index])))
        draw_scene(on, scene, camera_for([scene], stage, size), self.artist.palette)


def _within(bricks: Sequence[Brick], window: Box) -> Iterator[Brick]:
    """As much of each brick as shows."""
    for brick in bricks:
        x, y, across, along = map(round, overlap(brick.box, window))
        if min(across, along) > 0:
            yield brick._replace(x=x, y=y, across=across, along=along)
