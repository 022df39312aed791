"""What tells a family how the tiles go together: cutting lines, glue tabs and letters."""

from collections.abc import Sequence

from printgen.games.space_pirates.board.cropping import Cropper
from printgen.games.space_pirates.board.grid import Grid
from printgen.games.space_pirates.board.tiling import HEADER, TAB, Seam, Space, Tile, letter
from printgen.games.space_pirates.pieces.pictures import number_disc
from printgen.games.space_pirates.rules.ship import Side
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, Point, around, union
from printgen.graphics.text import CHILD_PT, SMALLEST_PT, Style

_DASH = 2, 1.4
_TAB_SLOPE = 3
_LETTER = 6
_NEIGHBOUR = 12
_NARROWEST = 64
_LONG_TITLE = 104  # from this width, a tile's header also says what to do with it
_WHERE = "the board's labels"


def cut_line(on: Drawing, *points: Point) -> None:
    """Draws a dashed line to cut along."""
    on.line(*points, stroke="grey-deep", line=0.3, dash=_DASH)


class Labeller:
    """Makes each tile into a piece to cut out, with its letter, tabs and cutting lines."""

    def __init__(
        self,
        artist: Artist,
        grid: Grid,
        tiles: Sequence[Tile],
        seams: Sequence[Seam],
        space: Space,
    ) -> None:
        self.artist = artist
        self.grid = grid
        self.tiles = tiles
        self.seams = seams
        self.space = space
        self.say = artist.words("board").assembly

    def window(self, index: int) -> Box:
        """The tile, with as much of its tabs as the printer can reach."""
        tile = self.tiles[index]
        whole = union([tile.box, *(seam.tab for seam in self._tabbed(index))])
        if tile.turned:
            return whole._replace(height=min(whole.height, self.space.width))
        return whole._replace(width=min(whole.width, self.space.width))

    def _tabbed(self, index: int) -> list[Seam]:
        return [seam for seam in self.seams if seam.under == index and self.space.tab]

    def cut_sides(self, index: int) -> list[Side]:
        """The sides of its neighbours that the tile is cut to meet."""
        return sorted({seam.side for seam in self.seams if seam.over == index})

    def size(self, index: int) -> tuple[float, float]:
        """The width and height of a tile's piece, as it lies on the page."""
        _, _, width, height = self.window(index)
        width, height = (height, width) if self.tiles[index].turned else (width, height)
        return (max(width, _NARROWEST), height + HEADER) if len(self.tiles) > 1 else (width, height)

    def piece(self, index: int, ship: Cropper) -> Drawing:
        """A tile's part of the ship, with its labels."""
        tile, window = self.tiles[index], self.window(index)
        marks = Drawing(window.width, window.height)
        for seam in self._tabbed(index):
            self._tab(marks, seam, window)
        marks.put(ship.within(tile.box))
        self._cuts(marks, index)
        self.letter_on_a_wall(marks, index)
        art = Drawing(window.width, window.height)
        art.put(marks, -window.x, -window.y)
        piece = Drawing(*self.size(index))
        header, rest = piece.box.cut_top(HEADER * (len(self.tiles) > 1))
        piece.centre(art, rest.centre, turn=90 * tile.turned)
        if header.height:
            self._header(piece, index, header.cut_top(HEADER - 1.2)[0])
        return piece

    def _tab(self, on: Drawing, seam: Seam, window: Box) -> None:
        """Drawn lying down, and turned if its seam is upright."""
        is_upright = seam.side == "right"
        depth = min(TAB, window.right - seam.line.x if is_upright else window.bottom - seam.line.y)
        tab = Drawing(max(seam.line.width, seam.line.height), depth)
        slope = min(_TAB_SLOPE * depth / TAB, tab.width / 3)
        corners = [(0, 0), (tab.width, 0), (tab.width - slope, depth), (slope, depth)]
        tab.polygon(corners, fill="yellow", stroke="pencil", line=0.2)
        if depth >= TAB / 2 and tab.width >= TAB:
            name = letter(seam.over)
            words = self.say("tab", letter=name) if tab.width >= 5 * TAB else name
            self.artist.write(
                tab,
                words,
                tab.box,
                Style(self.artist.enlarged(CHILD_PT), "bold", floor=SMALLEST_PT),
                _WHERE,
            )
        place = seam.line._replace(width=depth) if is_upright else seam.line._replace(height=depth)
        on.centre(tab, place.centre, turn=-90 * is_upright)

    def _cuts(self, on: Drawing, index: int) -> None:
        top_left, top_right, _, bottom_left = self.tiles[index].box.corners
        for side in self.cut_sides(index):
            cut_line(on, top_left, bottom_left if side == "right" else top_right)

    def letter_on_a_wall(self, on: Drawing, index: int) -> None:
        """The header is cut off, so one of several tiles has its letter on a wall too."""
        rooms = self.grid.ship.room_at
        squares = (square for square in self.tiles[index].squares if square in rooms)
        corners = (self.grid.edge(square, "bottom")[-1] for square in squares)
        block = next((block for block in corners if block in self.grid.walls), None)
        if block and len(self.tiles) > 2:
            number_disc(
                self.artist,
                on,
                letter(index),
                around(self.grid.box([block]).centre, _LETTER),
                "yellow",
            )

    def _header(self, on: Drawing, index: int, box: Box) -> None:
        """The tile's letter, and an arrow to each neighbour."""
        disc, rest = box.cut_left(box.height)
        number_disc(self.artist, on, letter(index), disc.inset(0.2), "yellow")
        turns = {seam: 90 * (seam.side == "bottom") for seam in self.seams}
        ways = [(seam.over, turn) for seam, turn in turns.items() if seam.under == index]
        ways += [(seam.under, 180 + turn) for seam, turn in turns.items() if seam.over == index]
        step = min(_NEIGHBOUR, rest.width / max(1, len(ways)))
        title, rest = rest.cut_left(rest.width - step * len(ways))
        for (other, turn), slot in zip(sorted(ways), rest.grid(len(ways) or 1), strict=False):
            arrow, name = slot.cut_left(0.42 * step)
            on.fit(self.artist.art("arrow", "yellow"), arrow, turn + 90 * self.tiles[index].turned)
            self.artist.write(
                on,
                letter(other),
                name,
                Style(13, "heading", align="left", floor=SMALLEST_PT),
                _WHERE,
            )
        if title.width >= _NARROWEST / 2:
            is_cut = title.width > _LONG_TITLE and any(seam.over == index for seam in self.seams)
            how = "cut_piece" if self.space.tab else "laid_piece"
            words = self.say(how if is_cut else "piece", number=index + 1, count=len(self.tiles))
            style = Style(self.artist.enlarged(CHILD_PT), "heading", align="left")
            self.artist.write(on, words, title.inset(1.5, 0), style, _WHERE)
