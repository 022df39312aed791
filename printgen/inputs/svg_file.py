"""A family's SVG pictures, turned into pixels. No link to another file is followed."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from resvg_py import svg_to_bytes

from printgen.core import limits
from printgen.core.findings import Finding, shortened, warning
from printgen.core.problems import Code, InputError
from printgen.inputs.bundled import bundled
from printgen.inputs.svg_colours import settle_colours
from printgen.inputs.tree import Place

_FAMILY = "Andika"
_CSS_DPI = 96
_DEEPEST = 200
_TEXT_NOT_DRAWN = ("flowRoot", "foreignObject")
_DIAGRAM_NOTICE = "svg-export-text-problems"  # in the link of draw.io's "Text is not SVG"
_AS_A_PNG = "Export it as a PNG."


def svg_as_png(data: bytes, side: int, path: Path, named_at: Place) -> tuple[bytes, list[Finding]]:
    """A PNG that fits a square of that many pixels, and a warning of whatever it lost.

    Raises ValueError or SyntaxError if the data is no SVG.
    """
    root = _parsed(data, path, named_at)
    _drop_notices(root)
    losses = []
    if function := settle_colours(root):
        message = f'"{path.name}" has colours written as {function}(), which may print black.'
        losses.append(warning((), message, _AS_A_PNG, Code("picture_colours", file=path.name)))
    if words := next(_words_not_drawn(root), None):
        message = f'The words "{shortened(words)}" in "{path.name}" can\'t be drawn.'
        losses.append(warning((), message, _AS_A_PNG, Code("picture_words", file=path.name)))
    png = svg_to_bytes(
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
    return png, losses


def _parsed(data: bytes, path: Path, named_at: Place) -> Element:
    if len(data) > limits.SVG_BYTES:
        limit = f"the limit of {limits.SVG_BYTES // 1_000_000} MB for an SVG"
        raise InputError([named_at.error(f'"{path.name}" is past {limit}.', _AS_A_PNG)])
    try:
        root = ElementTree.fromstring(data)
    except LookupError as unknown_encoding:
        raise ValueError from unknown_encoding
    if link := next(_links(root), None):
        message = f'"{path.name}" links to "{link[:60]}", and links are never followed.'
        fix = "Save it with its images embedded, or export it as a PNG."
        raise InputError([named_at.error(message, fix)])
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    return root


def _links(element: Element, depth: int = 0) -> Iterator[str]:
    """What an element would draw from outside its file. A link to click on draws nothing."""
    if depth > _DEEPEST:
        raise ValueError("It is nested too deeply.")
    tag = _local(element.tag)
    for key, value in element.items():
        is_a_part = value.startswith("#") and tag != "image"
        is_embedded = value.startswith("data:image/") and "," in value
        if _local(key) == "href" and tag != "a" and value and not (is_a_part or is_embedded):
            yield value
    for child in element:
        yield from _links(child, depth + 1)


def _drop_notices(root: Element) -> None:
    for link in root.findall(".//{*}a"):
        if any(_DIAGRAM_NOTICE in value for value in link.attrib.values()):
            link.clear()


def _words_not_drawn(parent: Element) -> Iterator[str]:
    """Text that flows in a frame, is HTML with nothing to stand in for it, or has no font."""
    tags = [_local(child.tag) for child in parent]
    has_stand_in = _local(parent.tag) == "switch" and bool({"text", "image"} & {*tags})
    for tag, child in zip(tags, parent, strict=True):
        if tag == "text" or tag in _TEXT_NOT_DRAWN:
            words = " ".join("".join(child.itertext()).split())
            is_drawn = _has_a_font(words) if tag == "text" else has_stand_in
            if words and not is_drawn:
                yield words
        else:
            yield from _words_not_drawn(child)


def _has_a_font(words: str) -> bool:
    unusual = [letter for letter in words if letter.isalnum() and not letter.isascii()]
    return all(ord(letter) in _letters_drawn() for letter in unusual)


@cache
def _letters_drawn() -> set[int]:
    from fontTools.ttLib import TTFont

    letters: set[int] = set()
    for path in bundled("fonts").glob("*.ttf"):
        with TTFont(path, lazy=True) as font:
            letters.update(font.getBestCmap())
    return letters


def _local(name: str) -> str:
    return name.rpartition("}")[2]
