"""Pictures from the emoji font: its line drawing, over a wash of colour in the same shape."""

import unicodedata
from functools import cache

from printgen.core.model import plain
from printgen.graphics.drawing import Drawing, Placed
from printgen.graphics.fonts import Fonts, clusters, emoji_font, glyph_outline
from printgen.graphics.geometry import Outline, Segment, signed_area
from printgen.graphics.shaping import shape

ICON_SIZE = 10
_LEAST_WASH = 7  # square millimetres; an open drawing, with less to colour in, has coloured lines instead


@cache
def icon_names() -> dict[str, str]:
    """Each picture by its Unicode name, such as "t-rex"."""
    pictures = (chr(code) for code in sorted(emoji_font().codes) if code > 0x2190)
    named = {unicodedata.name(picture, "").lower(): picture for picture in pictures}
    return {name: picture for name, picture in named.items() if name and unicodedata.category(picture) == "So"}


@cache
def find_emoji(typed: str) -> str | None:
    """The emoji that was typed or named, if the font has it."""
    if not typed.isascii():
        return typed if len(clusters(typed)) == 1 and emoji_font().has(typed) and _glyph(typed) else None
    if named := {plain(name): picture for name, picture in icon_names().items()}.get(plain(typed.strip(":"))):
        return named
    from rich.emoji import Emoji

    known = Emoji.replace(f":{typed.strip(':').lower().replace(' ', '_')}:")
    return None if known.isascii() else find_emoji(known)


def _glyph(emoji: str) -> Outline:
    run = shape(emoji if "\ufe0f" in emoji else emoji + "\ufe0f", Fonts(), "body")[0]
    return glyph_outline(run.font, run.placed_glyphs()[0].number)


@cache
def icon(name: str, colour: str | None) -> Drawing:
    """A square drawing. A name that the font lacks gives a question mark; checking reports those before."""
    lines = _glyph(find_emoji(name) or "❓")
    xs, ys = ([numbers[axis - 2] for _, numbers in lines if numbers] for axis in (0, 1))
    scale = 0.96 * ICON_SIZE / max(max(xs) - min(xs), max(ys) - min(ys))
    glyph, wash = Drawing(1, 1), _holes(lines)
    is_open = abs(sum(map(signed_area, wash))) * scale**2 <= _LEAST_WASH
    if colour and not is_open:
        glyph.shape(tuple(segment for hole in wash for segment in hole), fill=colour, stroke=None)
    glyph.shape(lines, fill=f"{colour}-deep" if colour and is_open else "ink", stroke=None)
    left, top = ((ICON_SIZE - scale * (max(values) + min(values))) / 2 for values in (xs, ys))
    return Drawing(ICON_SIZE, ICON_SIZE, repeated=True, items=[Placed(glyph, (scale, 0, 0, scale, left, top))])


def _holes(lines: Outline) -> list[Outline]:
    """The holes in a line drawing are what a child would colour in. They run against its outer edge."""
    contours: list[list[Segment]] = []
    for segment in lines:
        contours.append([segment] if segment[0] == "M" else [*contours.pop(), segment])
    areas = [signed_area(tuple(contour)) for contour in contours]
    outer = max(areas, key=abs)
    return [tuple(contour) for contour, area in zip(contours, areas, strict=True) if area * outer < 0]
