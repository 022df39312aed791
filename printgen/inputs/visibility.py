"""Makes sure that a picture can be seen on white paper."""

from PIL import Image, ImageChops, ImageFilter

_LINE_INK = (60, 60, 70)
_FILL_INK = (125, 125, 145)
_PALEST_SEEN = 232  # of 255
_DARKEST_SEEN = 24
_SPECK = 0.002  # of a picture's area
_MOSTLY = 0.85
_OUTLINE = 0.012  # of a picture's longer side


def on_paper(picture: Image.Image) -> Image.Image:
    """A picture laid on white. Art that was drawn white, for a dark screen, is given ink."""
    if picture.mode == "RGB":
        picture.info.clear()
        return picture
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    shape = _where(picture.getchannel("A"), range(128, 256))
    area = _area(shape)
    if not 0 < area < (1 - _SPECK) * picture.width * picture.height:
        return paper
    seen = _seen(paper)
    if _area(seen) < _SPECK * area:
        paper.paste(_FILL_INK, mask=picture)
    elif _area(seen) < (1 - _MOSTLY) * area:
        edge = _edge_of(shape)
        if _area(ImageChops.darker(edge, seen)) < (1 - _MOSTLY) * _area(edge):
            paper.paste(_LINE_INK, mask=edge)
    return paper


def is_blank(picture: Image.Image) -> bool:
    """Whether a picture is all white, or all black."""
    lit = _where(picture.convert("L"), range(_DARKEST_SEEN, 256))
    return _seen(picture).getbbox() is None or lit.getbbox() is None


def _seen(picture: Image.Image) -> Image.Image:
    """A mask of where a printer would put ink that shows."""
    red, green, blue = picture.split()
    return _where(ImageChops.darker(red, ImageChops.darker(green, blue)), range(_PALEST_SEEN))


def _edge_of(shape: Image.Image) -> Image.Image:
    """A mask of the band just inside a shape's outline."""
    blurred = shape.filter(ImageFilter.BoxBlur(_OUTLINE * max(shape.size)))
    return ImageChops.darker(shape, _where(blurred, range(250)))


def _where(channel: Image.Image, levels: range) -> Image.Image:
    return channel.point([255 * (level in levels) for level in range(256)])


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]
