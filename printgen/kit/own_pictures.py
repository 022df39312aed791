"""Checks a look's own SVG drawings, which may hold only what both engines can draw."""

import re
from collections.abc import Iterator
from contextlib import suppress
from xml.parsers import expat

from printgen.core.findings import listed, suggestion
from printgen.core.problems import PrintgenError, Problem
from printgen.graphics.art import read_art
from printgen.graphics.theme import Palette
from printgen.inputs.tree import Place, Source

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_UNDRAWN = ("svg", "g", "title", "desc", "metadata", "defs")
_UNREAD_ATTRIBUTES = ("transform", "style", "class", "clip-path", "mask", "filter")
_VIEW_BOX = re.compile(r"0 0( (?=[0.]*[1-9])[0-9]*\.?[0-9]+){2}")


def check_own_picture(source: Source, palette: Palette) -> list[Problem]:
    """The errors in one of a look's drawings, each at its line."""
    parser, problems = expat.ParserCreate(), list[Problem]()

    def check_element(tag: str, attributes: dict[str, str]) -> None:
        place = Place(source, parser.CurrentLineNumber)
        problems.extend(place.error(*fault) for fault in _faults(palette, tag, attributes))

    parser.StartElementHandler = check_element
    try:
        parser.Parse("\n".join(source.lines), True)
    except expat.ExpatError as trouble:
        message = f"This picture can't be read as SVG: {expat.ErrorString(trouble.code)}."
        fix = "Check that every tag and quote is closed."
        return [Place(source, trouble.lineno).error(message, fix)]
    with suppress(PrintgenError):
        if problems or read_art(source.path, "blue").items:
            return problems
    message = "This picture has no shapes that can be drawn."
    return [Place(source).error(message, "Check the numbers of each shape.")]


def _faults(palette: Palette, tag: str, attributes: dict[str, str]) -> Iterator[tuple[str, str]]:
    """What would otherwise be left out, or drawn in the wrong place or colour."""
    if tag not in (*_SHAPES, *_UNDRAWN) and ":" not in tag:
        yield f"<{tag}> can't be drawn.", f"Convert it to one of {listed(_SHAPES, 'or')}."
    if tag == "svg" and not _VIEW_BOX.fullmatch(attributes.get("viewBox", "")):
        fix = 'Write its width and height, as in viewBox="0 0 40 30".'
        yield "This picture needs a viewBox that starts at 0 0.", fix
    if unread := [name for name in _UNREAD_ATTRIBUTES if name in attributes]:
        fix = "Use plain positions, fill, stroke and stroke-width."
        yield f'"{unread[0]}" is not read in a picture.', fix
    colours = palette.theme.colours
    for paint in filter(None, (attributes.get("fill"), attributes.get("stroke"))):
        if paint != "none" and paint.replace("currentColor", "blue") not in colours:
            message = f'"{paint}" is not the name of one of the kit\'s colours.'
            yield message, suggestion(paint, colours)
