"""Finds which of a look's templates can be printed, and names those that can't or that do nothing.

A template that relies on something private is set aside, so the bundled page prints in its place
and the rest of the look still works.
"""

import re
from collections.abc import Iterator, Mapping

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.meta import find_referenced_templates

from printgen.core.findings import closest
from printgen.core.problems import Problem
from printgen.inputs.bundled import template_files
from printgen.inputs.tree import Place, Source
from printgen.render.flow.own_pages import replaceable_pages, style_of

_PAGES, _SITE = "pages/", "web/site/"
_PRIVATE_NAMES = frozenset(
    {"layout", "lengths", "picture", "pie", "spinners", "page_code", "field_name", "table_in_use"},
)
_PRIVATE_TEMPLATE = re.compile(r".*parts\.html|cards/frame\.\w+|base\.css")
_GONE_FROM_THE_SITE = re.compile(r'for_older_pages|has_pirates|data-roller="sips"')
_SLIP_LIKENESS = 0.9
_UPGRADE = 'Remove the file, or start again from a template that "printgen new --look" writes.'

Files = Mapping[str, Source]
Reliance = tuple[Place, str]
"""A line of a template, and the private thing that it uses."""


def sort_out_templates(files: Files) -> tuple[dict[str, Source], list[Problem]]:
    """A look's files without the templates that are set aside, and a warning for each idle file."""
    pages = {_PAGES + name for name in replaceable_pages()}
    site = {_SITE + name for name in template_files("web/site", "*.*")}
    set_aside, used, warnings = set(), set(), []
    for name in files:
        if name not in pages | site:
            continue
        needed = _with_what_it_uses(name, files)
        reliances = (found for one in needed for found in _reliances(one, files))
        if reliance := next(reliances, None):
            set_aside.add(name)
            warnings.append(_set_aside(name, files[name], reliance))
        else:
            used.update(needed)
    for name, source in files.items():
        if name.startswith(("pages/", "web/")) and name not in used | set_aside:
            warnings.append(_idle(name, source, sorted(pages | site)))
    return {name: files[name] for name in files if name not in set_aside}, warnings


def _parsed(source: Source) -> nodes.Template:
    """A template that can't be read counts as empty here. Its mistake is reported later."""
    try:
        return Environment().parse("\n".join(source.lines))
    except (TemplateSyntaxError, RecursionError):
        return nodes.Template([])


def _with_what_it_uses(name: str, files: Files) -> list[str]:
    """A template, its style sheet, and all of the look's that they import or include."""
    folder = _PAGES if name.startswith(_PAGES) else _SITE
    found = [name]
    if folder == _PAGES and style_of(name) in files:
        found.append(style_of(name))
    for one in found:  # which grows on the way
        for reference in find_referenced_templates(_parsed(files[one])):
            if reference is None:  # its name is worked out, so it could be any
                meant = [other for other in files if other.startswith(folder)]
            else:
                meant = [folder + reference]
            found += [other for other in meant if other in files and other not in found]
    return found


def _reliances(name: str, files: Files) -> Iterator[Reliance]:
    source = files[name]
    if name.startswith(_SITE):
        for number, line in enumerate(source.lines, 1):
            if gone := _GONE_FROM_THE_SITE.search(line):
                yield Place(source, number), gone[0]
        return
    template = _parsed(source)
    for node in template.find_all((nodes.Import, nodes.FromImport, nodes.Include, nodes.Extends)):
        wanted = getattr(getattr(node, "template", None), "value", "")
        if _PRIVATE_TEMPLATE.fullmatch(str(wanted)) and _PAGES + wanted not in files:
            yield Place(source, node.lineno), wanted
    names = list(template.find_all(nodes.Name))
    its_own = {one.name for one in names if one.ctx != "load"}
    its_own |= {macro.name for macro in template.find_all(nodes.Macro)}
    for one in names:
        if one.name in _PRIVATE_NAMES - its_own:
            yield Place(source, one.lineno), one.name


def _set_aside(name: str, source: Source, reliance: Reliance) -> Problem:
    place, private = reliance
    through = ""
    if place.source is not source:
        through, place = f" in {place.source.path.name}", Place(source)
    message = (
        f'"{name}" relies on {private}{through}, which a look can no longer use. '
        "The bundled page takes its place, if there is one."
    )
    return place.warning(message, _UPGRADE)


def _idle(name: str, source: Source, known: list[str]) -> Problem:
    message = f'Nothing uses "{name}", so it changes nothing.'
    if name.startswith(_PAGES) and name.endswith(".css"):
        fix = "A style sheet goes only with your template of the same name. Add one, or remove it."
    elif near := closest(name, known, _SLIP_LIKENESS):
        fix = f'Did you mean "{near}"?'
    else:
        fix = "Remove it, or give it the name of a page that it should replace."
    return Place(source).warning(message, fix)
