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
        raise InvalidError(f'"{typed}" is not a colour.', 'Write six hex digits in quotes, such as "#ffbf7a".')
    return "#" + typed.removeprefix("#").lower()


def is_literal(colour: str) -> bool:
    """A colour of a picture's own, such as a skin tone, which the theme has no name for."""
    return colour.startswith("#") and bool(re.fullmatch("#[0-9a-fA-F]{6}", colour))


class Theme(Model):
    colours: dict[str, Annotated[str, AfterValidator(_hex)]]
    rainbow: Annotated[tuple[str, ...], Field(min_length=1)]
    dice: dict[Die, str]


@dataclass(frozen=True, eq=False)
class Palette:
    theme: Theme
    outline: bool = False

    @property
    def hues(self) -> list[str]:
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
        """Each size of die has one colour throughout a kit."""
        return self.theme.dice.get(faces, "blue") if isinstance(faces, int) else "blue"

    def in_turn(self, index: int) -> str:
        return self.theme.rainbow[index % len(self.theme.rainbow)]
