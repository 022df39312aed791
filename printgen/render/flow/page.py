"""A flowing page before it is filled in."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printgen.inputs.bundled import template_file
from printgen.inputs.tree import Source


class FlowPage(NamedTuple):
    """A template with its values. It starts on a new page, and may run on to more."""

    template: str
    values: Mapping[str, Any]
    weight: int = 1
    """Roughly how many printed pages it makes."""
    starts_at: float = 0
    """The millimetres left empty at the top of its first page, for the kit's contents."""
    sizes: Sequence[float] = ()
    """Type sizes to try, largest first. The template is given one of them as `size`."""
    most_pages: int = 1
    """How many printed pages it may take before the next of its `sizes` is tried."""
    group: int = 0
    """The number of the table that it is for, at a party."""
    footer: str = ""
    """In place of the kit's."""


def has_template(name: str, own_files: Mapping[str, Source]) -> bool:
    """Whether a page template of that name is in the family's look, or bundled."""
    return f"pages/{name}" in own_files or template_file("pages", name).is_file()
