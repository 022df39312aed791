"""A hero's picture on a piece: their photo, or else their figure, or else a frame to draw in."""

from typing import NamedTuple

from printgen.core.appearance import Appearance
from printgen.core.game import Character
from printgen.graphics.artist import Artist
from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box

_CRAYON = 6
_PHOTO_RIM = 1.2


class Likeness(NamedTuple):
    """A hero's name, with their photo or appearance if they have one."""

    name: str = ""
    """Empty for a line to write it on."""
    portrait: str | None = None
    appearance: Appearance | None = None

    @classmethod
    def of(cls, character: Character) -> "Likeness":
        """The likeness of a character whose random parts are rolled."""
        if isinstance(character.appearance, Appearance):
            return cls(character.name, character.portrait, character.appearance)
        return cls(character.name, character.portrait)

    @property
    def is_drawn(self) -> bool:
        """Whether there is a picture, and not just a frame to draw in."""
        return bool(self.portrait or self.appearance)


def likeness_picture(
    artist: Artist,
    hero: Likeness,
    width: float,
    height: float,
    pose: str,
) -> Drawing:
    """The hero's photo, or else their figure in a pose, or else an empty frame."""
    picture = Drawing(width, height)
    if hero.portrait:
        inside = picture.box.inset(_PHOTO_RIM)
        picture.fit(artist.photo(hero.portrait, inside.width, inside.height), inside)
    elif hero.appearance:
        stand(picture, artist.figure(hero.appearance, pose), picture.box)
    else:
        frame = picture.box.inset(0.5)
        picture.rect(frame, 3, fill="paper", stroke="pencil", line=0.35, dash=(0.1, 1.2))
        corner = Box(width - _CRAYON - 1.5, height - _CRAYON - 1.5, _CRAYON, _CRAYON)
        picture.fit(artist.icon(artist.words("kit").card.blank_icon, "red"), corner)
    return picture


def stand(on: Drawing, drawing: Drawing, box: Box, mirror: bool = False) -> None:
    """Stands a drawing on the bottom edge of a box, as large as fits."""
    height = min(box.height, drawing.height * box.width / drawing.width)
    on.fit(drawing, box.cut_top(box.height - height)[1], mirror=mirror)
