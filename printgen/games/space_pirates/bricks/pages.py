"""Lays out bricks.pdf: the parts, the walls, doors and floors, the pirate ship, and the tiles."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, count

from printgen.core.sequences import batched
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.rooms import main_square, picture_of
from printgen.games.space_pirates.bricks import panels, steps
from printgen.games.space_pirates.bricks.floor_tiles import floor_tiles, tile_pages
from printgen.games.space_pirates.bricks.from_above import draw_from_above
from printgen.games.space_pirates.bricks.model import (
    Brick,
    Step,
    baseplates_for,
    footprint,
    parts_of,
)
from printgen.games.space_pirates.bricks.perspective import Scene, camera_for, draw_scene
from printgen.games.space_pirates.pieces.pictures import number_disc, on_plan
from printgen.games.space_pirates.rules.setup import Setup
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, around, overlap, union
from printgen.graphics.text import SMALLEST_PT, Style
from printgen.render.pieces.page import Page, new_page
from printgen.render.printer import Printer

_GAP = 3
_ACROSS, _DOWN = 2, 3
_LARGEST_STUD = 7
_SHIP_SHARE = 0.8  # of the cover's width
_SLANTED_SHARE = 0.52  # of a step's room. The rest is for the view from above.
_TILE = 20
_TITLE = 20
_NUMBER = 5

Panel = Callable[[Drawing, Box], None]


def brick_pages(printer: Printer, setup: Setup) -> list[Page]:
    """The whole booklet."""
    booklet = _Booklet(printer, setup)
    pages = [_page(printer, [booklet.cover], 1, 1)]
    for some in batched(list(booklet.small_steps()), _ACROSS * _DOWN):
        pages.append(_page(printer, some, _ACROSS, _DOWN))
    pages.append(_page(printer, [booklet.doors, booklet.floors], 1, 2))
    tiles = floor_tiles(printer.artist, setup, booklet.grid)
    return [*pages, *tile_pages(printer, list(tiles.values()))]


def _page(printer: Printer, contents: Sequence[Panel], columns: int, rows: int) -> Page:
    page = new_page(printer)
    for draw, box in zip(contents, printer.paper.room.grid(columns, rows, _GAP), strict=False):
        draw(page.front, box)
    return page


class _Booklet:
    """Draws the panels. Steps are numbered in the order in which they are drawn."""

    def __init__(self, printer: Printer, setup: Setup) -> None:
        self.artist, self.setup, self.numbers = printer.artist, setup, count(1)
        self.grid = Grid(setup.ship, setup.scale)
        self.plates = baseplates_for(self.grid)
        self.wall_steps = steps.wall_steps(self.grid, setup.content.colours.ship)
        self.walls = list(chain(*self.wall_steps))
        self.door_step = steps.door_step(self.grid, setup)
        self.pirate_ship = steps.pirate_ship_steps(setup.content.colours.pirate_ship)
        self.bridge = steps.bridge_steps(setup.numbers.bridge_sections)

    def _show(self, on: Drawing, scene: Scene, box: Box) -> None:
        draw_scene(on, scene, camera_for([scene], box, _LARGEST_STUD), self.artist.palette)

    def _surroundings(self, box: Box) -> Box:
        """A part of the plates with enough round it to see across a doorway."""
        return overlap(box.inset(-2 * self.grid.bricks.wall_studs - 1), self.plates.box)

    def cover(self, on: Drawing, box: Box) -> None:
        """The finished ships, and everything that they take."""
        raiders = list(chain(*self.pirate_ship))
        doors = steps.every_door(self.grid)
        parts = parts_of([*self.walls, *doors, *raiders, *chain(*self.bridge)])
        title, rest = box.cut_top(_TITLE)
        stage, parts_list = rest.cut_top(rest.height - panels.parts_list_height(parts))
        style = Style(36, "heading", floor=SMALLEST_PT)
        self.artist.write(on, self.setup.ship.name, title, style, "the bricks' title")
        ships, beside = stage.inset(0, _GAP).cut_left(_SHIP_SHARE * stage.width)
        window = self._surroundings(footprint(self.walls))
        self._show(on, Scene([*self.walls, *self.door_step], (), self.plates, window), ships)
        astronaut, pirate, pirate_ship = beside.grid(1, 3, _GAP)
        on.fit(self.artist.art("astronaut", "blue"), astronaut.inset(_GAP))
        on.fit(self.artist.art("pirate"), pirate.inset(_GAP))
        self._show(on, Scene(raiders), pirate_ship)
        panels.parts_list(self.artist, on, parts_list, self.plates, parts)

    def small_steps(self) -> Iterator[Panel]:
        """The pirates' ship and bridge, which are quickly done, and then the plates and walls."""
        for model, art in ((self.pirate_ship, "pirate-ship"), (self.bridge, "bridge")):
            for index in range(len(model)):
                yield partial(self._model_step, model, index, art)
        if self.plates.number > 1:
            yield self._plates_step
        for index in range(len(self.wall_steps)):
            yield partial(self._wall_step, index)

    def _frame(self, on: Drawing, box: Box, new: Step, shown: Box) -> tuple[Box, Box, Box]:
        """Draws a step's frame. Gives its corner, and places for two views of what is `shown`."""
        corner, stage = panels.step_frame(self.artist, on, box, next(self.numbers), new)
        if shown.width / shown.height > stage.width / stage.height:
            slanted, above = stage.cut_top(_SLANTED_SHARE * stage.height)
            return corner, slanted.inset(0, 1), above.inset(0, 1)
        slanted, above = stage.cut_left(_SLANTED_SHARE * stage.width)
        return corner, slanted.inset(1, 0), above.inset(1, 0)

    def _model_step(self, model: list[Step], index: int, art: str, on: Drawing, box: Box) -> None:
        """A model keeps its size from step to step."""
        corner, slanted, above = self._frame(on, box, model[index], footprint(chain(*model)))
        on.fit(self.artist.art(art), corner)
        size = camera_for([Scene(list(chain(*model)))], slanted, _LARGEST_STUD).size
        scene = Scene(model[index], list(chain(*model[:index])))
        draw_scene(on, scene, camera_for([scene], slanted, size), self.artist.palette)
        draw_from_above(on, scene, above)

    def _plates_step(self, on: Drawing, box: Box) -> None:
        """The baseplates apart, and then pushed together."""
        _, slanted, above = self._frame(on, box, [], Box(0, 0, 1, 1))
        apart, arrow = slanted.cut_left(slanted.width - 10)
        plates = self.plates
        size = 0.8 * min(apart.width / plates.box.width, apart.height / plates.box.height)
        spread = around(
            apart.centre,
            1.25 * size * plates.box.width,
            1.25 * size * plates.box.height,
        )
        one = plates._replace(columns=1, rows=1)
        for place in spread.grid(plates.columns, plates.rows):
            plate = around(place.centre, size * plates.across, size * plates.along)
            draw_from_above(on, Scene([], plates=one, window=one.box), plate)
        on.fit(self.artist.art("arrow", "yellow"), arrow)
        together = around(above.centre, size * plates.box.width, size * plates.box.height)
        draw_from_above(on, Scene([], plates=plates, window=plates.box), overlap(together, above))

    def _landmarks(self, new: Step, earlier: Step) -> Box:
        """The least of the plates that shows new bricks with something to place them by."""
        close = overlap(footprint(new).inset(-1), self.plates.box)
        if any(_meet(brick, close) for brick in earlier):
            return close
        return self._surroundings(footprint(new))

    def _wall_step(self, index: int, on: Drawing, box: Box) -> None:
        """Every brick is shown whole. One with nothing near it is found by counting studs."""
        new, earlier = self.wall_steps[index], list(chain(*self.wall_steps[:index]))
        near = self._landmarks(new, earlier)
        built = [brick for brick in earlier if _meet(brick, near)]
        first = min(new, key=lambda brick: (brick.y, brick.x))
        is_adrift = not built and first.x > 0
        window = union([near, *(brick.box for brick in built)])
        if is_adrift:
            window = union([window, Box(0, first.y, 0, 0)])
        corner, slanted, above = self._frame(on, box, new, window)
        if is_adrift:
            slanted = slanted.cut_left(panels.STUD_COUNT)[1]
        scene = Scene(new, built, self.plates, window)
        camera = camera_for([scene], slanted, _LARGEST_STUD)
        draw_scene(on, scene, camera, self.artist.palette)
        if is_adrift:
            panels.count_studs(self.artist, on, camera, first)
        draw_from_above(on, scene, above)
        panels.you_are_here(on, corner, [brick for brick in self.walls if not brick.level], new)

    def doors(self, on: Drawing, box: Box) -> None:
        """Where the doors go, in the finished walls."""
        _, slanted, above = self._frame(on, box, self.door_step, footprint(self.walls))
        scene = Scene(self.door_step, self.walls, self.plates, footprint(self.walls))
        self._show(on, scene, slanted)
        draw_from_above(on, scene, above)

    def _sample_tile(self) -> Drawing:
        """The first tile without its words, which would be too small to read."""
        cell, tile = min(self.setup.ship.room_at), Drawing(_TILE, _TILE)
        tile.rect(tile.box, fill="paper", line=0.3)
        tile.fit(picture_of(self.artist, self.setup, cell), tile.box.inset(_GAP))
        return tile

    def floors(self, on: Drawing, box: Box) -> None:
        """Where each tile goes, seen from above."""
        ship, number = self.setup.ship, next(self.numbers)
        stage = panels.tiles_frame(
            self.artist,
            on,
            box,
            number,
            len(ship.room_at),
            self._sample_tile(),
        )
        whole = union(map(self.grid.square, ship.room_at))
        scale = min(stage.width / whole.width, stage.height / whole.height)
        shrunk = partial(on_plan, whole=whole, plan=stage, scale=scale)
        for brick in (one for one in (*self.walls, *self.door_step) if not one.level):
            place = shrunk(Box(*(self.grid.bricks.pitch * studs for studs in brick.box)))
            on.rect(place, fill=f"{brick.colour}-pale", stroke="pencil", line=0.2)
        for cell, room in ship.room_at.items():
            tile = shrunk(self.grid.floor(cell))
            on.rect(tile, fill=f"{self.setup.content.rooms[room.kind].colour}-pale")
            on.fit(picture_of(self.artist, self.setup, cell), tile.inset(tile.width / 7))
            if cell == main_square(ship, room) and min(tile.width, tile.height) > _NUMBER:
                corner = around((tile.x + _NUMBER / 4, tile.y + _NUMBER / 4), _NUMBER)
                number_disc(self.artist, on, room.number, corner, "paper")


def _meet(brick: Brick, box: Box) -> bool:
    shared = overlap(brick.box, box)
    return min(shared.width, shared.height) > 0
