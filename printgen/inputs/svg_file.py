"""A family's SVG pictures, turned into pixels. An SVG may hold other pictures, but no link to one is followed."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from resvg_py import svg_to_bytes

from printgen.core import limits
from printgen.core.problems import InputError
from printgen.inputs.bundled import bundled
from printgen.inputs.tree import Place

_FAMILY = "Andika"
_CSS_DPI = 96
_DEEPEST = 200


def svg_as_png(data: bytes, side: int, path: Path, named_at: Place) -> bytes:
    """As large as fits a square of that many pixels. Raises ValueError or SyntaxError if it is no SVG."""
    if len(data) > limits.SVG_BYTES:
        message = f'"{path.name}" is past the limit of {limits.SVG_BYTES // 1_000_000} MB for an SVG.'
        raise InputError([named_at.error(message, "Export it as a PNG.")])
    try:
        root = ElementTree.fromstring(data)
    except LookupError as unknown_encoding:
        raise ValueError from unknown_encoding
    if link := next(_links(root), None):
        message = f'"{path.name}" links to "{link[:60]}", and links in a picture are never followed.'
        raise InputError([named_at.error(message, "Save it with its images embedded, or export it as a PNG.")])
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    return svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=side,
        height=side,
        dpi=_CSS_DPI,
        skip_system_fonts=True,
        font_dirs=[str(bundled("fonts"))],
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
        cursive_family=_FAMILY,
        fantasy_family=_FAMILY,
        monospace_family=_FAMILY,
    )


def _links(element: ElementTree.Element, depth: int = 0) -> Iterator[str]:
    """What it would draw from outside itself. A link to click on draws nothing."""
    if depth > _DEEPEST:
        raise ValueError("It is nested too deeply.")
    tag = _local(element.tag)
    for key, value in element.items():
        is_inside = (value.startswith("#") and tag != "image") or (value.startswith("data:image/") and "," in value)
        if _local(key) == "href" and tag != "a" and value and not is_inside:
            yield value
    for child in element:
        yield from _links(child, depth + 1)


def _local(name: str) -> str:
    return name.rpartition("}")[2]
