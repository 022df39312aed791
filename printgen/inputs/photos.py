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
from printgen.core.problems import InputError
from printgen.inputs.tree import Place

PIXELS_PER_MM = 300 / 25.4
LARGEST_PRINT_MM = 100
_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "GIF", "BMP", "TIFF")
_SVG = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]{0,200}<")
_LARGEST_SIDE = round(LARGEST_PRINT_MM * PIXELS_PER_MM)

register_heif_opener(thumbnails=False)
Image.MAX_IMAGE_PIXELS = None  # read_photo has its own limit, with its own message


@dataclass(frozen=True)
class Photo:
    jpeg: bytes
    width: int
    height: int

    def fitted(self, width_mm: float, height_mm: float) -> tuple[bytes, float, float]:
        """A JPEG at 300 dpi of the whole picture, as large as fits the box, and its size in millimetres."""
        mm_per_pixel = min(width_mm / self.width, height_mm / self.height)
        width_mm, height_mm = self.width * mm_per_pixel, self.height * mm_per_pixel
        pixels = (max(1, round(side * PIXELS_PER_MM)) for side in (width_mm, height_mm))
        return _shrunk(self.jpeg, *pixels), width_mm, height_mm


def read_photo(data: bytes, path: Path, named_at: Place) -> Photo:
    """The kind of picture is told from its bytes, since phones name HEIC files `.jpg`."""
    try:
        if _SVG.match(data):
            data = _drawn(data, path, named_at)
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PHOTO_PIXELS:
                message = f'"{path.name}" is past the limit of {limits.PHOTO_PIXELS // 1_000_000} megapixels.'
                raise InputError([named_at.error(message, "Save a smaller copy.")])
            upright = _upright(image)
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error):
        message = f'"{path.name}" is not a picture that can be read.'
        raise InputError([named_at.error(message, "Save it again as a JPEG, PNG, HEIC or SVG.")]) from None
    return Photo(_jpeg(_on_paper(upright), quality=95), *upright.size)


def _drawn(svg: bytes, path: Path, named_at: Place) -> bytes:
    from printgen.inputs.svg_file import svg_as_png

    png = svg_as_png(svg, _LARGEST_SIDE, path, named_at)
    if Image.open(io.BytesIO(png)).getbbox() is None:
        raise ValueError("Nothing in it can be seen.")
    return png


def _upright(image: Image.Image) -> Image.Image:
    """No larger than can be printed, in sRGB with any transparency."""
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

        srgb = ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # with a damaged profile, the colours are taken as they stand
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert(mode)


def _on_paper(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        image.info.clear()
        return image
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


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
