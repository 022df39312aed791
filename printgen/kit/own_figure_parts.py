"""Checks the hair and the things to wear that a family adds to the figure."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from printgen.core.findings import listed, suggestion
from printgen.core.problems import InputError, Problem
from printgen.graphics.drawing import Shape
from printgen.graphics.figures.parts import Group, Node, Use, read_part
from printgen.graphics.theme import Palette, is_literal
from printgen.inputs.tree import Place, Source
from printgen.inputs.wardrobe import OWN_KINDS, figure_colours, part_files

FOLDER = "art/figure/"


def check_own_part(name: str, source: Source, palette: Palette) -> list[Problem]:
    """The errors in one of a look's figure parts. `name` is its path inside the look's folder."""
    place, folders = Place(source), [f"{FOLDER}{kind}" for kind in OWN_KINDS]
    if str(PurePosixPath(name).parent) not in folders or not name.endswith(".svg"):
        return [place.warning(f'Nothing uses "{name}".', f"Put an SVG in {listed(folders, 'or')}.")]
    try:
        nodes = read_part(source.path).nodes
    except InputError as failure:
        return list(failure.problems)
    faults = [*_layer_faults(nodes), *_shape_faults(nodes, palette)]
    return [place.error(*fault) for fault in dict.fromkeys(faults)]


def _layer_faults(nodes: tuple[Node, ...]) -> Iterator[tuple[str, str]]:
    bundled = [read_part(file) for kind in OWN_KINDS for file in part_files(kind).values()]
    layers = sorted(
        {node.layer for part in bundled for node in part.nodes if isinstance(node, Group)},
    )
    if not nodes or not all(isinstance(node, Group) and node.layer for node in nodes):
        yield (
            "A part's shapes go in a layer.",
            f'Put them inside <g id="hat">, or one of {listed(layers, "or")}.',
        )
    for node in nodes:
        if isinstance(node, Group) and node.layer and node.layer not in layers:
            yield f'"{node.layer}" is not a layer of the figure.', suggestion(node.layer, layers)


def _shape_faults(nodes: tuple[Node, ...], palette: Palette) -> Iterator[tuple[str, str]]:
    roles = figure_colours()
    of_choices = []
    for key in ("skin", "hair_colour", "colour"):
        of_choices += [role for choice in roles[key].values() for role in choice]
    colours = dict.fromkeys([*of_choices, *roles["always"], *palette.theme.colours])
    for node in _all(nodes):
        if isinstance(node, Use):
            yield "<use> is not read in a part.", "Copy the shapes in its place."
        for paint in (node.fill, node.stroke) if isinstance(node, Shape) else ():
            if paint and paint not in colours and not is_literal(paint):
                yield (
                    f'"{paint}" is not the name of one of the figure\'s colours.',
                    suggestion(paint, colours),
                )


def _all(nodes: tuple[Node, ...]) -> Iterator[Node]:
    for node in nodes:
        yield from _all(node.nodes) if isinstance(node, Group) else [node]
