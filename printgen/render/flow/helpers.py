"""What a template can call. Each picture is a drawing from `graphics`, shown as an image."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from printgen.core.appearance import Appearance
from printgen.core.tables import Table
from printgen.graphics import text
from printgen.graphics.artist import Artist
from printgen.graphics.counting import dice_pool
from printgen.graphics.drawing import Drawing, Link
from printgen.graphics.fonts import Role
from printgen.graphics.geometry import MM_PER_POINT
from printgen.graphics.tallies import chance_pie, tally_shape
from printgen.render.pieces.spinner import spinner, spun_dice
from printgen.render.printer import Printer

_FOR_TEMPLATES = (
    *("picture", "icon", "art", "figure", "die", "tally", "pool", "pie"),
    *("spinners", "code", "photo", "pt", "fit"),
)
_DICE_IN_A_ROW = 7
ASSET = "asset:"
Asset = Drawing | bytes
"""A drawing, or a photo as a JPEG."""


@dataclass
class Helpers:
    """The functions that templates call, and the pictures that they have asked for."""

    _printer: Printer
    _table_in_use: Callable[[Table], Table]
    _assets: dict[str, Asset] = field(default_factory=dict)
    _addresses: dict[Drawing, str] = field(default_factory=dict)

    @property
    def _artist(self) -> Artist:
        return self._printer.artist

    @property
    def assets(self) -> dict[str, Asset]:
        """What is behind each image's address."""
        return self._assets

    def for_templates(self) -> dict[str, Any]:
        """The functions, by the names that templates call them."""
        return {name: getattr(self, name) for name in _FOR_TEMPLATES}

    def _image(self, address: str, width: float, height: float, kind: str) -> Markup:
        tag = Markup('<img class="{}" src="{}" alt="" style="width:{:.2f}mm;height:{:.2f}mm">')
        return tag.format(kind, address, width, height)

    def _add(self, asset: Asset) -> str:
        address = f"{ASSET}{len(self._assets)}"
        self._assets[address] = asset
        return address

    def picture(
        self,
        drawing: Drawing,
        width: float | None = None,
        height: float | None = None,
    ) -> Markup:
        """A drawing, as large as fits the lengths given. With neither, it has its true size."""
        if drawing not in self._addresses:
            self._addresses[drawing] = self._add(drawing)
        scales = []
        if width:
            scales.append(width / drawing.width)
        if height:
            scales.append(height / drawing.height)
        scale = min(scales, default=1)
        address = self._addresses[drawing]
        return self._image(address, drawing.width * scale, drawing.height * scale, "picture")

    def icon(self, name: str, size: float, colour: str | None = "yellow") -> Markup:
        """An emoji, as a picture."""
        return self.picture(self._artist.icon(name, colour), size)

    def art(self, name: str, size: float, colour: str = "blue") -> Markup:
        """A drawing from the `art` folder."""
        return self.picture(self._artist.art(name, colour), size, size)

    def figure(
        self,
        appearance: Appearance,
        height: float,
        pose: str = "standing",
        face: str | None = None,
        colour: str | None = None,
        width: float | None = None,
    ) -> Markup:
        """A character's figure."""
        return self.picture(self._artist.figure(appearance, pose, face, colour), width, height)

    def die(
        self,
        faces: int | str,
        size: float,
        colour: str | None = None,
        label: object = None,
    ) -> Markup:
        """A die, with its number of faces on it unless there is a label."""
        return self.picture(self._artist.die(faces, colour, label), size)

    def tally(self, shape: str, size: float, colour: str | None = None) -> Markup:
        """A star, heart, shield, circle or square to colour in, or already of this colour."""
        return self.picture(tally_shape(shape, colour), size)

    def pie(self, chance: Fraction, size: float, colour: str = "green") -> Markup:
        """A chance, as a share of a circle."""
        return self.picture(chance_pie(chance, colour), size)

    def pool(self, count: int, height: float) -> Markup:
        """Ordinary dice to pick up, in rows."""
        across = min(count, _DICE_IN_A_ROW)
        dice = dice_pool(count, across, self._artist.palette.of_die(6))
        return self.picture(dice, across * height)

    def spinners(
        self,
        dice: Iterable[int | str],
        width: float,
        largest: float = 40,
    ) -> list[tuple[int, Markup]]:
        """A spinner for each die that a family may lack, sized to stand in a row."""
        spun = spun_dice(dice)
        if self._artist.large_print:  # they are larger, and take two rows
            width, largest = 2 * width, 1.5 * largest
        size = max(30, min(largest, width / max(len(spun), 1) - 2))
        return [(faces, self.picture(spinner(self._artist, faces, size))) for faces in spun]

    def code(self, table: Table) -> Markup:
        """A table's QR code at its true size, or nothing if the table is too long for one."""
        return self._linked(self._printer.code(self._table_in_use(table)))

    def _linked(self, drawing: Drawing | None) -> Markup:
        if not drawing:
            return Markup()
        address = next(item.address for item in drawing.items if isinstance(item, Link))
        return Markup('<a class="code" href="{}">{}</a>').format(address, self.picture(drawing))

    def photo(self, file: str, width: float, height: float) -> Markup:
        """One of the night's photos, as large as fits."""
        jpeg, width, height = self._artist.photos[file].fitted(width, height)
        return self._image(self._add(jpeg), width, height, "photo")

    def pt(self, size: float) -> float:
        """A type size, made bigger for large print."""
        return round(self._artist.enlarged(size), 1)

    def fit(
        self,
        words: str,
        width: float,
        size: float,
        floor: float = 11,
        lines: int = 1,
        role: Role = "heading",
    ) -> Markup:
        """Text that is shrunk to keep to so many lines. At its floor it flows on instead."""
        style = text.Style(self.pt(size), role, floor=self.pt(floor))
        for points in style.sizes():
            room = width - points * MM_PER_POINT / 4
            block = text.wrap(words, room, style.at(points), self._artist.fonts)
            if len(block.lines) <= lines and block.whole_words:
                break
        span = Markup('<span class="{}" style="font-size:{}pt">{}</span>')
        return span.format(role, points, words)
