"""Finds the words in braces that a family's story has, and that nothing will fill in."""

import re
from collections.abc import Iterator

from printgen.adventures.story import Story
from printgen.core.findings import Finding, Keys, closest, warning
from printgen.core.problems import Code

_FILLED_IN = ("{heroes}", "{hero}", "{recall}")
_IN_BRACES = re.compile(r"\{[^{}\n]{1,20}\}")


def check_placeholders(story: Story) -> Iterator[Finding]:
    """A warning for each, such as {Heroes}, since it would be printed just as it is."""
    for at, text in _texts(story.model_dump(exclude_unset=True), ()):
        for typed in dict.fromkeys(_IN_BRACES.findall(text)):
            if typed not in _FILLED_IN:
                meant = closest(typed, _FILLED_IN) or _FILLED_IN[0]
                message = f"Nothing fills in {typed}, so it is printed as it is."
                code = Code("placeholder", typed=typed, meant=meant)
                yield warning(at, message, f"Did you mean {meant}?", code)


def _texts(value: object, at: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield at, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(item, (*at, key))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _texts(item, (*at, index))
