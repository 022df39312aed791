"""Colours by name, and what `ink: outline` makes of them."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from printgen.core.dice import Die
from printgen.core.findings import InvalidError
from printgen.core.model import Model

_GREY_LINES = ("pencil", "faint")
_CODE = "#000000"  # whatever the theme, so that QR codes scan


def _hex(typed: str) -> str:
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", typed):
        fix = 'Write six hex digits in quotes, such as "#ffbf7a".'
        raise InvalidError(f'"{typed}" is not a colour.', fix)
    return "#" + typed.removeprefix("#").lower()


def is_literal(colour: str) -> bool:
    """Whether a colour is a picture's own, such as a skin tone, and not a name in the theme."""
    return colour.startswith("#") and bool(re.fullmatch("#[0-9a-fA-F]{6}", colour))


class Theme(Model):
    """The named colours, the hues that are taken in turn, and the hue of each die."""

    colours: dict[str, Annotated[str, AfterValidator(_hex)]]
    rainbow: Annotated[tuple[str, ...], Field(min_length=1)]
    dice: dict[Die, str]


@dataclass(frozen=True, eq=False)
class Palette:
    """A theme as it is printed: in colour, or as line art."""

    theme: Theme
    outline: bool = False

    @property
    def hues(self) -> list[str]:
        """The names of the colours that also come in a pale shade."""
        return [name.removesuffix("-pale") for name in self.theme.colours if name.endswith("-pale")]

    def __getitem__(self, name: str) -> str:
        """The colour as `#rrggbb`. Line art keeps only black and grey lines on white."""
        if name == "code":
            return _CODE
        if is_literal(name):
            return "#ffffff" if self.outline else name
        if self.outline and name not in _GREY_LINES:
            return "#000000" if name == "ink" or name.endswith("-deep") else "#ffffff"
        colour = self.theme.colours.get(name, self.theme.colours["ink"])
        return "#" + colour[3:5] * 3 if self.outline else colour

    def of_die(self, faces: int | str) -> str:
        """The hue that a size of die has throughout a kit."""
        return self.theme.dice.get(faces, "blue") if isinstance(faces, int) else "blue"

    def in_turn(self, index: int) -> str:
        """The hue at that place in the rainbow, which starts again when it runs out."""
        return self.theme.rainbow[index % len(self.theme.rainbow)]
