"""Everything that draws one game night in its chosen look."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.files.content import Words, bundled
from printgen.look import dice, icons, paper, qr, text
from printgen.look.drawing import Drawing, Picture
from printgen.look.fonts import Fonts
from printgen.look.geometry import Box, around
from printgen.look.text import Block, Style
from printgen.look.theme import Palette, Theme
from printgen.night.game_night import GameNight
from printgen.rules.tables import Table

LARGE_PRINT = 1.3


class Misfit(NamedTuple):
    text: str
    where: str


@dataclass(eq=False)
class Look:
    night: GameNight
    fonts: Fonts = field(default_factory=Fonts)
    misfits: list[Misfit] = field(default_factory=list)
    """Text that was too long even at its floor. Each becomes an error, so such a drawing is never printed."""
    _photos: dict[tuple[str, float, float], Drawing] = field(default_factory=dict)

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.night.content.model("theme", Theme), outline=self.night.scenario.ink == "outline")

    @cached_property
    def paper(self) -> paper.Paper:
        return paper.portrait(self.night.scenario)

    @cached_property
    def footer(self) -> str:
        return self.words("kit")("footer", title=self.night.title, seed=self.night.seed)

    def enlarged(self, size: float) -> float:
        """A type size, or the room for it, made bigger for large print."""
        return size * (LARGE_PRINT if self.night.scenario.large_print else 1)

    def words(self, name: str) -> Words:
        return self.night.content.words(name)

    def folders(self, kind: str) -> list[Path]:
        """Where `art` or `pages` are looked for: the family's own first."""
        own = [self.night.own_folder / kind] if self.night.own_folder else []
        return [*own, bundled("templates", kind)]

    def write(self, on: Drawing, words: str, box: Box, style: Style, where: str = "its place") -> Block:
        """Fits text into a box. `where` names the piece in an error, as in 'the card "Tired"'."""
        block, fits = text.fit(words, box.width, box.height, style, self.fonts)
        if not fits:
            self.misfits.append(Misfit(words, where))
        block.draw(on, box)
        return block

    def icon(self, name: str, colour: str | None = "yellow") -> Drawing:
        return icons.icon(name, colour)

    def art(self, name: str, colour: str = "blue") -> Drawing:
        from printgen.look.art import read_art

        paths = [folder / f"{Path(name).name}.svg" for folder in self.folders("art")]
        return read_art(next((path for path in paths if path.exists()), paths[-1]), colour)

    def die(self, faces: int | str, colour: str | None = None, label: object = None) -> Drawing:
        """It shows its number of faces, unless given a label such as the number rolled."""
        usual = self.palette.theme.dice.get(faces, "blue") if isinstance(faces, int) else "blue"
        return dice.die(faces, colour or usual, str(faces if label is None else label))

    def code(self, table: Table) -> Drawing | None:
        """A table's QR code with its quiet zone: place it unscaled. None if the table is too long for one."""
        return qr.table_code(self.night.table(table), self.night.scenario.base_url)

    def photo(self, file: str, width: float, height: float) -> Drawing:
        """The whole photo, in the middle of a drawing of that size."""
        if (key := (file, width, height)) not in self._photos:
            self._photos[key] = drawing = Drawing(width, height, repeated=True)
            jpeg, *size = self.night.photos[file].fitted(width, height)
            drawing.items.append(Picture(jpeg, around(drawing.box.centre, *size)))
        return self._photos[key]
