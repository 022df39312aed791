"""Pictures from the emoji font: its line drawing, over a wash of colour in the same shape."""

import unicodedata
from functools import cache

from printgen.core.model import plain
from printgen.graphics.drawing import Drawing, Placed
from printgen.graphics.fonts import Fonts, clusters, emoji_font, glyph_outline
from printgen.graphics.geometry import Outline, signed_area
from printgen.graphics.shaping import shape

ICON_SIZE = 10
_LEAST_WASH = 7
"""Square millimetres. An open drawing, with less to colour in, has coloured lines instead."""


@cache
def icon_names() -> dict[str, str]:
    """Each picture by its Unicode name, such as "t-rex"."""
    named = {}
    for code in sorted(emoji_font().codes):
        picture = chr(code)
        if code > 0x2190 and unicodedata.category(picture) == "So":
            named[unicodedata.name(picture).lower()] = picture
    return named


@cache
def find_emoji(typed: str) -> str | None:
    """The emoji that was typed or named, if the font has it."""
    if not typed.isascii():
        is_one_picture = len(clusters(typed)) == 1 and emoji_font().has(typed)
        return typed if is_one_picture and _glyph(typed) else None
    pictures = {plain(name): picture for name, picture in icon_names().items()}
    if named := pictures.get(plain(typed.strip(":"))):
        return named
    from rich.emoji import Emoji

    known = Emoji.replace(f":{typed.strip(':').lower().replace(' ', '_')}:")
    return None if known.isascii() else find_emoji(known)


def _glyph(emoji: str) -> Outline:
    run = shape(emoji if "\ufe0f" in emoji else emoji + "\ufe0f", Fonts(), "body")[0]
    return glyph_outline(run.font, run.placed_glyphs()[0].number)


@cache
def icon(name: str, colour: str | None) -> Drawing:
    """An emoji as a square drawing, or a question mark if the font lacks it."""
    lines = _glyph(find_emoji(name) or "❓")
    xs = [numbers[-2] for _, numbers in lines if numbers]
    ys = [numbers[-1] for _, numbers in lines if numbers]
    scale = 0.96 * ICON_SIZE / max(max(xs) - min(xs), max(ys) - min(ys))
    glyph, wash = Drawing(1, 1), _holes(lines)
    is_open = abs(sum(map(signed_area, wash))) * scale**2 <= _LEAST_WASH
    if colour and not is_open:
        glyph.shape(tuple(segment for hole in wash for segment in hole), fill=colour, stroke=None)
    glyph.shape(lines, fill=f"{colour}-deep" if colour and is_open else "ink", stroke=None)
    left = (ICON_SIZE - scale * (max(xs) + min(xs))) / 2
    top = (ICON_SIZE - scale * (max(ys) + min(ys))) / 2
    centred = Placed(glyph, (scale, 0, 0, scale, left, top))
    return Drawing(ICON_SIZE, ICON_SIZE, repeated=True, items=[centred])


def _holes(lines: Outline) -> list[Outline]:
    """What a child would colour in: the contours that run against the outer edge."""
    contours: list[Outline] = []
    for segment in lines:
        if segment[0] == "M":
            contours.append(())
        contours[-1] += (segment,)
    outer = max(map(signed_area, contours), key=abs)
    return [contour for contour in contours if signed_area(contour) * outer < 0]
