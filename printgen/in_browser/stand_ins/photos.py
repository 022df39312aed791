"""Stands in for `inputs.photos`. The browser decodes pictures, and ReportLab takes a JPEG whole.

A browser decodes only in its own time, so the service worker does it before each request and
hands in the results. A JPEG that is ready to print needs none of that.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from printgen.core import limits
from printgen.core.findings import Finding
from printgen.core.problems import Code, InputError
from printgen.inputs.tree import Place

LARGEST_SIDE = 1181
"""In pixels: 100 mm at 300 dpi."""
_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES, _SCAN, _JFIF = (0xC0, 0xC2), 0xDA, 0xE0
_METADATA = (*range(0xE0, 0xF0), 0xFE)
_COLOURS = 3

_decoded: dict[bytes, "Photo | None"] = {}
"""By the digest of the file that each was made from. None is for too many pixels."""


@dataclass(frozen=True)
class Photo:
    """A picture that is ready to print. Its sides are in pixels."""

    jpeg: bytes
    width: int
    height: int
    doubts: tuple[Finding, ...] = ()

    def fitted(self, width_mm: float, height_mm: float) -> tuple[bytes, float, float]:
        """The JPEG, and the largest size in mm at which it fits the box."""
        mm_per_pixel = min(width_mm / self.width, height_mm / self.height)
        return self.jpeg, self.width * mm_per_pixel, self.height * mm_per_pixel


def needs_decoding(data: bytes) -> bool:
    """Whether a file can be printed only once the browser has decoded it."""
    return sha256(data).digest() not in _decoded and not _as_it_is(data)


def take_decoded(data: bytes, jpeg: bytes, pixels: int) -> None:
    """Keeps the JPEG that the browser made from a file, which had so many pixels."""
    is_allowed = pixels <= limits.PHOTO_PIXELS
    _decoded[sha256(data).digest()] = _bare(jpeg) if is_allowed else None


def read_photo(data: bytes, path: Path, named_at: Place) -> Photo:
    """The picture in a file, with nothing but its pixels."""
    digest = sha256(data).digest()
    if photo := _as_it_is(data) or _decoded.get(digest):
        return photo
    if digest in _decoded:
        message = f'"{path.name}" is past the limit on pixels.'
        raise InputError([named_at.error(message, "Save a smaller copy.", Code("too_many_pixels"))])
    message = f'"{path.name}" is not a picture that this browser can read.'
    code = Code("not_a_picture_here", file=path.name)
    raise InputError([named_at.error(message, "Save it as a JPEG or a PNG.", code)])


def _as_it_is(data: bytes) -> Photo | None:
    """The photo, if the file is a small JPEG with no metadata, such as printgen itself stores."""
    photo = _bare(data)
    if photo and photo.jpeg == data and max(photo.width, photo.height) <= LARGEST_SIDE:
        return photo
    return None


def _bare(jpeg: bytes) -> Photo | None:
    """A JPEG in colour without its metadata, or None if it is no such thing."""
    kept, size = [_START], None
    for marker, segment in _segments(jpeg):
        is_plain_header = marker == _JFIF and len(segment) == 18  # any longer has a thumbnail
        if marker not in _METADATA or is_plain_header:
            kept.append(segment)
        if marker in _FRAMES and len(segment) >= 10 and segment[9] == _COLOURS:
            size = struct.unpack(">HH", segment[5:9])
        if marker == _SCAN and size and all(size) and segment.endswith(_END):
            return Photo(b"".join(kept), width=size[1], height=size[0])
    return None


def _segments(jpeg: bytes) -> Iterator[tuple[int, bytes]]:
    """Each segment with its marker. The scan, which is last, runs to the end of the picture."""
    at = len(_START)
    while jpeg.startswith(_START) and at + 4 <= len(jpeg) and jpeg[at] == 0xFF:
        marker, length = struct.unpack_from(">BH", jpeg, at + 1)
        if marker == _SCAN:
            yield marker, jpeg[at : jpeg.find(_END, at) + len(_END)]
            return
        yield marker, jpeg[at : at + 2 + length]
        at += 2 + length
