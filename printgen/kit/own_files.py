"""Checks a family's own templates and pictures before anything is drawn with them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from xml.parsers import expat

from printgen.files.content import bundled
from printgen.files.tree import Place, Source
from printgen.look.look import Look
from printgen.pages.leaves import Leaf
from printgen.problems import InputError, PrintgenError, Problem
from printgen.rules.findings import closest, listed, suggestion, warning

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_UNDRAWN = ("svg", "g", "title", "desc", "metadata", "defs")
_UNREAD_ATTRIBUTES = ("transform", "style", "class", "clip-path", "mask", "filter")


def check_own_files(look: Look) -> Iterator[Problem]:
    for name, source in look.night.own_files.items():
        yield from _unused(look, name, source)
        if name.startswith("art/") and name.endswith(".svg"):
            yield from _check_picture(look, source)
        elif name.endswith((".html", ".css")):
            from printgen.pages.sandbox import syntax_mistakes

            yield from syntax_mistakes(source)


def try_templates(look: Look, leaves: Sequence[Leaf]) -> Iterator[Problem]:
    """Fills each kind of page, for as long as it works, so that checking finds what building would."""
    if not any(name.startswith("pages/") for name in look.night.own_files):
        return
    from printgen.pages.templating import Templates

    for template in dict.fromkeys(leaf.template for leaf in leaves):
        try:
            Templates(look).document([leaf for leaf in leaves if leaf.template == template])
        except InputError as failure:
            yield from failure.problems


def _unused(look: Look, name: str, source: Source) -> Iterator[Problem]:
    templates, own = bundled("templates"), PurePosixPath(name)
    mention = re.compile(rf"""["'/]{re.escape(own.stem)}({re.escape(own.suffix)})?["']""")
    lines = (line for other in look.night.own_files.values() for line in other.lines)
    if (
        (templates / name).exists()
        or (templates / own.with_suffix(".html")).exists()
        or any(map(mention.search, lines))
    ):
        return
    near = closest(name, (path.relative_to(templates).as_posix() for path in (templates / own.parts[0]).rglob("*.*")))
    fix = f'Did you mean "{near}"?' if near else "Give it the name of the bundled file that it replaces."
    yield Place(source).problem(warning((), f'Nothing uses "{name}".', fix))


def _check_picture(look: Look, source: Source) -> list[Problem]:
    from printgen.look.art import read_art

    parser, problems = expat.ParserCreate(), list[Problem]()

    def check_element(tag: str, attributes: dict[str, str]) -> None:
        place = Place(source, parser.CurrentLineNumber)
        problems.extend(place.error(*fault) for fault in _faults(look, tag, attributes))

    parser.StartElementHandler = check_element
    try:
        parser.Parse("\n".join(source.lines), True)
    except expat.ExpatError as trouble:
        message = f"This picture can't be read as SVG: {expat.ErrorString(trouble.code)}."
        return [Place(source, trouble.lineno).error(message, "Check that every tag and quote is closed.")]
    with suppress(PrintgenError):
        if problems or read_art(source.path, "blue").items:
            return problems
    return [Place(source).error("This picture has no shapes that can be drawn.", "Check the numbers of each shape.")]


def _faults(look: Look, tag: str, attributes: dict[str, str]) -> Iterator[tuple[str, str]]:
    """What would otherwise be left out, or drawn in the wrong place or colour."""
    if tag not in (*_SHAPES, *_UNDRAWN) and ":" not in tag:
        yield f"<{tag}> can't be drawn.", f"Convert it to one of {listed(_SHAPES, 'or')}."
    if tag == "svg" and not re.fullmatch(r"0 0( (?=[0.]*[1-9])[0-9]*\.?[0-9]+){2}", attributes.get("viewBox", "")):
        yield (
            "This picture needs a viewBox that starts at 0 0.",
            'Write its width and height, as in viewBox="0 0 40 30".',
        )
    if unread := [name for name in _UNREAD_ATTRIBUTES if name in attributes]:
        yield f'"{unread[0]}" is not read in a picture.', "Use plain positions, fill, stroke and stroke-width."
    colours = look.palette.theme.colours
    for paint in filter(None, (attributes.get("fill"), attributes.get("stroke"))):
        if paint != "none" and paint.replace("currentColor", "blue") not in colours:
            yield f'"{paint}" is not the name of one of the kit\'s colours.', suggestion(paint, colours)
