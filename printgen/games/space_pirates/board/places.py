"""Places for things that come and go. Each looks empty, with a faint outline at most."""

from dataclasses import replace
from functools import lru_cache

from printgen.graphics.drawing import Drawing, Placed, Shape

_DOTS = 0.1, 1  # dashes are for cutting
_LINE = 0.45


@lru_cache(maxsize=32)
def ghost(drawing: Drawing) -> Drawing:
    """A picture's shapes in faint lines, with no colour."""
    faint = replace(drawing, items=[])
    for item in drawing.items:
        if isinstance(item, Placed):
            faint.items.append(item._replace(drawing=ghost(item.drawing)))
        elif isinstance(item, Shape):
            is_line = item.fill == "ink" or str(item.fill).endswith("-deep")
            fill = item.fill and ("faint" if is_line else "paper")
            faint.items.append(item._replace(fill=fill, stroke=item.stroke and "faint"))
    return faint


@lru_cache(maxsize=32)
def empty_place(width: float, height: float, thing: Drawing | None = None) -> Drawing:
    """A dotted outline, with a faint picture of what belongs in it."""
    place, least = Drawing(width, height, repeated=True), min(width, height)
    place.rect(
        place.box.inset(0.4),
        least / 8,
        fill="paper",
        stroke="grey-deep",
        line=_LINE,
        dash=_DOTS,
    )
    if thing:
        place.fit(ghost(thing), place.box.inset(least / 7))
    return place
