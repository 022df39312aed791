"""A flowing page before it is filled in."""

from collections.abc import Mapping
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
    """How much of its first page is taken by something above it."""


def has_template(name: str, own_files: Mapping[str, Source]) -> bool:
    return f"pages/{name}" in own_files or template_file("pages", name).is_file()
