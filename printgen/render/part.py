"""One part of a kit, such as the guide or the board, before it is rendered."""

from dataclasses import dataclass, field

from printgen.core.findings import Finding
from printgen.render.flow.page import FlowPage
from printgen.render.pieces.cutting import Cutting
from printgen.render.pieces.page import Page


@dataclass(frozen=True)
class Part:
    """Its flowing pages come before its pieces. A part with neither is left out of the kit."""

    flow_pages: list[FlowPage] = field(default_factory=list)
    pieces: list[Page] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """What came to light only in making it."""

    @property
    def cutting(self) -> list[Cutting]:
        return [cutting for page in self.pieces for cutting in page.cutting]

    def __add__(self, other: "Part") -> "Part":
        return Part(self.flow_pages + other.flow_pages, self.pieces + other.pieces, self.findings + other.findings)
