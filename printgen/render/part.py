"""One part of a kit, such as the guide or the board, before it is rendered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from printgen.core.findings import Finding
from printgen.render.flow.page import FlowPage
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page


class DrawnLater(Sequence[Page]):
    """One page or more, drawn when first needed. They can have no fault, so checking skips them."""

    def __init__(self, draw: Callable[[], list[Page]]) -> None:
        self._draw = draw

    @cached_property
    def _pages(self) -> list[Page]:
        return self._draw()

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._pages)

    def __getitem__(self, index: Any) -> Any:
        return self._pages[index]


@dataclass(frozen=True)
class Part:
    """The flowing pages of one part, and then its pieces. With neither, it is left out."""

    flow_pages: list[FlowPage] = field(default_factory=list)
    pieces: Sequence[Page] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """What came to light only in making it."""

    @property
    def cutting(self) -> list[Cutting]:
        """All that there is to cut out of its pieces."""
        return [cutting for page in self.pieces for cutting in page.cutting]

    def __add__(self, other: "Part") -> "Part":
        pieces = [*self.pieces, *other.pieces]
        return Part(self.flow_pages + other.flow_pages, pieces, self.findings + other.findings)
