"""Finds the parts that a figure can be built from: ours, and a family's own."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import yaml

from printgen.core.appearance import Choice, Wardrobe
from printgen.core.problems import InputError
from printgen.inputs.bundled import bundled
from printgen.inputs.tree import Place, Source

OWN_KINDS = ("hair", "wears")
"""The kinds of part that an appearance names, and that a family may add to."""
_COLOURED = ("skin", "hair_colour", "colour")


@cache
def figure_colours() -> Mapping[str, Any]:
    """The colours of skin, hair and clothes, as `colours.yaml` has them."""
    file = bundled("templates", "art", "figure", "colours.yaml")
    colours: Mapping[str, Any] = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    return colours


def part_files(kind: str, own_art: Path | None = None) -> dict[str, Path]:
    """The files in `art/figure/<kind>`, by name. A family's own replace ours, or add to them."""
    folders = [bundled("templates", "art")]
    if own_art and kind in OWN_KINDS:
        folders.append(own_art)
    files: dict[str, Path] = {}
    for folder in folders:
        files |= {file.stem: file for file in sorted((folder / "figure" / kind).glob("[!.]*.svg"))}
    return files


def read_wardrobe(own_art: Path | None = None) -> Wardrobe:
    """Every choice for an appearance, with the parts in a family's `art` folder if there is one."""
    if own_art is None:
        return _bundled_wardrobe()
    return _wardrobe(own_art)


@cache
def _bundled_wardrobe() -> Wardrobe:
    return _wardrobe(None)


def _wardrobe(own_art: Path | None) -> Wardrobe:
    choices = {}
    for key in _COLOURED:
        choices[key] = {name: _colour(key, name) for name in figure_colours()[key]}
    for key in OWN_KINDS:
        choices[key] = {name: _part(file) for name, file in part_files(key, own_art).items()}
    return Wardrobe(choices)


def _colour(key: str, name: str) -> Choice:
    also = tuple(typed for typed, meant in figure_colours()["also"][key].items() if meant == name)
    return Choice(name, also, figure_colours()["rolled"].get(key, {}).get(name, 1))


def _part(file: Path) -> Choice:
    try:
        about = ElementTree.parse(file).getroot().attrib
        rolled = float(about.get("data-rolled", 1))
    except (ElementTree.ParseError, ValueError) as trouble:
        raise unreadable_part(file, trouble) from None
    takes = frozenset(names_in(about, "data-takes"))
    return Choice(file.stem, names_in(about, "data-also"), rolled, takes)


def names_in(attributes: Mapping[str, str], key: str) -> tuple[str, ...]:
    """The names in an SVG attribute that has commas between them."""
    return tuple(name.strip() for name in attributes.get(key, "").split(",") if name.strip())


def unreadable_part(file: Path, trouble: object) -> InputError:
    """The error for a part's SVG file that can't be used."""
    message = f"This part of a figure can't be read: {trouble}."
    fix = "It should be an SVG of plain shapes, with a viewBox."
    return InputError([Place(Source(file)).error(message, fix)])
