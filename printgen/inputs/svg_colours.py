"""Rewrites the newer CSS in an SVG that the renderer would draw as black."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_PAINTS = ("style", "fill", "stroke", "color", "stop-color", "flood-color")
_ARGUMENT = r"(?:[^(),]|\([^()]*\))*"
_CHOICE = re.compile(rf"\b(var|light-dark)\(({_ARGUMENT})(?:,({_ARGUMENT}))?\)")
_VARIABLE = re.compile(r"(--[\w-]+)\s*:\s*([^;{}]{1,200})")
_UNKNOWN = re.compile(r"\b(var|light-dark|(?:ok)?l(?:ab|ch)|hwb|color|color-mix)\(")
_DEEPEST = 4


def settle_colours(root: Element) -> str | None:
    """Puts plain colours for `var()` and `light-dark()`. Gives the name of any function left."""
    variables: dict[str, str] = {}
    for _, _, css in _styles(root):
        for name, value in _VARIABLE.findall(css):
            variables.setdefault(name, value)  # later ones are usually for a dark screen

    def chosen(choice: re.Match[str]) -> str:
        function, first, second = choice.groups()
        if function == "light-dark":
            return first
        return variables.get(first.strip()) or second or choice[0]

    unknown = None
    for element, key, css in _styles(root):
        settled = css
        for _ in range(_DEEPEST):
            if len(settled) <= 2 * len(css) + 1000:  # variables may name each other without end
                settled = _CHOICE.sub(chosen, settled)
        if key:
            element.set(key, settled)
        else:
            element.text = settled
        unknown = unknown or _UNKNOWN.search(settled)
    return unknown[1] if unknown else None


def _styles(root: Element) -> Iterator[tuple[Element, str, str]]:
    """Each piece of CSS, with its element and its attribute. A style sheet has no attribute."""
    for element in root.iter():
        if element.tag.rpartition("}")[2] == "style" and element.text:
            yield element, "", element.text
        for key in _PAINTS:
            if css := element.get(key):
                yield element, key, css
