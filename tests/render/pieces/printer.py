"""A home printer, as far as the tests need one."""

from PIL import Image, ImageChops

PER_MM = 4
_TURNS = {"long": Image.Transpose.FLIP_LEFT_RIGHT, "short": Image.Transpose.FLIP_TOP_BOTTOM}


def ink(page, darker_than=245):
    """White where there is ink."""
    return page.picture(PER_MM).convert("L").point(lambda grey: 255 if grey < darker_than else 0)


def seen_through(picture, flip):
    """One side of a sheet as it shows through the other."""
    return picture.transpose(_TURNS[flip])


def drifted(picture, right, down):
    return ImageChops.offset(picture, round(right * PER_MM), round(down * PER_MM))


def inked_box(picture, within=None):
    """Left, top, right and bottom of the ink, in millimetres, or None. `within` is left, top, width and height."""
    left, top, width, height = (round(side * PER_MM) for side in within) if within else (0, 0, *picture.size)
    found = picture.crop((left, top, left + width, top + height)).getbbox()
    return found and tuple((side + start) / PER_MM for side, start in zip(found, (left, top) * 2, strict=True))


def margins_of(page):
    """Top, the narrower side, and foot."""
    (left, top, right, bottom), (width, height) = inked_box(ink(page)), page.size
    return top, min(left, width - right), height - bottom
