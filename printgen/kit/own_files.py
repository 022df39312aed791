"""Checks a family's own templates and pictures before anything is drawn with them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import PurePosixPath

from printgen.core.findings import closest
from printgen.core.problems import InputError, Problem
from printgen.graphics.theme import Palette
from printgen.inputs.bundled import template_files
from printgen.inputs.tree import Place, Source
from printgen.kit.tools import templates_for
from printgen.render.flow.page import FlowPage
from printgen.render.printer import Printer
from printgen.scenario.game_night import GameNight


def check_own_files(own_files: Mapping[str, Source], palette: Palette) -> Iterator[Problem]:
    """The mistakes that can be seen in each of a look's files by itself."""
    for name, source in own_files.items():
        if name.startswith("art/figure/"):
            from printgen.kit.own_figure_parts import check_own_part

            yield from check_own_part(name, source, palette)
            continue
        if name.startswith("art/"):
            yield from _unused_picture(own_files, name, source)
        if name.startswith("art/") and name.endswith(".svg"):
            from printgen.kit.own_pictures import check_own_picture

            yield from check_own_picture(source, palette)
        elif name.endswith((".html", ".css")):
            from printgen.render.flow.sandbox import syntax_mistakes

            yield from syntax_mistakes(source)


def try_templates(
    night: GameNight,
    printer: Printer,
    flow_pages: Sequence[FlowPage],
) -> Sequence[Problem]:
    """The problems that building would meet, found by filling in each kind of page."""
    if not flow_pages or not night.own_files:
        return ()
    from printgen.kit.own_templates import PAGES, bounded, own_templates

    if not own_templates(night):
        return ()
    try:
        return bounded(
            partial(_template_problems, night, printer, flow_pages),
            night,
            PAGES,
            len(flow_pages),
        )
    except InputError as failure:
        return failure.problems


def _template_problems(
    night: GameNight,
    printer: Printer,
    flow_pages: Sequence[FlowPage],
) -> list[Problem]:
    problems: list[Problem] = []
    for template in dict.fromkeys(page.template for page in flow_pages):
        pages = [page for page in flow_pages if page.template == template]
        try:
            templates_for(night, printer).document(pages)
        except InputError as failure:
            problems += failure.problems
    return problems


def _unused_picture(
    own_files: Mapping[str, Source],
    name: str,
    source: Source,
) -> Iterator[Problem]:
    """A warning, unless the picture replaces a bundled one or a template names it."""
    known = [f"art/{file}" for file in template_files("art", "**/*.*")]
    mention = re.compile(rf"""["'/]{re.escape(PurePosixPath(name).stem)}["']""")
    lines = (line for other in own_files.values() for line in other.lines)
    if name in known or any(map(mention.search, lines)):
        return
    fix = "Give it the name of the bundled file that it replaces."
    if near := closest(name, known):
        fix = f'Did you mean "{near}"?'
    yield Place(source).warning(f'Nothing uses "{name}".', fix)
