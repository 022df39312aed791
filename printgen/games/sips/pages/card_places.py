"""The places along the foot of a SIPS sheet, under which a hero's Consequences slide."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.graphics.drawing import Drawing
from printgen.graphics.geometry import Box, polygon
from printgen.graphics.layout import Item, Panel, Row

_CORNER = 4.5


@dataclass(eq=False)
class _CardTop(Panel):
    """The top of a card, open below."""

    def draw(self, on: Drawing, box: Box) -> None:
        edge = box.inset(0.25)
        _, *top = polygon(edge.corners, _CORNER)[:4]
        left = ("M", (edge.x, edge.bottom)), ("L", (edge.x, edge.y + _CORNER))
        on.shape((*left, *top, ("L", (edge.right, edge.bottom))), stroke="red-deep")
        self.item.draw(on, box.inset(*self.padding))


def card_places(contents: Sequence[Item]) -> Item:
    """A place for each card that a hero may carry, with these contents."""
    return Row([_CardTop(item, padding=(2, 1)) for item in contents], 1.5)
