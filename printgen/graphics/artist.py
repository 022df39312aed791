"""What a drawing is made with. It knows nothing of a game night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printgen.core.appearance import Appearance
from printgen.core.findings import Keys
from printgen.graphics import dice, icons, text
from printgen.graphics.drawing import Drawing, Picture
from printgen.graphics.fonts import Fonts
from printgen.graphics.geometry import Box, around
from printgen.graphics.text import Block, Style
from printgen.graphics.theme import Palette
from printgen.inputs.bundled import bundled
from printgen.inputs.content import ContentFiles, Words

if TYPE_CHECKING:
    from printgen.graphics.figures import Figures
    from printgen.inputs.photos import Photo

LARGE_PRINT = 1.3


class Misfit(NamedTuple):
    """A text that is too long for its place, even in the smallest type."""

    text: str
    where: str
    at: Keys = ()
    """The way to it in the scenario, if it may have been typed there."""


@dataclass(eq=False)
class Artist:
    """The colours, type, wording and pictures that drawings are made with."""

    palette: Palette
    content_files: ContentFiles
    fonts: Fonts = field(default_factory=Fonts)
    large_print: bool = False
    own_art: Path | None = None
    """A folder of the family's own drawings, which take the place of the bundled ones."""
    photos: Mapping[str, "Photo"] = field(default_factory=dict)
    misfits: list[Misfit] = field(default_factory=list)
    """Each becomes an error, so a drawing that has one is never printed."""
    _photos: dict[tuple[str, float, float], Drawing] = field(default_factory=dict)

    def enlarged(self, size: float) -> float:
        """A type size, or the room for it, made bigger for large print."""
        return size * (LARGE_PRINT if self.large_print else 1)

    def words(self, name: str) -> Words:
        """The wording in one content file, in the kit's language."""
        return self.content_files.words(name)

    def write(
        self,
        on: Drawing,
        words: str,
        box: Box,
        style: Style,
        where: str = "its place",
        at: Keys = (),
    ) -> Block:
        """Fits text into a box. `where` names the piece in an error, as in 'the card "Tired"'."""
        block, fits = text.fit(words, box.width, box.height, style, self.fonts)
        if not fits:
            self.misfits.append(Misfit(words, where, at))
        block.draw(on, box)
        return block

    def icon(self, name: str, colour: str | None = "yellow") -> Drawing:
        """An emoji, typed or named, as a square drawing."""
        return icons.icon(name, colour)

    def art(self, name: str, colour: str = "blue") -> Drawing:
        """A picture by a name such as "pirate" or "cast/owl". The name can't lead out of the art
        folder.
        """
        from printgen.graphics.art import read_art

        folders = [folder for folder in Path(name).parent.parts if folder.isalpha()]
        file = Path(*folders, f"{Path(name).name}.svg")
        if self.own_art and (self.own_art / file).exists():
            return read_art(self.own_art / file, colour)
        return read_art(bundled("templates", "art") / file, colour)

    @cached_property
    def figures(self) -> "Figures":
        """What draws the children. It is loaded only when one is drawn."""
        from printgen.graphics.figures import Figures

        return Figures(self.own_art)

    def figure(
        self,
        appearance: Appearance,
        pose: str = "standing",
        face: str | None = None,
        colour: str | None = None,
    ) -> Drawing:
        """A child of that appearance, in a pose."""
        return self.figures.draw(appearance, pose, face, colour)

    def die(self, faces: int | str, colour: str | None = None, label: object = None) -> Drawing:
        """A die that shows its number of faces, or a label such as the number rolled."""
        shown = faces if label is None else label
        return dice.die(faces, colour or self.palette.of_die(faces), str(shown))

    def photo(self, file: str, width: float, height: float) -> Drawing:
        """The whole photo, in the middle of a drawing of that size."""
        if (key := (file, width, height)) not in self._photos:
            self._photos[key] = drawing = Drawing(width, height, repeated=True)
            jpeg, *size = self.photos[file].fitted(width, height)
            drawing.items.append(Picture(jpeg, around(drawing.box.centre, *size)))
        return self._photos[key]
