"""Photos and scanned drawings, made upright and stripped of everything but their pixels."""

import io
import re
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from printgen.core import limits
from printgen.core.findings import Finding, warning
from printgen.core.problems import Code, InputError
from printgen.inputs.tree import Place
from printgen.inputs.visibility import is_blank, on_paper

PIXELS_PER_MM = 300 / 25.4
LARGEST_PRINT_MM = 100
_FORMATS = ("JPEG", "PNG", "AVIF", "HEIF", "WEBP", "GIF", "BMP", "TIFF")
_SVG = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]{0,200}<")
_LARGEST_SIDE = round(LARGEST_PRINT_MM * PIXELS_PER_MM)

register_heif_opener(thumbnails=False)
Image.MAX_IMAGE_PIXELS = None  # read_photo has its own limit, with its own message


@dataclass(frozen=True)
class Photo:
    """A picture that is ready to print. Its sides are in pixels."""

    jpeg: bytes
    width: int
    height: int
    doubts: tuple[Finding, ...] = ()
    """Warnings that it won't look as it does on a screen."""

    def fitted(self, width_mm: float, height_mm: float) -> tuple[bytes, float, float]:
        """A JPEG at 300 dpi of the whole picture, as large as fits the box, and its size in mm."""
        mm_per_pixel = min(width_mm / self.width, height_mm / self.height)
        width_mm, height_mm = self.width * mm_per_pixel, self.height * mm_per_pixel
        pixels = (max(1, round(side * PIXELS_PER_MM)) for side in (width_mm, height_mm))
        return _shrunk(self.jpeg, *pixels), width_mm, height_mm


def read_photo(data: bytes, path: Path, named_at: Place) -> Photo:
    """The picture in a file. Its kind is told from its bytes, since phones call HEIC `.jpg`."""
    doubts: list[Finding] = []
    try:
        if _SVG.match(data):
            data, doubts = _drawn(data, path, named_at)
        printed = on_paper(_opened(data, path, named_at))
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error):
        message = f'"{path.name}" is not a picture that can be read.'
        fix = "Save it again as a JPEG, PNG, HEIC or SVG."
        raise InputError([named_at.error(message, fix, Code("not_a_picture"))]) from None
    if not doubts and is_blank(printed):
        message = f'"{path.name}" is all white or all black, so nothing in it can be seen.'
        code = Code("picture_blank", file=path.name)
        doubts.append(warning((), message, "Choose another picture.", code))
    return Photo(_jpeg(printed, quality=95), printed.width, printed.height, tuple(doubts))


def _drawn(svg: bytes, path: Path, named_at: Place) -> tuple[bytes, list[Finding]]:
    from printgen.inputs.svg_file import svg_as_png

    png, losses = svg_as_png(svg, _LARGEST_SIDE, path, named_at)
    if not losses and Image.open(io.BytesIO(png)).getbbox() is None:
        raise ValueError("Nothing in it can be seen.")
    return png, losses


def _opened(data: bytes, path: Path, named_at: Place) -> Image.Image:
    file = io.BytesIO(data)
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
        if image.width * image.height > limits.PHOTO_PIXELS:
            limit = f"the limit of {limits.PHOTO_PIXELS // 1_000_000} megapixels"
            message = f'"{path.name}" is past {limit}.'
            code = Code("too_many_pixels")
            raise InputError([named_at.error(message, "Save a smaller copy.", code)])
        return _upright(image)


def _upright(image: Image.Image) -> Image.Image:
    """The image upright, no larger than can be printed, and in sRGB with any transparency."""
    profile = image.info.get("icc_profile")
    image.draft(None, (_LARGEST_SIDE, _LARGEST_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.mode not in ("RGB", "RGBA", "CMYK", "L") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE))
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        from PIL import ImageCms

        own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # a damaged profile leaves the colours as they are
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)


@lru_cache(maxsize=64)
def _shrunk(jpeg: bytes, width: int, height: int) -> bytes:
    image = Image.open(io.BytesIO(jpeg))
    if image.width <= width and image.height <= height:
        return jpeg
    image.thumbnail((width, height))
    return _jpeg(image, quality=85)


def _jpeg(image: Image.Image, quality: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()
