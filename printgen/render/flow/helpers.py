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
from printgen.graphics.drawing import Drawing, Link
from printgen.graphics.fonts import Role
from printgen.graphics.geometry import MM_PER_POINT
from printgen.graphics.qr import page_code
from printgen.graphics.tallies import chance_pie, tally_shape
from printgen.render.flow.shared_lengths import spun_dice
from printgen.render.pieces.spinner import spinner
from printgen.render.printer import Printer

ASSET = "asset:"
Asset = Drawing | bytes
"""A drawing, or a photo as a JPEG."""


@dataclass
class Helpers:
    _printer: Printer
    _table_in_use: Callable[[Table], Table]
    _assets: dict[str, Asset] = field(default_factory=dict)
    _addresses: dict[Drawing, str] = field(default_factory=dict)
    _fields: int = 0

    @property
    def _artist(self) -> Artist:
        return self._printer.artist

    @property
    def assets(self) -> dict[str, Asset]:
        """What is behind each image's address."""
        return self._assets

    def for_templates(self) -> dict[str, Any]:
        names = (
            "picture",
            "icon",
            "art",
            "figure",
            "die",
            "tally",
            "pie",
            "spinners",
            "code",
            "page_code",
            "photo",
            "pt",
            "fit",
            "field_name",
        )
        return {name: getattr(self, name) for name in names}

    def _image(self, address: str, width: float, height: float, kind: str) -> Markup:
        tag = Markup('<img class="{}" src="{}" alt="" style="width:{:.2f}mm;height:{:.2f}mm">')
        return tag.format(kind, address, width, height)

    def _add(self, asset: Asset) -> str:
        address = f"{ASSET}{len(self._assets)}"
        self._assets[address] = asset
        return address

    def picture(self, drawing: Drawing, width: float | None = None, height: float | None = None) -> Markup:
        """As large as fits the lengths given; with neither, at its true size."""
        if drawing not in self._addresses:
            self._addresses[drawing] = self._add(drawing)
        scales = [wanted / own for wanted, own in ((width, drawing.width), (height, drawing.height)) if wanted]
        scale = min(scales, default=1)
        return self._image(self._addresses[drawing], drawing.width * scale, drawing.height * scale, "picture")

    def icon(self, name: str, size: float, colour: str | None = "yellow") -> Markup:
        return self.picture(self._artist.icon(name, colour), size)

    def art(self, name: str, size: float, colour: str = "blue") -> Markup:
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
        return self.picture(self._artist.figure(appearance, pose, face, colour), width, height)

    def die(self, faces: int | str, size: float, colour: str | None = None, label: object = None) -> Markup:
        return self.picture(self._artist.die(faces, colour, label), size)

    def tally(self, shape: str, size: float, colour: str | None = None) -> Markup:
        """A star, heart, shield, circle or square to colour in; with a colour, one that is already."""
        return self.picture(tally_shape(shape, colour), size)

    def pie(self, chance: Fraction, size: float, colour: str = "green") -> Markup:
        return self.picture(chance_pie(chance, colour), size)

    def spinners(self, dice: Iterable[int | str], width: float, largest: float = 40) -> list[tuple[int, Markup]]:
        """A spinner for each die that a family may lack, sized to stand in a row."""
        spun = spun_dice(dice)
        size = max(30, min(largest, width / max(len(spun), 1) - 2))
        return [(faces, self.picture(spinner(self._artist, faces, size))) for faces in spun]

    def code(self, table: Table) -> Markup:
        """A table's QR code at its true size, or nothing if the table is too long for one."""
        return self._linked(self._printer.code(self._table_in_use(table)))

    def page_code(self, page: str) -> Markup:
        """A QR code for one of the phone pages, or nothing if they have no address."""
        return self._linked(page_code(page, self._printer.settings.base_url))

    def _linked(self, drawing: Drawing | None) -> Markup:
        if not drawing:
            return Markup()
        address = next(item.address for item in drawing.items if isinstance(item, Link))
        return Markup('<a class="code" href="{}">{}</a>').format(address, self.picture(drawing))

    def photo(self, file: str, width: float, height: float) -> Markup:
        jpeg, width, height = self._artist.photos[file].fitted(width, height)
        return self._image(self._add(jpeg), width, height, "photo")

    def pt(self, size: float) -> float:
        """A type size, made bigger for large print."""
        return round(self._artist.enlarged(size), 1)

    def fit(
        self, words: str, width: float, size: float, floor: float = 11, lines: int = 1, role: Role = "heading"
    ) -> Markup:
        """Shrinks text towards the floor until it takes no more than `lines`. Past that it flows on."""
        style = text.Style(self.pt(size), role, floor=self.pt(floor))
        for points in style.sizes():
            block = text.wrap(words, width - points * MM_PER_POINT / 4, style.at(points), self._artist.fonts)
            if len(block.lines) <= lines and block.whole_words:
                break
        return Markup('<span class="{}" style="font-size:{}pt">{}</span>').format(role, points, words)

    def field_name(self) -> str:
        """Fields that share a name would share what is typed in them."""
        self._fields += 1
        return f"field{self._fields}"
