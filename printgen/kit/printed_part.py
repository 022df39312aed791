"""A part of a kit as the engines hand it back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from printgen.render.pieces.page import Printed

Starting = Callable[[str, int], None]
"""Told a part, and how many of its pages are next."""


@dataclass
class PrintedPart:
    """One part's runs of PDF pages, and any pages that could only be HTML."""

    runs: list[Printed] = field(default_factory=list)
    html: bytes | None = None
    """The flowing pages, where there is neither Pango nor a browser to make a PDF of them."""
    html_sheets: int = 0
    lacks_fields: bool = False
    """Whether it should have had fields to type in, which only WeasyPrint makes."""

    @property
    def sheets(self) -> int:
        """The sheets of paper that it takes."""
        return self.html_sheets + sum(len(run.sides) for run in self.runs)
