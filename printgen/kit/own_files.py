"""Checks a family's own templates and pictures before anything is drawn with them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from xml.parsers import expat

from printgen.core.findings import closest, listed, suggestion, warning
from printgen.core.problems import InputError, PrintgenError, Problem
from printgen.graphics.theme import Palette
from printgen.inputs.bundled import template_files
from printgen.inputs.tree import Place, Source
from printgen.kit.tools import templates_for
from printgen.render.flow.page import FlowPage
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_UNDRAWN = ("svg", "g", "title", "desc", "metadata", "defs")
_UNREAD_ATTRIBUTES = ("transform", "style", "class", "clip-path", "mask", "filter")


def check_own_files(own_files: Mapping[str, Source], palette: Palette) -> Iterator[Problem]:
    for name, source in own_files.items():
        if name.startswith("art/figure/"):
            from printgen.kit.own_parts import check_own_part

            yield from check_own_part(name, source, palette)
            continue
        yield from _unused(own_files, name, source)
        if name.startswith("art/") and name.endswith(".svg"):
            yield from _check_picture(palette, source)
        elif name.endswith((".html", ".css")):
            from printgen.render.flow.sandbox import syntax_mistakes

            yield from syntax_mistakes(source)


def try_templates(night: GameNight, printer: Printer, flow_pages: Sequence[FlowPage]) -> Sequence[Problem]:
    """Fills each kind of page, for as long as it works, so that checking finds what building would."""
    if not flow_pages or not night.own_files:
        return ()
    from printgen.kit.own_templates import PAGES, bounded, own_templates

    if not own_templates(night):
        return ()
    try:
        return bounded(partial(_template_problems, night, printer, flow_pages), night, PAGES, len(flow_pages))
    except InputError as failure:
        return failure.problems


def _template_problems(night: GameNight, printer: Printer, flow_pages: Sequence[FlowPage]) -> list[Problem]:
    problems: list[Problem] = []
    for template in dict.fromkeys(page.template for page in flow_pages):
        try:
            templates_for(night, printer).document([page for page in flow_pages if page.template == template])
        except InputError as failure:
            problems += failure.problems
    return problems


def _unused(own_files: Mapping[str, Source], name: str, source: Source) -> Iterator[Problem]:
    own = PurePosixPath(name)
    kind = own.parts[0]
    known = [f"{kind}/{file}" for file in template_files(kind, "**/*.*")]
    mention = re.compile(rf"""["'/]{re.escape(own.stem)}({re.escape(own.suffix)})?["']""")
    lines = (line for other in own_files.values() for line in other.lines)
    is_one_of_a_pair = any(str(own.with_suffix(suffix)) in known for suffix in (".html", ".css"))
    if name in known or is_one_of_a_pair or any(map(mention.search, lines)):
        return
    near = closest(name, known)
    fix = f'Did you mean "{near}"?' if near else "Give it the name of the bundled file that it replaces."
    yield Place(source).problem(warning((), f'Nothing uses "{name}".', fix))


def _check_picture(palette: Palette, source: Source) -> list[Problem]:
    from printgen.graphics.art import read_art

    parser, problems = expat.ParserCreate(), list[Problem]()

    def check_element(tag: str, attributes: dict[str, str]) -> None:
        place = Place(source, parser.CurrentLineNumber)
        problems.extend(place.error(*fault) for fault in _faults(palette, tag, attributes))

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


def _faults(palette: Palette, tag: str, attributes: dict[str, str]) -> Iterator[tuple[str, str]]:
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
    colours = palette.theme.colours
    for paint in filter(None, (attributes.get("fill"), attributes.get("stroke"))):
        if paint != "none" and paint.replace("currentColor", "blue") not in colours:
            yield f'"{paint}" is not the name of one of the kit\'s colours.', suggestion(paint, colours)
