"""Small pictures of pages, and where two of them differ."""

from collections import Counter
from functools import reduce

from PIL import Image, ImageChops, ImageFilter

PIXELS_PER_MM = 1.25
OVERSAMPLING = 3
COLOURS = 128
FILLS = 24
# For each radius in pixels, how far the mean colour around any pixel may stray, out of 255.
# The first notices a small mark, and the second a pale fill.
TOLERANCES = {1: 32, 5: 13}


def thumbnail(page):
    """Drawn large and then averaged, so that the renderer's own smoothing hardly counts."""
    return page.picture(PIXELS_PER_MM * OVERSAMPLING).reduce(OVERSAMPLING)


def load(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


def save(picture, path):
    """With a palette. The commonest colours, which are the flat fills, are kept exactly."""
    pixels = list(zip(*(band.tobytes() for band in picture.split()), strict=True))
    commonest = Counter(pixels).most_common(FILLS)
    fills = {colour: COLOURS + rank for rank, (colour, _) in enumerate(commonest)}
    few = picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    palette = bytes(few.getpalette()).ljust(3 * COLOURS, b"\0")
    few.putdata(list(map(fills.get, pixels, few.tobytes())))
    few.putpalette(palette + b"".join(map(bytes, fills)))
    few.save(path, optimize=True)


def differences(before, after):
    """A mask that is white wherever two pictures of one size differ beyond the tolerance."""
    masks = []
    for radius, tolerance in TOLERANCES.items():
        blur = ImageFilter.BoxBlur(radius)
        channels = ImageChops.difference(before.filter(blur), after.filter(blur)).split()
        beyond = [255 * (level > tolerance) for level in range(256)]
        masks += [channel.point(beyond) for channel in channels]
    return reduce(ImageChops.lighter, masks)


def marked(picture, mask):
    """The picture, faded, with the mask on it in red."""
    faded = Image.blend(picture, Image.new("RGB", picture.size, "white"), 0.7)
    faded.paste("red", mask=mask)
    return faded
