"""Photos and scanned drawings, made upright and stripped of everything but their pixels."""

import io
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from printgen import limits
from printgen.files.tree import Place
from printgen.problems import InputError

PIXELS_PER_MM = 300 / 25.4
LARGEST_PRINT_MM = 100
_FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "GIF", "BMP", "TIFF")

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
        image = Image.open(io.BytesIO(self.jpeg))
        image.thumbnail((max(1, round(width_mm * PIXELS_PER_MM)), max(1, round(height_mm * PIXELS_PER_MM))))
        return _jpeg(image, quality=85), width_mm, height_mm


def read_photo(data: bytes, path: Path, named_at: Place) -> Photo:
    """The kind of picture is told from its bytes, since phones name HEIC files `.jpg`."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PHOTO_PIXELS:
                message = f'"{path.name}" is past the limit of {limits.PHOTO_PIXELS // 1_000_000} megapixels.'
                raise InputError([named_at.error(message, "Save a smaller copy.")])
            side = round(LARGEST_PRINT_MM * PIXELS_PER_MM)
            image.thumbnail((side, side))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError):
        message = f'"{path.name}" is not a picture that can be read.'
        raise InputError([named_at.error(message, "Save it again as a JPEG, PNG or HEIC.")]) from None
    on_paper = Image.new("RGB", upright.size, "white")
    on_paper.paste(upright, mask=upright)
    return Photo(_jpeg(on_paper, quality=95), *on_paper.size)


def _jpeg(image: Image.Image, quality: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()
